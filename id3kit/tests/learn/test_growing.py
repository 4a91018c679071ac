"""The replaceable parts, alone and together."""

import itertools
import math
from xml.etree import ElementTree

import pytest

from id3kit import (
    bestAlpha,
    classProbabilities,
    drawTree,
    errorRate,
    explainTree,
    formatRules,
    getNumLeafs,
    getTreeDepth,
    gini,
    growTree,
    pruneByCost,
    pruneByError,
    pruneTree,
    readTable,
    scoreTree,
)
from id3kit.grow import accuracy, entropy, midpoint, twoWayTable, winners
from id3kit.learn.keywords import IMPURITIES, Keywords
from id3kit.read.schema import Reading
from id3kit.tests.helpers import output, randomTable, refusal, rows, write
from trees import classify, createTree, grabTree


def test_the_two_builders_grow_the_same_tree():
    for seed in range(200):
        dataSet, labels = randomTable(seed, holes=True)
        plain = createTree(dataSet, labels, fallback=True)
        assert repr(growTree(dataSet, labels)) == repr(plain), seed


@pytest.mark.parametrize("impurity", [entropy, gini, errorRate])
def test_cart_asks_the_first_best_of_all_two_way_questions(impurity):
    def cost(dataSet, axis, test):
        sides = {}
        for row in dataSet:
            sides.setdefault("?" if row[axis] == "?" else test(row[axis]), []).append(row[-1])
        parts = [
            len(side) * impurity([side.count(c) for c in set(side)]) for side in sides.values()
        ]
        return round(sum(parts), 9)

    for seed in range(300):
        dataSet, labels = randomTable(seed, numbers=True, holes=seed % 2)
        costs = {}
        for axis, label in enumerate(labels):
            values = list(dict.fromkeys(row[axis] for row in dataSet if row[axis] != "?"))
            if axis % 2:
                costs |= {(label, "==", v): cost(dataSet, axis, v.__eq__) for v in values}
            else:
                cuts = [(a + b) / 2 for a, b in zip(sorted(values), sorted(values)[1:])] or values
                costs |= {(label, "<=", cut): cost(dataSet, axis, cut.__ge__) for cut in cuts}
        tree = growTree(dataSet, labels, algorithm="cart", impurity=impurity, maxDepth=1)
        if isinstance(tree, dict):
            assert list(tree) == [min(costs, key=costs.get)], seed


def test_midpoints_are_short_and_always_part_the_values():
    assert (midpoint(0.198, 0.211), midpoint(-100.1, 100.3)) == (0.2045, 0.1)
    for low in (0.1, 0.3, 0.7, 1.0000000000000002, 2.5000000000000004, 1.0, 1.7e308, -5e-324):
        assert low <= midpoint(low, math.nextafter(low, math.inf)) < math.nextafter(low, math.inf)


def test_rounding_noise_is_judged_by_the_size_of_the_figures():
    assert twoWayTable({"n": 0.3}, {"y": 1e-12, "n": 0.1 + 0.2})[False] == {"y": 1e-12}
    assert winners([1e6, 1e6 + 1e-9, 1e6 - 1e-5], float) == [1e6, 1e6 + 1e-9]


def test_the_library_tells_measurements_from_codes():
    assert list(growTree([[1, 0], [2, 1], [3, 0]], ["f"])) == ["f"]
    assert list(growTree([[25, 0], [31, 1], [47, 1]], ["f"])) == [("f", "<=", 28)]
    assert list(growTree([[1, 0], [2, 1]], ["f"], numeric=["f"])) == [("f", "<=", 1.5)]


def test_c45_passes_over_a_high_ratio_with_less_than_the_average_gain():
    # f has gain 0.138 and ratio 0.254; g has gain 0.5 and ratio 0.25.
    dataSet = rows("a p y; b p y; b q n; b q n; b r y; b r n; b s y; b s n")
    assert list(growTree(dataSet, ["f", "g"], algorithm="c45")) == ["g"]


def test_spread_votes_by_weight():
    # Under a there are three n rows to one y, but they weigh 3 * 1/5.
    tree = growTree(rows("a y; b n; b n; b n; b n; ? n; ? n; ? n"), ["f"], missing="spread")
    assert tree == {"f": {"a": "y", "b": "n", None: "n"}}
    assert classify(tree, ["f"], ["?"]) == "n"


def test_spread_counts_weight_and_not_rows():
    dataSet = rows("a p y; b p n; b p n; b p n; b q n; ? q n; ? p y")
    assert list(growTree(dataSet, ["f", "g"], missing="spread")["f"]["a"]) == ["g"]
    assert growTree(dataSet, ["f", "g"], missing="spread", minRows=2)["f"]["a"] == "y"


def test_a_node_that_weighs_less_than_one_is_a_leaf():
    tables = [randomTable(seed, holes=True) for seed in range(40)]
    working = [explainTree(growTree(*t, missing="spread"), *t, missing="spread") for t in tables]
    light = [node for text in working for node in text.split("\n\n") if "\n  rows: 0." in node]
    assert any("weigh less than 1" in node for node in light)
    assert not any("Ask" in node for node in light)


@pytest.mark.parametrize(
    "limit, depth",
    [
        ({"maxDepth": 0}, 0),
        ({"maxDepth": 1}, 1),
        ({"minRows": 5}, 0),
        ({"minRows": 4}, 1),
        ({"minRows": 2}, 2),
        ({"minGain": 0}, 0),
    ],
)
def test_limits_on_xor(limit, depth):
    assert getTreeDepth(growTree(rows("a a n; a b y; b a y; b b n"), ["f", "g"], **limit)) == depth


@pytest.mark.parametrize("impurity", [entropy, gini, errorRate])
@pytest.mark.parametrize("minLeaf", [2, 3])
def test_min_leaf_asks_the_best_threshold_that_leaves_enough_rows(impurity, minLeaf):
    for seed in range(150):
        dataSet = sorted([row[0], row[-1]] for row in randomTable(seed, numbers=True)[0])
        costs = {}
        for size in range(minLeaf, len(dataSet) - minLeaf + 1):
            (low, _), (high, _) = dataSet[size - 1 : size + 1]
            sides = [[kind for _, kind in side] for side in (dataSet[:size], dataSet[size:])]
            if low < high:
                parts = [len(s) * impurity([s.count(c) for c in set(s)]) for s in sides]
                costs["x", "<=", (low + high) / 2] = round(sum(parts), 9)
        tree = growTree(dataSet, ["x"], impurity=impurity, minLeaf=minLeaf, maxDepth=1)
        if costs and len({kind for _, kind in dataSet}) > 1:
            assert list(tree) == [min(costs, key=costs.get)], seed
        else:
            assert tree in "xyz"


def test_min_leaf_needs_two_big_branches_and_not_all():
    dataSet = rows("a y; a y; b n; b n; c n")
    assert list(growTree(dataSet, ["f"], minLeaf=2)["f"]) == ["a", "b", "c", None]
    assert growTree(dataSet, ["f"], minLeaf=3) == "n"


def test_a_threshold_must_gain_more_than_its_penalty():
    def grown(classes):
        dataSet = [[float(x), kind] for x, kind in enumerate(classes)]
        return growTree(dataSet, ["x"], thresholdPenalty=True)

    assert list(grown("yynn")) == [("x", "<=", 1.5)]  # a gain of 1, less log2(3) / 4
    assert grown("ynyn") == "y"  # 0.311, less 0.396
    assert list(growTree(rows("a y; a n; b y; b n"), ["f"], thresholdPenalty=True)) == ["f"]


def test_under_spread_a_question_that_changes_no_answer_is_a_leaf():
    dataSet = rows("a y; a y; a n; b y")
    assert growTree(dataSet, ["f"]) == {"f": {"a": "y", "b": "y", None: "y"}}
    assert growTree(dataSet, ["f"], missing="spread") == "y"
    twice = rows("a p y; a q n; b p y; b q n")
    assert (
        getNumLeafs(growTree(twice, ["f", "g"], missing="spread", minLeaf=1, impurity=lambda c: 0))
        == 4
    )


def test_one_value_beside_missing_ones_is_still_a_question():
    dataSet = [[1.5, "y"], ["?", "n"]]
    assert growTree(dataSet, ["x"]) == {("x", "<=", 1.5): {True: "y", "?": "n", None: "y"}}
    assert list(growTree(rows("a y; ? n"), ["f"], algorithm="cart")[("f", "==", "a")]) == [
        True,
        "?",
        None,
    ]
    assert growTree(dataSet, ["x"], missing="spread") == "y"


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"algorithm": "c5"}, "one of id3, c45, cart, not 'c5'"),
        ({"impurity": "mess"}, "one of entropy, gini, error"),
        ({"impurity": len}, "0 for rows of one class"),
        ({"missing": "drop"}, "one of value, spread"),
        ({"numeric": ["f"]}, "it holds text"),
        ({"numeric": ["g"]}, "one of f, not 'g'"),
        ({"minLeaf": -1}, "0 or more"),
        ({"minGain": math.inf}, "0 or more"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        growTree(rows("a y; b n"), ["f"], **options)


def test_the_depth_limit_is_survived_and_then_refused(tmp_path):
    def alternating(count):
        return write(tmp_path, "x,class\n" + "".join(f"{n}.5,{n % 2}\n" for n in range(count)))

    saved, picture = tmp_path / "tree.pkl", tmp_path / "tree.svg"
    assert "depth 200" in output(alternating(201), "--explain", "--save", saved, "--draw", picture)
    assert "201/201" in output("--load", saved, "--test", alternating(201))
    assert output("--load", saved, "--format", "dict").count("<=") == 200
    assert "--max-depth" in refusal(alternating(202))


@pytest.mark.parametrize(
    "algorithm, impurity, missing",
    list(
        itertools.product(["id3", "c45", "cart"], ["entropy", "gini", "error"], ["value", "spread"])
    ),
)
def test_everything_combines(tmp_path, algorithm, impurity, missing):
    def save(dataSet, name):
        lines = [",".join(map(str, row)) for row in [[*labels, "class"], *dataSet]]
        return write(tmp_path, "\n".join(lines), name)

    options = {"algorithm": algorithm, "impurity": impurity, "missing": missing}
    flags = [f"--{name}={value}" for name, value in options.items()]
    saved, picture = tmp_path / "tree.pkl", tmp_path / "tree.svg"
    for seed in range(10):
        everything, labels = randomTable(seed, numbers=True, holes=True)
        dataSet, heldOut = everything[::3] + everything[1::3], everything[2::3]
        table, others = save(dataSet, "table.csv"), save(heldOut, "others.csv")
        tree, pruning = growTree(dataSet, labels, **options), []
        when = [None, "pre", "post", "error", "cost"][seed % 5]
        if when == "error":
            tree, pruning = pruneByError(tree, dataSet, labels), ["--prune", when]
        elif when == "cost":
            alpha = bestAlpha(tree, dataSet, heldOut, labels, IMPURITIES[impurity])
            tree = pruneByCost(tree, dataSet, labels, alpha, IMPURITIES[impurity])
            pruning = ["--prune", when, "--validate", others]
        elif when:
            grown, tree = tree, pruneTree(tree, heldOut, labels, when)
            pruning = ["--prune", when, "--validate", others]
            if when == "post":
                assert accuracy(tree, heldOut, labels) >= accuracy(grown, heldOut, labels)
        elif missing == "value":  # wrong only where equal rows disagree
            for row in dataSet:
                alike = [other[-1] for other in dataSet if other[:-1] == row[:-1]]
                assert classify(tree, labels, row) == max(alike, key=alike.count)
        command = [table, "--header", *flags, *pruning]
        output(*command, "--explain", "--save", saved, "--cv", 2)
        assert grabTree(saved) == tree
        answers = output(*command, "--predict", others).split()
        for answer, shares in zip(answers, classProbabilities(tree, heldOut, labels, dataSet)):
            assert shares[answer] == pytest.approx(max(shares.values()))
            assert sum(shares.values()) == pytest.approx(1)
        right = sum(answer == row[-1] for answer, row in zip(answers, heldOut))
        assert scoreTree(tree, heldOut, labels, dataSet).right == right
        assert output("--load", saved, "--header", "--predict", others).split() == answers
        assert len(formatRules(tree, dataSet, labels, missing).splitlines()) == getNumLeafs(tree)
        drawTree(tree, picture, dataSet, labels, missing)
        assert len(ElementTree.parse(picture).findall(".//*[@rx='12']")) >= getNumLeafs(tree)


def test_a_missing_class_is_refused():
    for use in (growTree, lambda *table: scoreTree("y", *table)):
        with pytest.raises(ValueError, match=r"'\?' is no class: .* if row\[-1\] != '\?'\]"):
            use(rows("a y; b ?"), ["f"])


def test_a_measured_class_is_refused_unless_it_is_whole_or_text():
    with pytest.raises(
        ValueError, match=r"looks like a measurement .*regress\.py.* str\(row\[-1\]\)"
    ):
        growTree([["a", n / 2] for n in range(6)], ["f"])
    for classes in ([0.5, 1.5] * 9, [0.0, *range(7, 99)], [str(n / 2) for n in range(6)]):
        assert growTree([["a", kind] for kind in classes], ["f"]) == classes[0]


@pytest.mark.parametrize("place", [1, 99, 100, 101, 102, 200, 201, 249])
def test_the_best_of_hundreds_of_cuts_is_found_wherever_it_lies(place):
    # Each value has both classes, so no cut is skipped.
    dataSet = [[x + 0.5, kind] for x in range(250) for kind in ("yyn" if x < place else "ynn")]
    assert list(growTree(dataSet, ["x"], maxDepth=1)) == [("x", "<=", place)]


@pytest.mark.parametrize("function, record", [(growTree, Keywords), (readTable, Reading)])
def test_help_shows_every_keyword_with_the_commands_default(function, record):
    assert list(function.__kwdefaults__.items()) == list(record._field_defaults.items())
