"""The working of growing. The published gains are in test_textbooks.py."""

import itertools
import re

import pytest

from id3kit import explainTree, growTree, readTable
from id3kit.tests.helpers import WATERMELON, example, output, paragraph, randomTable, rows, typed
from id3kit.words import textWidth


def test_columns_line_up_with_chinese():
    lines = output(WATERMELON, "--explain").split("\n\n")[2].splitlines()[3:-1]
    ends = {textWidth(re.match(r".*?(\d\.\d{3}|entropy)", line)[0]) for line in lines}
    assert len(lines) == 18 and len(ends) == 1


def test_a_tie_of_thresholds_is_called_one():
    dataSet = [[1.0, "y"], [2.0, "n"], [3.0, "y"]]
    assert "A tie with the cut at 2.5" in explainTree(growTree(dataSet, ["x"]), dataSet, ["x"])


@pytest.mark.parametrize("algorithm", ["id3", "c45", "cart"])
def test_the_order_offered_at_a_tie_takes_the_other_side_at_that_node(algorithm):
    def working(dataSet, labels):
        tree = growTree(dataSet, labels, algorithm=algorithm)
        blocks = explainTree(tree, dataSet, labels, algorithm=algorithm).split("\n\n")
        return dict(block.split("\n", 1) for block in blocks[1:])

    checked = 0
    for seed in range(120):
        dataSet, labels = randomTable(seed)
        for path, text in working(dataSet, labels).items():
            for rival, order in re.findall(r"For (\w+) instead: --features (\S+)", text):
                names = order.split(",")
                moved = [[*(row[labels.index(name)] for name in names), row[-1]] for row in dataSet]
                assert f"Ask {rival}" in working(moved, names)[path], seed
                checked += 1
    assert checked > 50


def test_the_working_of_another_tree_is_refused():
    dataSet, labels = readTable(WATERMELON)
    with pytest.raises(ValueError, match="not grown"):
        explainTree(growTree(dataSet, labels, algorithm="cart"), dataSet, labels)


def working(text, labels="f", **options):
    """The paragraphs for rows in which digits are numbers."""
    dataSet = [[float(c) if c.isdigit() else c for c in row] for row in rows(text)]
    tree = growTree(dataSet, list(labels), **options)
    return explainTree(tree, dataSet, list(labels), **options).split("\n\n")


def test_zhous_node_of_the_clear_and_slightly_curled_melons():
    assert paragraph("纹理 = 清晰 AND 根蒂 = 稍蜷\n", WATERMELON, "--explain")[1:] == [
        "  rows: 3 (是: 2, 否: 1)  {6, 8, 15}",
        "  entropy = - 2/3 * log2(2/3) - 1/3 * log2(1/3) = 0.918",
        "  feature  branch  classes       share  entropy  weighted   gain  rows",
        "  色泽     青绿    是: 1           1/3    0.000     0.667  0.252  {6}",
        "           乌黑    是: 1, 否: 1    2/3    1.000                   {8, 15}",
        "  触感     软粘    是: 1, 否: 1    2/3    1.000     0.667  0.252  {6, 15}",
        "           硬滑    是: 1           1/3    0.000                   {8}",
        "  Left out, with one value here: 根蒂, 敲声, 纹理, 脐部.",
        "  Ask 色泽: the highest gain, 0.252.",
        "  A tie between 色泽, 触感: the leftmost column wins.",
        "    For 触感 instead: --features 根蒂,触感,色泽,敲声,纹理,脐部",
    ]


def test_rows_go_by_the_tables_own_numbers_and_only_in_a_short_table(tmp_path):
    assert paragraph("Root", example("watermelon2-train"), "--explain")[1].endswith(
        "{1, 2, 3, 6, 7, 10, 14, 15, 16, 17}"
    )
    for count, listed in [(40, True), (41, False)]:
        text = "; ".join(f"{n * 7} {'yn'[n > 9]}" for n in range(count))
        command = output(typed(tmp_path, text.replace(";", " /")), "--explain")
        for printed in (command, "".join(working(text))):
            assert ("{1, 2, " in printed, "threshold" in printed, " gain  rows" in printed) == (
                listed,
            ) * 3


def test_the_working_of_j48_with_a_missing_value():
    # Of four known rows the cut at 2.5 gains 1 bit, scaled by 4/5. It is the only cut allowed.
    options = {"algorithm": "c45", "missing": "spread", "minLeaf": 2, "thresholdPenalty": True}
    legend, root, below, _ = working("1 a y; 2 b y; 3 c n; 4 c n; ? c n", "xf", **options)
    assert legend.splitlines() == [
        "weighted = sum of share * entropy over the branches; "
        "gain = known * (entropy before - weighted), on the rows that have the value",
        "split info = entropy of the branch sizes; gain ratio = gain / split info",
        "A threshold's gain is lowered by its penalty: log2(its allowed cuts) / the rows",
    ]
    assert [" ".join(line.split()) for line in root.splitlines()[3:]] == [
        "feature threshold weighted gain",
        "x 2.5 0.000 0.800",
        "feature branch classes share entropy weighted known entropy before penalty gain "
        "split info gain ratio rows",
        "x <= 2.5 y: 2 2/4 0.000 0.000 4/5 1.000 0.000 0.800 1.522 0.526 {1, 2}",
        "> 2.5 n: 2 2/4 0.000 {3, 4}",
        "Left out, with no two branches of 2 rows or more: f.",
        "At least the average gain, 0.800: x.",
        "Ask x <= 2.5: the highest gain ratio of those, 0.526.",
    ]
    assert below.splitlines()[1] == "  rows: 2.5 (y: 2, n: 0.5)  {1, 2, 5 (0.5)}"
    assert below.splitlines()[-2:] == [
        "  Left out, with no two branches of 2 rows or more: x, f.",
        "  Leaf y: no question is left, so its majority.",
    ]


@pytest.mark.parametrize(
    "text, options, line",
    [
        ("a y; a y; b n", {"algorithm": "cart"}, "Gini = 1 - (2/3)^2 - (1/3)^2 = 0.444"),
        (
            "a y; a n; b n",
            {"algorithm": "cart"},
            "Ask f = a: the highest gain, 0.111 (weighted Gini 0.333).",
        ),
        (
            "a x; b y; c z",
            {"algorithm": "cart"},
            "A tie between f = a, f = b, f = c: the leftmost column wins, "
            "and in it the value seen first.",
        ),
        ("a y; a y; b n", {"impurity": "error"}, "error = 1 - 2/3 = 0.333"),
        ("a y; b n", {"impurity": lambda counts: len(counts) - 1}, "impurity = 1.000"),
        ("a y; a n; a n", {}, "Leaf n: no feature tells its rows apart, so its majority."),
        (
            "a y; b n",
            {"maxDepth": 0},
            "Leaf y: --max-depth allows 0 questions on a path, so its majority.",
        ),
        (
            "a y; b n",
            {"minRows": 3},
            "Leaf y: it has fewer rows than --min-rows 3, so its majority.",
        ),
        (
            "a y; b n",
            {"minGain": 1},
            "Leaf y: the best split gains no more than --min-gain 1, so its majority.",
        ),
        (
            "a y; a y; a n; b y",
            {"missing": "spread"},
            "Leaf y: every branch would end in that class, so its majority.",
        ),
        ("a y; ? n; ? n", {"missing": "spread"}, "Left out, with one value here: f."),
        (
            "1 y; 2 n; 3 y; 4 n",
            {"thresholdPenalty": True},
            "Left out, with no gain above the penalty: f.",
        ),
        ("a y; a y; b n", {"minLeaf": 2}, "Leaf y: no question is left, so its majority."),
        ("a y; a y", {}, "Leaf y: all its rows have that class."),
        ("1 y; ? n", {}, "Ask f <= 1: the highest gain, 1.000."),
    ],
    ids=itertools.count(),
)
def test_each_reason_is_given(text, options, line):
    assert f"  {line}" in working(text, **options)[1].splitlines()


def test_a_numeric_feature_may_be_missing_in_all_rows_of_a_node():
    paragraphs = working("a 1 y; a 2 y; b ? n; b ? n; b ? y", "fx", minLeaf=2)
    assert paragraphs[-1].splitlines()[-2] == "  Left out, with one value here: f, x."
    assert "penalty" not in "".join(paragraphs)


def test_the_penalty_is_shown_and_taken_off():
    line = working("1 y; 2 y; 3 n; 4 n", thresholdPenalty=True)[1].splitlines()[8]
    assert line.split()[-4:-2] == ["0.396", "0.604"]  # log2(3) / 4, off a gain of 1


def test_a_value_beside_a_gap_is_not_said_to_be_the_only_one(tmp_path):
    table = typed(tmp_path, "f,g,class / a,p,y / a,p,y / a,q,n / ?,q,n")
    assert "Left out, with no two branches of 2 rows or more: f." in output(
        table, "--min-leaf", 2, "--explain"
    )


def test_a_branch_that_none_of_the_rows_take_is_of_another_tree():
    tree = {"f": {"a": "y", "b": "n", "c": "y", None: "y"}}
    with pytest.raises(ValueError, match="not grown from these rows"):
        explainTree(tree, [["a", "y"], ["b", "n"]], ["f"])


def test_a_leaf_at_the_depth_limit_is_not_put_down_to_a_rule_of_j48():
    printed = output(WATERMELON, "--algorithm", "j48", "--max-depth", 0, "--explain")
    assert "--max-depth allows 0 questions" in printed and "J48's rule" not in printed
