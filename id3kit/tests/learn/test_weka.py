"""The five rules that J48 adds to C4.5, each on a table where it decides."""

from id3kit import J48, explainTree, getNumLeafs, growJ48, growTree, pruneByError
from id3kit.grow import Split
from id3kit.learn.weka import Rules, contest, leastSide, rulesFor
from id3kit.tests.helpers import paragraph, randomTable, rows, treeOf, typed

TEXTBOOK = J48 | {"wekaRules": False}


def decisions(dataSet, labels):
    working = explainTree(growTree(dataSet, labels, **J48), dataSet, labels, **J48)
    return [line.partition("decided: ")[2] for line in working.splitlines() if "decided" in line]


def test_each_side_of_a_threshold_needs_a_tenth_of_the_rows_per_class():
    dataSet = [[x + 0.5, "y" if x < 4 else "n"] for x in range(100)]
    assert list(growTree(dataSet, ["x"], **TEXTBOOK)) == [("x", "<=", 4)]
    assert list(growTree(dataSet, ["x"], **J48)) == [("x", "<=", 5)]
    assert decisions(dataSet, ["x"])[0].endswith("up to 25. Without it, the node would ask x <= 4.")
    assert [leastSide({"y": known}, 2, Rules(0.05)) for known in (20, 100, 900)] == [2, 5, 25]


def test_a_category_with_many_values_is_left_out_of_the_average():
    dataSet = rows("a p y; a p y; a p y; b p n; b p n; b p n; c p y; c p y; c p y; c p y")
    assert growTree(dataSet, ["f", "g"], **J48) == "y"  # g has no question
    assert decisions(dataSet, ["f", "g"])[0].endswith("Without it, the node would ask f.")
    assert list(growTree([*dataSet, dataSet[0]], ["f", "g"], **J48)) == ["f"]  # 3 values in 11 rows
    assert list(growTree([[f, kind] for f, _, kind in dataSet], ["f"], **J48)) == ["f"]  # alone


def test_the_working_names_what_the_average_leaves_out():
    dataSet = rows("a p y; a p y; a p y; b q n; b q n; b q n; c p y; c p y; c p y; c q y")
    working = explainTree(growTree(dataSet, ["f", "g"], **J48), dataSet, ["f", "g"], **J48)
    assert "At least the average gain, 0.557, less 0.001 (not counting f): f, g." in working


def test_a_gain_just_below_the_average_competes():
    rules = rulesFor(rows("a y; b n"), ["f"], {"f"})
    splits = [Split(name, {}, gain, 0) for name, gain in zip("abc", [0.5020, 0.4991, 0.4989])]
    assert [split.question for split in contest(splits, rules)[1]] == ["a", "b"]


def test_a_gain_of_zero_stops_growth():
    xor = rows("a a n; a b y; b a y; b b n") * 5
    assert getNumLeafs(growTree(xor, ["f", "g"], **TEXTBOOK)) == 4
    assert growJ48(xor, ["f", "g"]) == "n"
    assert decisions(xor, ["f", "g"]) == [
        "a gain of zero stops growth. Without it, the node would ask f."
    ]


def test_a_leaf_wins_though_it_is_estimated_to_err_a_little_more(tmp_path):
    text = "a y; a y; a y; b y; b y; b y; b n; b n; b n; b n"
    table = typed(tmp_path, "f class / " + text.replace("; ", " / "))
    assert getNumLeafs(pruneByError(growTree(rows(text), ["f"], **J48), rows(text), ["f"])) == 2
    assert list(treeOf(table, "--algorithm", "c45", "--prune", "error")) == ["f"]
    assert growJ48(rows(text), ["f"]) == treeOf(table, "--algorithm", "j48") == "y"
    [_, line] = paragraph("Pruning", table, "--algorithm", "j48", "--explain")
    assert line.endswith("cut (J48's rule decided: a leaf may cost 0.1 more)")


def test_the_working_names_a_rule_wherever_the_tree_is_not_the_textbooks():
    for seed in range(100):
        table = randomTable(seed, numbers=True, holes=True)
        same = growTree(*table, **J48) == growTree(*table, **TEXTBOOK)
        assert same or decisions(*table), seed


def test_only_a_threshold_is_said_to_need_more_than_two_rows_a_side():
    dataSet = [[n + 0.5, float(n < 3), "a" if n else "b", "yn"[n // 50]] for n in range(100)]
    labels = ["x", "z", "f"]
    working = explainTree(growTree(dataSet, labels, **J48), dataSet, labels, **J48)
    assert "no two branches of 5 rows or more: z." in working
    assert "no two branches of 2 rows or more: f." in working
