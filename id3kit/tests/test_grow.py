"""The replaceable parts, alone and together."""

import itertools
import math
from xml.etree import ElementTree

import pytest

from id3kit import (
    drawTree,
    explainTree,
    formatRules,
    getNumLeafs,
    getTreeDepth,
    gini,
    growTree,
    pruneTree,
    scoreTree,
    withoutFallback,
)
from id3kit.grow import entropy, midpoint
from id3kit.tests.helpers import output, randomTable, refusal, rows, write
from trees import classify, createTree, grabTree


def errorRate(counts):
    return 1 - max(counts) / sum(counts)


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
    for low in (0.1, 1.0, 1.7e308, -5e-324):
        assert low <= midpoint(low, math.nextafter(low, math.inf)) < math.nextafter(low, math.inf)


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


@pytest.mark.parametrize("when", ["pre", "post"])
def test_pruning_acts_and_leaves_its_argument_alone(when):
    tree = growTree(rows("a y; a y; b n"), ["f"])
    assert pruneTree(tree, rows("a y; b y"), ["f"], when) == "y"
    assert tree == {"f": {"a": "y", "b": "n", None: "y"}}
    with pytest.raises(ValueError, match="fallback=True"):
        pruneTree(withoutFallback(tree), rows("a y"), ["f"], when)


@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "c5"},
        {"impurity": "mess"},
        {"impurity": len},
        {"numeric": ["f"]},
        {"numeric": ["g"]},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(ValueError):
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
    list(itertools.product(["id3", "c45", "cart"], ["entropy", "gini"], ["value", "spread"])),
)
def test_everything_combines(tmp_path, algorithm, impurity, missing):
    def save(dataSet, name):
        lines = [",".join(map(str, row)) for row in [[*labels, "class"], *dataSet]]
        return write(tmp_path, "\n".join(lines), name)

    options = {"algorithm": algorithm, "impurity": impurity, "missing": missing}
    flags = [f"--{name}={value}" for name, value in options.items()]
    saved, picture = tmp_path / "tree.pkl", tmp_path / "tree.svg"
    for seed in range(15):
        everything, labels = randomTable(seed, numbers=True, holes=True)
        dataSet, heldOut = everything[::3] + everything[1::3], everything[2::3]
        table, others = save(dataSet, "table.csv"), save(heldOut, "others.csv")
        tree, pruning = growTree(dataSet, labels, **options), []
        if when := [None, "pre", "post"][seed % 3]:
            grown, tree = tree, pruneTree(tree, heldOut, labels, when)
            pruning = ["--prune", when, "--validate", others]
            if when == "post":
                assert (
                    scoreTree(tree, heldOut, labels).right
                    >= scoreTree(grown, heldOut, labels).right
                )
        elif missing == "value":  # wrong only where equal rows disagree
            for row in dataSet:
                alike = [other[-1] for other in dataSet if other[:-1] == row[:-1]]
                assert classify(tree, labels, row) == max(alike, key=alike.count)
        command = [table, "--header", *flags, *pruning]
        output(*command, "--explain", "--save", saved, "--cv", 2)
        assert grabTree(saved) == tree
        answers = [classify(tree, labels, row) for row in heldOut]
        assert output(*command, "--predict", others).split() == answers
        assert output("--load", saved, "--header", "--predict", others).split() == answers
        assert len(formatRules(tree, dataSet, labels, missing).splitlines()) == getNumLeafs(tree)
        drawTree(tree, picture, dataSet, labels, missing)
        assert len(ElementTree.parse(picture).findall(".//*[@rx='12']")) >= getNumLeafs(tree)
