"""regress.py, against Li Hang's 统计学习方法 and against exact arithmetic."""

import math
import random
import shutil
from fractions import Fraction
from itertools import pairwise

import pytest

from id3kit import drawTree, formatRules, formatTree, getTreeDepth, grow, withoutFallback
from id3kit.regress import cutLosses, halfway, predict, regressionTree
from id3kit.tests.helpers import ROOT, python


def alongX(targets):
    return [[x, y] for x, y in enumerate(targets, 1)]


EXERCISE_5_2 = alongX([4.50, 4.75, 4.91, 5.34, 5.80, 7.05, 7.90, 8.23, 8.70, 9.00])
EXAMPLE_8_2 = alongX([5.56, 5.70, 5.91, 6.40, 6.80, 7.05, 8.90, 8.70, 9.00, 9.05])


def test_exercise_5_2():
    means = {True: pytest.approx(5.06), False: pytest.approx(8.176)}
    assert regressionTree(EXERCISE_5_2, ["x"], maxDepth=1) == {("x", "<=", 5.5): means}
    tree = regressionTree(EXERCISE_5_2, ["x"])
    assert [[x, predict(tree, ["x"], [x])] for x in range(1, 11)] == EXERCISE_5_2


def test_the_boosted_stumps_of_example_8_2():
    assert round(cutLosses(EXAMPLE_8_2, 0)[6], 2) == 1.93
    residuals, cuts, losses = EXAMPLE_8_2, [], []
    for _ in range(6):
        stump = regressionTree(residuals, ["x"], maxDepth=1)
        residuals = [[x, y - predict(stump, ["x"], [x])] for x, y in residuals]
        cuts += [threshold for _, _, threshold in stump]
        losses.append(round(sum(y * y for _, y in residuals), 2))
    assert (cuts, losses[0], losses[-1]) == ([6.5, 3.5, 6.5, 4.5, 6.5, 2.5], 1.93, 0.17)


def slowTree(dataSet, labels, maxDepth, minLeaf):
    """Every cut by the definition, in fractions."""

    def mean(rows):
        return sum(Fraction(str(row[-1])) for row in rows) / len(rows)

    def loss(cut):
        means = [(side, mean(side)) for side in cut[1]]
        return sum((Fraction(str(row[-1])) - m) ** 2 for side, m in means for row in side)

    cuts = []
    for axis, label in enumerate(labels):
        for low, high in pairwise(sorted({row[axis] for row in dataSet})):
            left = [row for row in dataSet if row[axis] <= low]
            right = [row for row in dataSet if row[axis] >= high]
            if min(len(left), len(right)) >= minLeaf:
                cuts.append(((label, "<=", (low + high) / 2), (left, right)))
    if not cuts or maxDepth == 0 or len({row[-1] for row in dataSet}) == 1:
        return pytest.approx(float(mean(dataSet)))
    question, sides = min(cuts, key=loss)
    left, right = (slowTree(side, labels, maxDepth - 1, minLeaf) for side in sides)
    return {question: {True: left, False: right}}


def test_random_tables_full_of_ties_give_the_oracles_tree():
    for seed in range(150):
        rng = random.Random(seed)
        labels = ["f", "g", "h"][: rng.randint(1, 3)]
        dataSet = [
            [*(rng.randrange(6) for _ in labels), rng.randrange(-3, 5) / 10]
            for _ in range(rng.randint(1, 16))
        ]
        limits = rng.choice([0, 1, 2, math.inf]), rng.choice([1, 1, 2, 3])
        assert regressionTree(dataSet, labels, *limits) == slowTree(dataSet, labels, *limits), seed


def test_large_targets_keep_their_small_differences():
    dataSet = [[x, y + 1e9] for x, y in EXAMPLE_8_2]
    assert list(regressionTree(dataSet, ["x"], maxDepth=1)) == [("x", "<=", 6.5)]


@pytest.mark.parametrize(
    "low, high", [(0.1, 0.2), (-100.1, 100.3), (0.3, 0.1 + 0.2), (1, 1 + 2**-52)]
)
def test_a_threshold_is_that_of_grow_py_and_parts_its_values(low, high):
    tree = regressionTree([[low, 0], [high, 1]], ["x"])
    assert list(tree) == [("x", "<=", grow.midpoint(low, high))]
    assert [predict(tree, ["x"], [x]) for x in (low, high)] == [0, 1]
    assert halfway(0.1, 0.2) == 0.15


def test_it_works_alone_in_an_empty_folder(tmp_path):
    shutil.copy(ROOT / "id3kit" / "regress.py", tmp_path)
    script = (
        "from regress import *; print(predict(regressionTree([[1, 2], [3, 5]], ['x']), ['x'], [9]))"
    )
    assert python("-c", script, cwd=tmp_path) == "5.0\n"


@pytest.mark.parametrize("cell", [math.nan, math.inf, "?", "2", None])
def test_what_is_no_number_is_refused(cell):
    for row in ([cell, 1], [1, cell]):
        with pytest.raises(ValueError, match="must be 2 numbers: leave out text, .* NaN"):
            regressionTree([[0, 0], row], ["x"])
    with pytest.raises(ValueError, match="must be 1 numbers: leave out text, .* NaN"):
        predict(regressionTree(EXERCISE_5_2, ["x"]), ["x"], [cell])


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (([], ["x"]), "some rows"),
        (([[1, 2, 3]], ["x"]), "must be 2 numbers"),
        (([[1, 2, 3]], ["x", "x"]), "labels that differ"),
        ((EXERCISE_5_2, ["x"], 1, 0), "a minLeaf of 1 or more"),
        ((alongX([0, 1] * 101), ["x"]), "limit of 200 levels: set maxDepth"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        regressionTree(*arguments)


def test_200_levels_are_allowed():
    assert getTreeDepth(regressionTree(alongX([0, 1] * 100 + [0]), ["x"])) == 200


def test_every_way_of_showing_it_rounds_the_means(capsys):
    stump = regressionTree(EXAMPLE_8_2, ["x"], maxDepth=1)
    grow.printTree(stump)
    assert capsys.readouterr().out.splitlines()[1::2] == ["    -> 6.23667", "    -> 8.9125"]
    assert formatTree(stump).splitlines()[:2] == ["x?", "├── <= 6.5 → 6.237"]
    assert ">6.237</text>" in str(drawTree(stump))
    assert [formatTree(mean) for mean in (-0.000123456, 123456.78912)] == [
        "-0.000123",
        "123456.789",
    ]


def test_with_its_rows_it_counts_them_and_lists_no_y():
    stump = regressionTree(EXERCISE_5_2, ["x"], maxDepth=1)
    assert formatTree(stump, EXERCISE_5_2, ["x"]).splitlines() == [
        "x?  (rows: 10)",
        "├── <= 5.5 → 5.06  (rows: 5)",
        "└── > 5.5 → 8.176  (rows: 5)",
    ]
    assert formatRules(6.618, EXERCISE_5_2, ["x"]) == "IF TRUE THEN 6.618  (rows: 10)"
    assert ">(rows: 10)</text>" in str(drawTree(stump, dataSet=EXERCISE_5_2, labels=["x"]))
    for whole in (alongX([1, 1, 2, 2]), alongX([1.0, 2.0, 3.0, 4.0])):
        assert formatTree(regressionTree(whole, ["x"]), whole, ["x"]).startswith("x?  (rows: 4)")


def test_floats_that_are_classes_keep_their_counts():
    dataSet = alongX([0.0, 0.0, 1.0, 1.0])
    tree = grow.buildTree(dataSet, ["x"], grow.chooseCART)
    for shown in (tree, withoutFallback(tree)):
        assert formatTree(shown, dataSet, ["x"]).startswith("x?  (0.0: 2, 1.0: 2)")
    assert formatTree({"f": {"a": 0.12345}}).endswith("→ 0.12345")
    assert formatTree({("x", "<=", 1): {True: 0.12345, None: 0.12345}}).endswith("→ 0.12345")
