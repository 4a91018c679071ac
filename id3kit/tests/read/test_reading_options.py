"""The options that overrule the reader."""

import pytest

from id3kit import readTable
from id3kit.tests.helpers import WATERMELON, example, output, refusal, write


def test_the_reading_options(tmp_path):
    path = write(tmp_path, "y:1:20\nn:2:35\ny:1:41\n".encode("utf-16"))
    how = {"encoding": "utf-16", "delimiter": ":", "header": False, "target": 1}
    assert readTable(path, **how, names=["a", "b"], ignore=["b"]) == (
        [["1", "y"], ["2", "n"], ["1", "y"]],
        ["a"],
    )
    dataSet, labels = readTable(path, **how, features=[3, "x2"], numeric=[2], categorical=[3])
    assert (dataSet[0], labels) == (["20", 1.0, "y"], ["x3", "x2"])


def test_a_repeated_list_option_adds_up():
    assert "4 features" in output(WATERMELON, "--ignore", "纹理", "--ignore", "色泽")


@pytest.mark.parametrize(
    "options, cause",
    [
        ("--numeric 好瓜", "好瓜 is the class"),
        ("--numeric 密度 --categorical 密度", "also --categorical"),
        ("--numeric 密度 --ignore 密度", "密度 is left out"),
        ("--ignore 好瓜", "好瓜 is the class, not a feature"),
        ("--features 1,色泽", "色泽 is given twice"),
        ("--names a,b", "2 names for the 9 columns"),
    ],
)
def test_reading_options_that_clash(options, cause):
    assert cause in refusal(example("watermelon3"), *options.split())


@pytest.mark.parametrize("option", ["target", "features", "ignore", "numeric", "categorical"])
def test_an_unknown_column_lists_the_real_ones(option):
    assert f"--{option}: there is no column 色; there are 色泽" in refusal(
        WATERMELON, f"--{option}", "色"
    )


def test_one_name_is_no_list_of_columns():
    with pytest.raises(ValueError, match=r"such as \['纹理'\]"):
        readTable(WATERMELON, features="纹理")
