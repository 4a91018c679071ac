"""Every kind of pruning. Zhou's figures are in test_textbooks.py."""

import pytest

from id3kit import (
    bestAlpha,
    entropy,
    errorRate,
    getNumLeafs,
    gini,
    growJ48,
    growTree,
    pruneByCost,
    pruneByError,
    pruneTree,
    readTable,
    scoreTree,
    weakestLinks,
    withoutFallback,
)
from id3kit.grow import classify
from id3kit.learn.links import rightAtEachAlpha
from id3kit.prune import estimatedErrors
from id3kit.tests.helpers import LENSES, example, output, randomTable, rows, treeOf

STUMP = {"f": {"a": "y", "b": "n", None: "y"}}


@pytest.mark.parametrize(
    "when, validation, pruned",
    [
        ("pre", "a y; b y", "y"),
        ("post", "a y; b y", "y"),
        ("pre", "a y; b n", STUMP),
        ("post", "a y; b n", STUMP),
        ("pre", "a y; b n; b y", "y"),
        ("post", "a y; b n; b y", STUMP),
        ("reduced", "a y; b n; b y", "y"),
        ("reduced", "a y; b n", STUMP),
        ("reduced", "a y", "y"),
        ("pre", "c n; c n; ? n; b n", STUMP),
        ("post", "c n; c n; ? n; b y", "y"),
    ],
)
def test_validation_rows_decide_and_only_reduced_error_pruning_cuts_a_tie(when, validation, pruned):
    tree = growTree(rows("a y; a y; b n"), ["f"])
    assert pruneTree(tree, rows(validation), ["f"], when) == pruned
    assert tree == STUMP


@pytest.mark.parametrize(
    "prune, cause",
    [
        (lambda *table: pruneTree(withoutFallback(STUMP), *table), "fallback=True"),
        (lambda *table: pruneTree(STUMP, *table, when="now"), "pre, post"),
        (lambda *table: pruneByError(STUMP, *table, confidence=0), "above 0"),
        (lambda *table: pruneByError(STUMP, *table, confidence=0.51), "at most 0.5"),
        (lambda *table: pruneByCost(STUMP, *table, alpha=-0.1), "0 or more"),
        (lambda *table: pruneByCost(STUMP, *table, alpha=float("inf")), "0 or more"),
    ],
)
def test_bad_arguments(prune, cause):
    with pytest.raises(ValueError, match=cause):
        prune(rows("a y"), ["f"])


def test_estimated_errors():
    # At confidence 0.5, z is 0 and the bound is the rate itself.
    assert estimatedErrors(10, 2, 0.5) == 2.5
    assert estimatedErrors(16, 0.25) == pytest.approx(
        0.75 * 16 * (1 - 0.25 ** (1 / 16)) + 0.25 * 2.47572, abs=1e-4
    )
    assert [round(estimatedErrors(n, e), 3) for n, e in [(5, 2), (14, 5), (1.2, 1), (0, 0)]] == [
        3.222,
        6.761,
        1.2,
        0,
    ]


def test_an_estimate_is_never_below_the_errors_seen():
    # Half a row makes 0.46875 errors if none is seen, and 1 if one is. A fifth of the way:
    assert estimatedErrors(0.5, 0.2) == pytest.approx(0.575)
    assert [estimatedErrors(0.5, 1), estimatedErrors(2, 1.75)] == [1, 2]


def test_quinlans_example_is_cut_and_a_clear_split_is_kept():
    dataSet = rows("a y") * 6 + rows("b y") * 9 + rows("c n")
    assert pruneByError(growTree(dataSet, ["f"]), dataSet, ["f"]) == "y"
    dataSet = rows("a y; a y; a y; b n")  # 1.110 + 0.750, against 2.172
    assert pruneByError(STUMP, dataSet, ["f"]) == STUMP


def test_a_tie_of_estimates_is_cut():
    # At confidence 0.5: 0.5 + 0.5 + 0.5, against one error and a half.
    dataSet = rows("a y; b y; c n")
    assert pruneByError(growTree(dataSet, ["f"]), dataSet, ["f"], confidence=0.5) == "y"


@pytest.mark.parametrize(
    "table, leaves, right",
    [
        (example("weather-numeric"), 5, 14),
        (LENSES, 4, 22),
        (example("restaurant"), 3, 10),
        (example("watermelon3"), 4, 16),
    ],
    ids=lambda value: getattr(value, "stem", None),
)
def test_the_sizes_and_scores_of_wekas_j48(table, leaves, right):
    dataSet, labels = readTable(table)
    tree = growJ48(dataSet, labels)
    assert (getNumLeafs(tree), scoreTree(tree, dataSet, labels).right) == (leaves, right)
    assert treeOf(table, "--algorithm", "j48") == withoutFallback(tree)
    assert f"{right}/{len(dataSet)} training rows right" in output(table, "--algorithm", "j48")


def test_j48_takes_options_and_keeps_row_numbers_out():
    dataSet, labels = readTable(example("watermelon2-numbered"), features=["编号", "触感"])
    assert list(growTree(dataSet, labels, algorithm="c45")) == ["编号"]
    assert growJ48(dataSet, labels) == "否"
    assert growJ48(rows("a y; a y; a y; b n"), ["f"], minLeaf=1) == STUMP
    lenses = [LENSES, "--algorithm", "j48"]
    assert treeOf(*lenses, "--min-leaf", 13) == treeOf(*lenses, "--max-depth", 0) == "no lenses"
    assert getNumLeafs(treeOf(*lenses, "--confidence", 0.1)) == 3
    assert getNumLeafs(growJ48(*readTable(LENSES), confidence=0.1)) == 3


def test_the_alphas_of_scikit_learn():
    dataSet, labels = readTable(example("watermelon3a"))
    tree = growTree(dataSet, labels, algorithm="cart")
    assert [round(alpha, 4) for alpha in weakestLinks(tree, dataSet, labels)] == [
        0,
        0.0515,
        0.183,
        0.2123,
    ]
    assert [getNumLeafs(pruneByCost(tree, dataSet, labels, a)) for a in (0.05, 0.1, 0.3)] == [
        5,
        3,
        1,
    ]


@pytest.mark.parametrize(
    "impurity, options",
    [(gini, {"algorithm": "cart"}), (entropy, {}), (entropy, {"missing": "spread"})],
)
def test_the_links_agree_with_pruning_at_each_alpha(impurity, options):
    for seed in range(60):
        everything, labels = randomTable(seed, numbers=True, holes=True)
        dataSet, validation = everything[::3] + everything[1::3], everything[2::3]
        tree = growTree(dataSet, labels, **options)
        steps = weakestLinks(tree, dataSet, labels, impurity)
        leaves, rightAt = getNumLeafs(tree), {}
        for alpha, links in steps.items():
            if alpha > 0:
                assert (
                    getNumLeafs(pruneByCost(tree, dataSet, labels, alpha - 1e-9, impurity))
                    == leaves
                )
            leaves -= sum(link.leaves for link in links)
            pruned = pruneByCost(tree, dataSet, labels, alpha, impurity)
            assert getNumLeafs(pruned) == leaves, seed
            rightAt[alpha] = sum(classify(pruned, labels, row) == row[-1] for row in validation)
        assert leaves == 1 and rightAtEachAlpha(tree, steps, validation, labels) == rightAt
        best = [alpha for alpha in rightAt if rightAt[alpha] == max(rightAt.values())]
        assert bestAlpha(tree, dataSet, validation, labels, impurity) == best[-1]


def test_a_branch_that_no_row_takes_has_no_risk():
    assert pruneByCost(STUMP, rows("a y; a n"), ["f"], 0, errorRate) == "y"


def test_a_question_that_saves_nothing_goes_at_alpha_0():
    dataSet = rows("a y; a n; b y; b n")
    assert weakestLinks(growTree(dataSet, ["f"]), dataSet, ["f"]) == {0: [(0, 0, 1, [()])]}


def test_pruning_spreads_the_rows_that_growing_spread():
    # The root's Gini is 12/25. Under b, half of the weight, it is 8/25: two n and half a y.
    dataSet = rows("a y; a y; b n; b n; ? y")
    alphas = list(weakestLinks(growTree(dataSet, ["f"], missing="spread"), dataSet, ["f"]))
    assert alphas == pytest.approx([0, 12 / 25 - 4 / 25])


def test_links_that_are_as_weak_go_in_one_step():
    dataSet = rows("a p y; a p y; a p y; a q n; b p n; b p n; b p n; b q y")
    stump = {"g": {"p": "y", "q": "n", None: "y"}}
    steps = weakestLinks(
        {"f": {"a": stump, "b": stump, None: "y"}},
        dataSet * 3 + rows("a p y; b p n") * 99,
        ["f", "g"],
    )
    assert [len(links) for links in steps.values()] == [0, 2, 1]


def test_a_label_that_the_tree_asks_must_be_given():
    with pytest.raises(ValueError, match="the label 'f' is missing, and the tree asks it"):
        pruneTree({"f": {"a": "y", "b": "n", None: "y"}}, [["a", "y"]], ["g"])
