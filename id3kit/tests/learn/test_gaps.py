"""Missing values while growing and showing. A row's answer is in test_answers.py."""

import csv
import re

import pytest

from id3kit import drawTree, explainTree, formatRules, formatTree, growJ48, growTree, readTable
from id3kit.grow import buildTree, chooseID3
from id3kit.tests.helpers import ROOT, example, output, rows, summaryOf, treeOf, typed

GAPS = example("watermelon2a")


@pytest.mark.parametrize("more", [[], ["--explain"], ["--cv", 3], ["--prune", "error"]])
def test_c45_spreads_the_gaps_of_a_table(more):
    command = [GAPS, "--algorithm", "c45", *more]
    assert output(*command) == output(*command, "--missing", "spread")
    assert output(*command) != output(*command, "--missing", "value")


def test_so_does_the_library():
    table = readTable(GAPS)
    tree = growTree(*table, algorithm="c45")
    assert tree == growTree(*table, algorithm="c45", missing="spread") and "?" not in repr(tree)
    assert "'?'" in repr(growTree(*table, algorithm="c45", missing="value"))
    assert "15/17" in explainTree(tree, *table, algorithm="c45")


def test_with_no_gap_c45_merges_no_leaves(tmp_path):
    tree = growTree(rows("a y; a y; a n; b y"), ["f"], algorithm="c45")
    assert tree == {"f": {"a": "y", "b": "y", None: "y"}}
    table = typed(tmp_path, "f,class / a,y / a,y / a,n / b,y")
    assert treeOf(table, "--algorithm", "c45") == {"f": {"a": "y", "b": "y"}}
    assert "?" not in summaryOf(table, "--algorithm", "c45")


@pytest.mark.parametrize(
    "options, spread",
    [
        ("", False),
        ("--algorithm cart", False),
        ("--algorithm c45 --missing value", False),
        ("--algorithm c45", True),
        ("--algorithm j48", True),
        ("--missing spread", True),
    ],
)
def test_the_first_line_says_which_way_was_taken(options, spread):
    way = "spread over the branches" if spread else "a value of its own"
    assert summaryOf(GAPS, *options.split()).endswith(f"; 13 missing cells; ? is {way}")
    assert ("'?'" in repr(treeOf(GAPS, *options.split()))) != spread


@pytest.mark.parametrize(
    "grow, options",
    [
        (growJ48, ["--algorithm", "j48"]),
        (lambda *table: buildTree(*table, chooseID3), ["--missing", "spread"]),
        (growTree, []),
    ],
)
def test_the_library_shows_the_commands_counts(tmp_path, grow, options):
    dataSet, labels = readTable(GAPS)
    tree = grow(dataSet, labels)
    printed = output(GAPS, *options, "--draw", tmp_path / "tree.svg")
    assert f"\n{formatTree(tree, dataSet, labels)}\n" in printed
    assert formatRules(tree, dataSet, labels) + "\n" == output(GAPS, *options, "--format", "rules")
    assert str(drawTree(tree, None, dataSet, labels)) == (tmp_path / "tree.svg").read_text()


def test_a_gap_is_spread_but_a_value_that_was_never_seen_is_not():
    table = {"f": {"a": "y", "b": "n"}}, rows("a y; a y; a y; b n; ? y; c y"), ["f"]
    assert formatTree(*table).splitlines()[1:] == [
        "├── a → y  (3.75)",
        "└── b → n  (y: 0.25, n: 1)",
    ]
    assert formatTree(*table, "value").splitlines()[1:] == ["├── a → y  (3)", "└── b → n  (1)"]
    with pytest.raises(ValueError, match="missing must be one of value, spread"):
        formatTree(*table, "drop")


@pytest.mark.parametrize(
    "values, last", [(20, "training rows here: n: 1"), (21, "and 2 more lines")]
)
def test_a_case_that_goes_down_many_branches_shows_the_first_few_dozen(tmp_path, values, last):
    table = typed(tmp_path, " / ".join(["f,y", *(f"v{n},{'yn'[n % 2]}" for n in range(values))]))
    lines = output(table, "--header", "--classify", "f=?").partition("its class:\n")[2].splitlines()
    assert last in lines[-3] and lines[-2].startswith("  probability: y: 0.5") and lines[-1] == "y"
    assert len(lines) == 22 + values


def test_a_single_path_is_shown_whole(tmp_path):
    table = typed(tmp_path, " / ".join(["x,y", *(f"{n}.5,{n % 2}" for n in range(60))]))
    assert output(table, "--classify", "x=99").count("\n  x > ") == 59


def measurements(count, repeats=1):
    return [[f"{n * 7 % count}.5", "yn"[n % 2]] for n in range(count)] * repeats


@pytest.mark.parametrize("dataSet", [measurements(6), measurements(11, 5) + rows("? y; NA n")])
def test_many_numbers_as_text_are_warned_of_and_both_ways_out_work(dataSet):
    for grow in (growTree, growJ48):
        with pytest.warns(UserWarning, match=r"x holds \d+ different numbers as text") as caught:
            grow(dataSet, ["x"])
        assert caught[0].filename == __file__
    assert list(growTree(dataSet, ["x"], numeric=[])) == ["x"]
    floats = [[float(x), kind] for x, kind in dataSet if x[0].isdigit()]
    assert next(iter(growTree(floats, ["x"])))[:2] == ("x", "<=")


@pytest.mark.parametrize(
    "dataSet",
    [
        measurements(10, 2),
        measurements(11) + [[f"word{n}", "y"] for n in range(11)],
        [[str(n), "yn"[n % 2]] for n in range(1, 18)],
    ],
    ids=["a few that recur", "as many words", "row numbers"],
)
def test_other_text_is_not(dataSet):
    assert list(growTree(dataSet, ["x"])) == ["x"]  # a warning would be an error


class Frame:
    """As pandas holds a column of numbers with one '?' in it, and a row with no class."""

    rows = [
        ["size", "kind"],
        *([f"{n}.5", "ab"[n // 10]] for n in range(20)),
        ["?", "a"],
        ["3", None],
    ]

    def to_csv(self, filename, index, na_rep):
        assert index is False
        with open(filename, "w", newline="") as file:
            csv.writer(file).writerows([cell or na_rep for cell in row] for row in self.rows)


def test_the_readmes_notebook_lines_read_numbers_as_numbers(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [lines] = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "README.md").read_text())
    notebook = {"frame": Frame()}
    exec(lines, notebook)
    assert notebook["dataSet"][-2:] == [[19.5, "b"], ["?", "a"]]
    assert next(iter(notebook["tree"]))[:2] == ("size", "<=")
