"""Tables as people save, paste and type them."""

import pytest

from id3kit import readTable
from id3kit.read import lines
from id3kit.tests.helpers import WATERMELON, example, output, refusal, run, write

CLEAN = example("watermelon3").read_text("utf-8")
HEADER, *BODY = CLEAN.splitlines()
NUMBERED = "".join(f"{number}\t{line}\n" for number, line in enumerate(BODY, 1))


def eachLine(pattern, text=CLEAN):
    return "".join(pattern.format(line) + "\n" for line in text.splitlines())


FORMS = {
    "commas": CLEAN.replace("\t", ","),
    "semicolons and decimal commas": CLEAN.replace("\t", ";").replace(".", ","),
    "full-width commas": CLEAN.replace("\t", "，"),
    "both commas": CLEAN.replace("\t", "，", 60).replace("\t", ","),
    "commas padded with tabs": CLEAN.replace("\t", ",\t"),
    "runs of spaces": CLEAN.replace("\t", "   "),
    "ideographic spaces": CLEAN.replace("\t", "\u3000"),
    "padded cells": CLEAN.replace("\t", "\xa0 ,\u3000"),
    "quoted cells": eachLine('"{}"').replace("\t", '" , "'),
    "BOM and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "blank rows": CLEAN.replace("\n", "\n \n\t\t\n"),
    "an empty last column": eachLine("{}\t"),
    "an empty last column below the header": HEADER + "\n" + eachLine("{}\t", "\n".join(BODY)),
    "a title": "西瓜数据集 3.0\n" + CLEAN,
    "a title in a spreadsheet": "西瓜" + "\t" * 8 + "\n" + CLEAN,
    "a title of words, among spaces": "The melon table\n" + CLEAN.replace("\t", " "),
    "a title with a word for each column": "a b c d e f g h i\n" + CLEAN.replace("\t", " "),
    "row numbers with no name": f"{HEADER}\n{NUMBERED}",
    "a header typed with spaces": CLEAN.replace("\t", " ", 8),
    "row numbers": f"编号\t{HEADER}\n{NUMBERED}",
    "D1, D2": f"Day\t{HEADER}\n" + eachLine("D{}", NUMBERED),
    "identifiers with gaps": f"No.\t{HEADER}\n" + NUMBERED.replace("\n2\t", "\n99\t"),
    "pandas' index": f"\t{HEADER}\n" + NUMBERED.replace("\n2\t", "\n99\t"),
    "pandas' two lines": f"\t{HEADER}\n编号" + "\t" * 9 + f"\n{NUMBERED}",
    "pandas' two lines, printed": f"\t{HEADER}\n编号\n{NUMBERED}".replace("\t", "  "),
    "pandas' index, printed": f"\t{HEADER}\n{NUMBERED}".replace("\t", "  "),
    "Markdown": eachLine("| {} |").replace("\t", " | ").replace("\n", "\n|---|---|\n", 1),
}


@pytest.mark.filterwarnings("ignore:.*skipped as a title")
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_table(tmp_path, form):
    assert readTable(write(tmp_path, FORMS[form])) == readTable(example("watermelon3"))


def test_without_a_header_columns_are_named_by_position(tmp_path):
    path = write(tmp_path, NUMBERED)
    assert readTable(path) == (
        readTable(example("watermelon3"))[0],
        [f"x{n}" for n in range(2, 10)],
    )
    first = output(path).splitlines()[0]
    assert first.endswith("no header; numeric: x8, x9; set aside: x1 (row numbers)")


def test_a_class_column_may_be_named_after_a_class(tmp_path):
    text = WATERMELON.read_text("utf-8").replace("是", "好瓜").replace("否", "坏瓜")
    with pytest.warns(UserWarning, match="read as a header"):
        assert readTable(write(tmp_path, text))[1][0] == "色泽"


def test_a_rare_first_row_is_kept_and_a_title_names_no_column(tmp_path):
    body = "sun,hot,no\nrain,mild,yes\nrain,cool,no\ncloud,mild,yes\ncloud,cool,yes\n"
    for text in (body, "Weather,,\n" + body):
        assert output(write(tmp_path, text)).startswith("5 rows, 2 features, class x3")
    assert "cannot tell" in run(write(tmp_path, body.replace("cool,no", "cool,yes"))).err


def test_a_stated_header_is_never_skipped_as_a_title(tmp_path):
    dataSet, labels = readTable(write(tmp_path, "f class\na y\nb n\nb n\nc m\nc m\n"), header=True)
    assert (len(dataSet), labels) == (5, ["f"])


def test_values_with_spaces_in_aligned_columns(tmp_path):
    path = write(tmp_path, "tear rate  class\nlow        no lenses\nvery high  soft\nlow   soft\n")
    assert readTable(path, header=True)[0][:2] == [["low", "no lenses"], ["very high", "soft"]]


def test_one_value_however_it_is_spaced_or_composed(tmp_path):
    path = write(tmp_path, "红,caf\xe9\n 红,cafe\u0301\n红\u3000,caf\xe9\u200b\n")
    assert readTable(path)[0] == [["红", "caf\xe9"]] * 3


@pytest.mark.filterwarnings("ignore:x rises")
@pytest.mark.parametrize(
    "cells, values",
    [
        ("0 1 1 0", ["0", "1", "1", "0"]),
        ("10 20 20 10", ["10", "20", "20", "10"]),
        ("1 1.0 NA 2", ["1", "1", "?", "2"]),
        ("2 3 4 5more", ["2", "3", "4", "5more"]),
        ("None NA - ?", ["None", "NA", "-", "?"]),
        ("25 47 31 25", [25.0, 47.0, 31.0, 25.0]),
        ("21 22 23 24 25", [21.0, 22.0, 23.0, 24.0]),
        ("0.5 n/a NaN -", [0.5, "?", "?", "?"]),
        ("1e-1 ０．５ −2 3", [0.1, 0.5, -2.0, 3.0]),
    ],
)
def test_numbers_codes_and_missing_cells(tmp_path, cells, values):
    lines = [f"{cell},1.50\n" for cell in cells.split() * 2]
    dataSet, _ = readTable(write(tmp_path, "x,class\n" + "".join(lines[:5])), header=True)
    assert dataSet[:4] == [[value, "1.50"] for value in values]


@pytest.mark.filterwarnings("ignore:x3 differs")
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


def test_row_numbers_stay_if_they_are_the_only_feature(tmp_path):
    assert "3 leaves, depth 1, 3/3" in output(write(tmp_path, "1 0\n2 1\n3 0\n"))


@pytest.mark.parametrize(
    "text, note",
    [
        ("melons\n" + CLEAN, 'line 1: skipped as a title: "melons"'),
        ("f,class\na,y\nb,n\n", "cannot tell if this is a header"),
        ("name,x,class\nAnn,1,y\nBob,1,n\nCid,0,n\n", "name differs in every row"),
        ("f,x,class\nHot,1,y\nhot,1,n\nhot,0,n\n", '"Hot" and "hot"'),
        ("a b c d e f g\n".replace(" ", "\t") + WATERMELON.read_text("utf-8"), "second header"),
        (eachLine("{}\tchecked"), "--target"),
        (WATERMELON.read_text("utf-8") * 2, "cannot tell if this is a header"),
        ("1,2,class\n0,1,a\n1,0,b\n1,1,a\n0,0,b\n", "cannot tell if this is a header"),
        (NUMBERED.replace("\n17\t", "\n19\t"), "x1 rises in every row"),
    ],
    ids=range(9),
)
def test_doubts_are_said(tmp_path, text, note):
    status, _, err = run(write(tmp_path, text))
    assert status == 0 and note in err


def test_the_library_warns_and_a_clean_table_is_quiet(tmp_path):
    with pytest.warns(UserWarning, match="melons"):
        readTable(write(tmp_path, "melons\n" + CLEAN))
    assert run(WATERMELON).err == ""


@pytest.mark.parametrize(
    "text, cause",
    [
        ("f,g,class\na,p,y\na,q,n\nb,p\n", "line 4: 2 cells"),
        ("a,p\na,q,n\nb,p,n\na,p,y\n", "line 1: 2 cells"),
        ("f,g,class\na,y\nb,n\nc,n\n", "line 1: 3 cells"),
        ("f,class\n\na,y\nb,?\n", "line 4: the row has no class"),
        ("f,f,class\n1,2,y\n", "line 1: the column name f is repeated"),
        ('f,class\na,y\n"b,n\nc,n\n', "line 3: a quote"),
        ('f,class\na,y\nb,"n', "line 3: a quote"),
        ("x,class\n0.5,y\nhigh,n\n0.7,n\n", 'line 3: "high" .* --categorical x'),
        ("x\tclass\n0,5\ty\n0,7\tn\n", 'line 2: "0,5"'),
        ("f,class\na,y\n是,n\n".encode("gbk"), "line 3: .* --encoding gbk"),
        ("f,class\n".encode("utf-16"), "--encoding utf-16"),
        (b"PK\x03\x04\x14\x00", "save the table as CSV"),
        ("data = [[1, 'a', 'y'],\n[0, 'b', 'n']]\n", "Python lists"),
        ("y\nn\ny\n", "no feature column"),
    ],
)
def test_errors_name_the_line_and_the_cause(tmp_path, text, cause):
    with pytest.raises(ValueError, match=cause):
        readTable(write(tmp_path, text))


@pytest.mark.parametrize("option", ["target", "features", "ignore", "numeric", "categorical"])
def test_an_unknown_column_lists_the_real_ones(option):
    assert f"--{option}: there is no column 色; there are 色泽" in refusal(
        WATERMELON, f"--{option}", "色"
    )


def test_a_file_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(lines, "MAX_BYTES", 100)
    assert "larger than the limit" in refusal(WATERMELON)
