"""The shortcuts must give what the plain search of grow.py gives."""

import random

import pytest

from id3kit import grow, growTree
from id3kit.learn import splits
from id3kit.learn.keywords import Keywords, settle
from id3kit.learn.learners import collapse
from id3kit.tests.helpers import rows

CHOOSERS = {"id3": grow.chooseID3, "c45": grow.chooseC45, "cart": grow.chooseCART}


def table(rng):
    """Short or long, with few or many values and classes, with gaps or none, pure or noisy."""
    values, classes = rng.choice([2, 5, 70, 400]), rng.choice([2, 3, 6])
    gaps, noise = rng.choice([0, 0.2]), rng.choice([0, 0.3])
    dataSet = []
    for _ in range(rng.choice([12, 90, 300])):
        draws = [rng.randrange(values) for _ in range(4)]
        kind = rng.randrange(classes) if rng.random() < noise else draws[1] * classes // values
        cells = [f"v{draws[0] % 7}", draws[1] + 0.5, f"v{draws[2]}", draws[3] + 0.5]
        dataSet.append([*("?" if rng.random() < gaps else cell for cell in cells), f"c{kind}"])
    return dataSet, ["f", "x", "g", "z"]


@pytest.mark.parametrize("algorithm", CHOOSERS)
def test_every_features_best_question_is_that_of_the_text(algorithm):
    for seed in range(40):
        dataSet, labels = table(random.Random(seed))
        settings = settle(dataSet, labels, Keywords(algorithm, missing="spread"))
        weighted = grow.withWeights(dataSet)
        plain = grow.findSplits(weighted, labels, settings.impurity, binary=algorithm == "cart")
        every = {s.question: s for s in splits.allowedSplits(weighted, labels, settings, True)}
        for split in plain:
            assert every[split.question] == split._replace(gain=pytest.approx(split.gain)), seed
            assert list(every[split.question].table) == list(split.table), seed
        grown = grow.buildTree(dataSet, labels, CHOOSERS[algorithm], maxDepth=2)
        tree = growTree(dataSet, labels, algorithm=algorithm, missing="spread", maxDepth=2)
        assert repr(tree) == repr(collapse(grown)), seed


def test_cart_lists_each_value_when_all_are_wanted_and_else_the_best():
    dataSet = rows("a y; b y; c n; a y; b n")
    settings = settle(dataSet, ["f"], Keywords("cart"))
    found = splits.allowedSplits(grow.withWeights(dataSet), ["f"], settings, every=True)
    assert [split.question for split in found] == [("f", "==", value) for value in "abc"]
    [best] = splits.allowedSplits(grow.withWeights(dataSet), ["f"], settings, every=False)
    assert best.question == ("f", "==", "a")


def test_an_impurity_of_ones_own_may_find_its_best_cut_inside_a_run_of_one_class():
    dataSet = [[x + 0.5, kind] for x, kind in enumerate("yyyynyyyyyyy")]

    def fondOfLargeNodes(weights):
        return 0 if len(weights) == 1 else 1 / sum(weights) ** 2

    assert list(growTree(dataSet, ["x"], impurity=fondOfLargeNodes, maxDepth=1)) == [("x", "<=", 1)]


@pytest.mark.parametrize("values", [5, 150])
def test_values_keep_the_order_in_which_they_are_first_seen(values):
    order = [f"v{n}" for n in range(values)]
    dataSet = rows("v0 y") * 100 + [[value, "yn"[n % 2]] for n, value in enumerate(order)]
    assert list(growTree(dataSet, ["f"])["f"]) == [*order, None]


def test_a_side_may_fall_short_of_min_leaf_by_rounding_noise():
    tenths = [{"y": 0.1}] * 20
    assert splits.valuesToReach(1, tenths) == 10  # ten of them add up to 0.9999999999999999
    assert splits.twoBigBranches({"a": {"y": 0.9999999999999999}, "b": {"n": 5}}, 1)


def test_a_weight_that_is_out_of_reach_takes_more_values_than_there_are():
    assert splits.valuesToReach(3, [{"y": 1}, {"n": 1}]) > 2


def test_the_cuts_outside_runs_are_where_the_class_changes_or_min_leaf_ends_a_run():
    ladder = [{kind: 1} for kind in "yyyynnnn"]
    assert splits.outsideRuns(ladder, range(1, 8)) == [4]
    assert splits.outsideRuns(ladder, range(2, 7)) == [2, 4, 6]


def test_a_feature_with_one_value_gets_no_table():
    weighted = grow.withWeights(rows("k a y; k b n"))
    tables = dict(splits.tablesOf(weighted, ["f", "g"], set()))
    assert tables == {"g": {"a": {"y": 1}, "b": {"n": 1}}}
