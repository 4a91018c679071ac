"""The shortcuts change no tree, so these tests look at the work that they spare."""

import pytest

from id3kit import grow, growTree
from id3kit.learn import splits
from id3kit.learn.keywords import settleOptions
from id3kit.tests.helpers import cases, rows


def questions(dataSet, every=False, **keywords):
    labels = ["f", "g", "h"][: len(dataSet[0]) - 1]
    options = settleOptions(dataSet, labels, keywords)
    return [
        s.question for s in splits.allowedSplits(grow.withWeights(dataSet), labels, options, every)
    ]


def test_cart_keeps_only_a_features_best_value_unless_all_are_wanted():
    dataSet = rows("a y; b y; c n; a y; b n")
    assert questions(dataSet, algorithm="cart") == [("f", "==", "a")]
    assert [value for _, _, value in questions(dataSet, True, algorithm="cart")] == ["a", "b", "c"]


def test_no_feature_is_tried_once_nothing_is_left_to_gain():
    dataSet = rows("a p y; b q n")
    assert (questions(dataSet), questions(dataSet, True)) == (["f"], ["f", "g"])
    assert questions(dataSet, algorithm="c45") == ["f", "g"]


def test_a_threshold_is_not_sought_where_a_branch_for_each_value_would_lose():
    dataSet = [[f, x + 0.5, kind] for f, kind in rows("a y; a y; b n; b y") for x in range(3)]
    assert questions(dataSet) == ["f"]
    assert questions(dataSet, True) == ["f", ("g", "<=", 1)]


def test_no_cut_is_tried_inside_a_run_of_one_class():
    ladder = [{"y": 1}, {"y": 2}, {"n": 1}, {"n": 1, "y": 1}, {"n": 1, "y": 1}, {"n": 1}, {"n": 1}]
    assert splits.outsideRuns(ladder, range(1, 7)) == [2, 3, 4, 5]
    assert splits.outsideRuns(ladder, range(1, 6)) == [1, 2, 3, 4, 5]


@cases(
    "size, values, classes, counted",
    {
        "101 rows": (101, 59, 4, True),
        "100 rows": (100, 2, 2, False),
        "60 values": (101, 60, 2, False),
        "5 classes": (101, 2, 5, False),
    },
)
def test_only_many_rows_of_few_values_are_counted_by_class(
    monkeypatch, size, values, classes, counted
):
    calls, countedTable = [], splits.countedTable
    monkeypatch.setattr(
        splits, "countedTable", lambda *a, **k: calls.append(a) or countedTable(*a, **k)
    )
    dataSet = [[f"v{n % values}", f"c{n % classes}"] for n in range(size)]
    assert len(growTree(dataSet, ["f"], maxDepth=1)["f"]) == values + 1
    assert bool(calls) == counted


@pytest.mark.parametrize("values", [5, 150])
def test_counted_values_keep_the_order_in_which_they_are_first_seen(values):
    order = [f"v{n}" for n in range(values)]
    dataSet = rows("v0 y") * 100 + [[value, "yn"[n % 2]] for n, value in enumerate(order)]
    assert list(growTree(dataSet, ["f"])["f"]) == [*order, None]


def test_a_side_may_fall_short_of_min_leaf_by_rounding_noise():
    tenths = [{"y": 0.1}] * 20
    assert splits.valuesToReach(1, tenths) == 10  # ten of them add up to 0.9999999999999999
    assert splits.twoBigBranches({"a": {"y": 0.9999999999999999}, "b": {"n": 5}}, 1)
