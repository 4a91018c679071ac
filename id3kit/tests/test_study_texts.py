"""grow.py and prune.py, as a student takes them away."""

import ast
import doctest
import math
import random
import re
import shutil
from collections import Counter
from fractions import Fraction

import pytest

import id3kit
import trees
from id3kit import evaluate, grow, growTree, prune, readTable, regress, withoutFallback
from id3kit.grow import (
    accuracy,
    buildTree,
    chooseC45,
    chooseCART,
    chooseID3,
    classCounts,
    classify,
    printTree,
)
from id3kit.learn import answers, learners, links, noise, score
from id3kit.learn.learners import collapse
from id3kit.prune import classShares, withTraining
from id3kit.tests.helpers import ROOT, WATERMELON, example, python, randomTable, rows, write

GROW, PRUNE = (ROOT / "id3kit" / name for name in ("grow.py", "prune.py"))
CHOOSERS = {"id3": chooseID3, "c45": chooseC45, "cart": chooseCART}


@pytest.mark.parametrize(
    "module", [trees, grow, prune, evaluate, regress, answers, learners, links, noise, score]
)
def test_doctests(module):
    result = doctest.testmod(module)
    assert result.attempted and not result.failed


def test_grow_works_alone_in_an_empty_folder(tmp_path):
    shutil.copy(GROW, tmp_path)
    script = f"""from grow import *
dataSet, labels = {readTable(example("watermelon3"))!a}
grown = [buildTree(dataSet, labels, choose) for choose in (chooseID3, chooseC45, chooseCART)]
print([(list(tree)[0], accuracy(tree, dataSet, labels)) for tree in grown])"""
    assert ast.literal_eval(python("-c", script, cwd=tmp_path)) == [
        ("纹理", 1),
        (("含糖率", "<=", 0.126), 1),
        (("纹理", "==", "清晰"), 1),
    ]


def test_prune_works_beside_grow_and_below_it(tmp_path):
    use = """
tree = buildTree([["a", "y"], ["a", "y"], ["b", "n"]], ["f"], chooseID3)
print(postPrune(tree, [["b", "y"]], ["f"]), list(prePrune(tree, [["b", "n"]], ["f"])))"""
    first, second = GROW.read_text(), PRUNE.read_text()
    write(tmp_path, first + "\n" + re.sub(r"(?m)^from id3kit.*", "", second) + use, "pasted.py")
    write(tmp_path, first, "grow.py")
    write(tmp_path, second.replace("from id3kit.", "from "), "prune.py")
    write(tmp_path, "from grow import *\nfrom prune import *" + use, "beside.py")
    for script in ("pasted.py", "beside.py"):
        assert python(script, cwd=tmp_path) == "y ['f']\n"


def test_the_library_draws_the_tree_of_a_students_own_trees_py(tmp_path):
    write(tmp_path, "def createTree():\n    return {'f': {0: 'no', 1: 'yes'}}\n", "trees.py")
    script = """import trees
from id3kit import drawTree, getNumLeafs
drawTree(trees.createTree(), "tree.svg")
print(getNumLeafs(trees.createTree()))"""
    assert python("-c", script, cwd=tmp_path, PYTHONPATH=str(ROOT)) == "2\n"
    assert ">yes</text>" in (tmp_path / "tree.svg").read_text()


@pytest.mark.parametrize("algorithm", CHOOSERS)
@pytest.mark.parametrize("holes", [False, True])
def test_the_shortcuts_of_grow_tree_change_no_tree(algorithm, holes):
    options = {"algorithm": algorithm, "missing": "spread"}
    for seed in range(100):
        dataSet, labels = randomTable(seed, numbers=True, holes=holes)
        if seed % 10 == 0:  # past 100 rows, they are counted in another way
            dataSet = random.Random(seed).choices(dataSet, k=600)
        plain = collapse(buildTree(dataSet, labels, CHOOSERS[algorithm]))
        assert repr(growTree(dataSet, labels, **options)) == repr(plain), seed


def test_the_two_texts_grow_and_classify_alike():
    for seed in range(100):
        dataSet, labels = randomTable(seed)
        assert buildTree(dataSet, labels, chooseID3) == trees.createTree(dataSet, labels, True)
        dataSet, labels = randomTable(seed, numbers=True, holes=True)
        tree = growTree(dataSet[::2], labels, algorithm="cart")
        for row in dataSet:
            assert classify(tree, labels, row) == trees.classify(tree, labels, row)


def test_a_weight_is_so_many_rows_and_only_the_ratios_count():
    for seed in range(60):
        dataSet, labels = randomTable(seed, numbers=True)
        counts = [1, *random.Random(seed).choices(range(4), k=len(dataSet) - 1)]
        repeated = [row for row, count in zip(dataSet, counts) for _ in range(count)]
        for weights in (counts, [count / sum(counts) for count in counts]):
            tree = buildTree(dataSet, labels, chooseC45, weights=weights)
            assert tree == buildTree(repeated, labels, chooseC45), seed


@pytest.mark.parametrize("weights", [[1], [1, -1], [2, -1], [0, 0], [1, math.inf], [1, math.nan]])
def test_bad_weights(weights):
    with pytest.raises(ValueError, match="a weight of 0 or more"):
        buildTree(rows("a y; b n"), ["f"], chooseID3, weights=weights)


@pytest.mark.parametrize(
    "dataSet, labels, cause",
    [
        ([], ["f"], "no rows"),
        (rows("a y; n"), ["f"], "row 2 has 1 cells, not 2"),
        (rows("a y"), ["f", "class"], "2 labels for 1 features"),
        (rows("a a y"), ["f", "f"], "'f' is repeated"),
        ([[None, "y"]], ["f"], "None and NaN"),
        ([[math.nan, "y"]], ["f"], "None and NaN"),
        (rows("f class; a y"), ["f"], "the first row is a header"),
        (rows("a y; b ?"), ["f"], r"'\?' is no class"),
        ([[math.inf, "y"], [-math.inf, "n"]], ["f"], "-inf and inf have no midpoint"),
        ([[1.5, "y"], ["NA", "n"]], ["f"], "f mixes text and numbers"),
    ],
)
def test_bad_rows(dataSet, labels, cause):
    with pytest.raises(ValueError, match=cause):
        buildTree(dataSet, labels, chooseID3)


@pytest.mark.parametrize("text", ["f y", "f y; f n", "f p y; a q n"])
def test_a_value_may_be_spelt_like_its_label(text):
    dataSet = rows(text)
    tree = buildTree(dataSet, ["f", "g"][: len(dataSet[0]) - 1], chooseID3)
    assert tree in ("y", {"f": {"f": "y", "a": "n", None: "y"}})


@pytest.mark.parametrize("row", [[math.nan, 1], [None, 1], [1]])
def test_classify_refuses_what_is_no_value(row):
    with pytest.raises(ValueError, match="write '\\?' for a missing one"):
        classify({("x", "<=", 2): {True: "y", False: "n", None: "y"}}, ["x", "z"], row)


def test_a_tree_with_no_majorities_names_the_value_that_it_lacks():
    with pytest.raises(ValueError, match=r"no branch for f = 'c', only for \['a', 'b'\]"):
        classify({"f": {"a": "y", "b": "n"}}, ["f"], ["c"])


def test_print_and_score(capsys):
    dataSet, labels = readTable(example("watermelon3a"))
    stump = buildTree(dataSet, labels, chooseCART, maxDepth=1)
    printTree(stump)
    lines = ["含糖率 <= 0.2045: True", "    -> 否", "含糖率 <= 0.2045: False", "    -> 是"]
    assert capsys.readouterr().out.splitlines() == lines
    assert accuracy(stump, dataSet, labels) == 14 / 17


def test_zhous_figure_4_4():
    dataSet, labels = readTable(WATERMELON)
    assert withoutFallback(buildTree(dataSet, labels, chooseID3)) == trees.createTree(
        dataSet, labels
    )


def test_a_missing_value_follows_every_branch():
    dataSet, labels = readTable(example("tennis"))
    root = withTraining(buildTree(dataSet, labels, chooseC45), dataSet, labels)
    shares = classShares(root, labels, ["?", "Hot", "High", "Strong"])
    assert shares == pytest.approx({"No": 10 / 14, "Yes": 4 / 14})


def test_the_text_prunes_by_error_as_the_library_does():
    for seed in range(50):
        table = randomTable(seed, numbers=True, holes=True)
        tree = buildTree(*table, chooseC45)
        assert prune.pruneByError(tree, *table, 0.1) == learners.pruneByError(tree, *table, 0.1)


@pytest.mark.parametrize(
    "counts", [[5, 5], {0: 5, 1: 5}, Counter(y=5, n=5, m=0), classCounts([([0], 5), ([1], 5)])]
)
def test_an_impurity_takes_counts_in_a_list_or_a_dict(counts):
    impurities = [id3kit.entropy, id3kit.gini, id3kit.errorRate]
    assert impurities == [grow.entropy, grow.gini, grow.errorRate]
    assert [impurity(counts) for impurity in impurities] == [1.0, 0.5, 0.5]


def test_no_rows_have_no_gini_value():
    assert grow.entropy([0, 0]) == 0
    with pytest.raises(ValueError, match="no rows"):
        grow.gini([0, 0])


@pytest.mark.parametrize("number", [float, lambda y: Fraction(str(y))], ids=["float", "no float"])
def test_a_measured_class_is_sent_to_regress_py(number):
    dataSet = [[x, number(y)] for x, y in enumerate([4.5, 4.75, 8.7, 9.0], 1)]
    with pytest.raises(ValueError, match=r"is no class: write it as text, .* regress\.py"):
        buildTree(dataSet, ["x"], chooseCART)


def test_whole_floats_stay_classes():
    tree = buildTree([[1, 0.0], [2, 1.0]], ["x"], chooseCART)
    assert tree == {("x", "<=", 1.5): {True: 0.0, False: 1.0, None: 0.0}}


def test_a_sample_of_the_labels_would_name_the_wrong_columns():
    dataSet, labels = readTable(WATERMELON)
    with pytest.raises(ValueError, match="for a forest, sample the splits"):
        grow.findSplits(grow.withWeights(dataSet), random.Random(0).sample(labels, 3), grow.entropy)


@pytest.mark.parametrize("choose", [chooseID3, chooseCART])
def test_a_number_is_not_taken_for_a_value_that_was_never_seen(choose):
    tree = buildTree(rows("2 b; 1 a; 1 a"), ["f"], choose)
    for use, value in [(classify, 2), (classify, 2.0), (trees.classify, 2), (trees.classify, 2.0)]:
        with pytest.raises(ValueError, match=f"f is {value}, but the tree has .*'2'"):
            use(tree, ["f"], [value])
    assert [classify(tree, ["f"], [value]) for value in ("2", "2.0", "None", 3)] == list("baaa")


@pytest.mark.parametrize("use", [classify, trees.classify])
def test_nor_is_text_where_the_tree_has_the_number(use):
    tree = trees.createTree([[1, "a"], [2, "b"], ["5more", "c"]], ["f"], fallback=True)
    with pytest.raises(ValueError, match="f is '2', but the tree has"):
        use(tree, ["f"], ["2"])
    assert [use(tree, ["f"], [value]) for value in (2, "5more", "None", 3)] == list("bcaa")


def test_the_trees_values_are_listed_in_their_own_order():
    tree = {"f": {"5more": "a", "4": "b", "3": "a", "2": "b", None: "a"}}
    with pytest.raises(ValueError, match=r"the tree has \['5more', '4', '3', '2'\]$"):
        trees.classify(tree, ["f"], [2])


def test_both_pieces_of_advice_on_a_mixed_column_work():
    doors = [[2, "n"], [4, "y"], ["5more", "y"]]
    with pytest.raises(ValueError, match=r"make all of it text or, if .* a gap, write '\?'"):
        buildTree(doors, ["doors"], chooseID3)
    asText = buildTree([[str(value), kind] for value, kind in doors], ["doors"], chooseID3)
    assert asText == {"doors": {"2": "n", "4": "y", "5more": "y", None: "y"}}
    assert list(buildTree([*doors[:2], ["?", "y"]], ["doors"], chooseID3)) == [("doors", "<=", 3)]


def test_one_infinity_can_be_cut_off():
    for low, high in [(-math.inf, 1), (1, math.inf)]:
        assert list(buildTree([[low, "y"], [high, "n"]], ["x"], chooseID3)) == [("x", "<=", low)]


def test_a_node_that_weighs_one_row_is_split_and_a_lighter_one_is_not():
    def grown(weight):
        halves = [(["a", "y"], weight / 2), (["b", "n"], weight / 2)]
        return grow.growNode(halves, ["f"], chooseID3, maxDepth=1)

    assert grown(1) == grown(1 - grow.NOISE) == {"f": {"a": "y", "b": "n", None: "y"}}
    assert grown(0.999) == "y"


@pytest.mark.parametrize("scale", [1e-9, 1, 1e9])
def test_only_the_ratios_of_weights_count(scale):
    dataSet = rows("a y; b n; c n")
    weighted = grow.withWeights(dataSet, [scale, 2 * scale, 1e-15 * scale])
    assert weighted == [(["a", "y"], 1), (["b", "n"], 2)]


def test_figures_as_close_as_the_noise_are_equal():
    noise = grow.NOISE
    assert grow.winners([0, noise], float) == [0, noise]
    assert grow.winners([0, 2 * noise], float) == [2 * noise]
    noGain = grow.Split("f", {}, gain=0, absent=0)
    assert grow.contenders([noGain], noise) == [noGain]
    assert grow.contenders([noGain], 2 * noise) == []
    assert grow.withWeights(rows("a y; b n"), [1 - noise, noise]) == [(["a", "y"], 1)]
    assert grow.twoWayTable({"y": 10**12 - 1}, {"y": 10**12})[False] == {}


def test_a_tree_with_both_2_and_its_text_answers_for_each():
    tree = {"f": {2: "number", "2": "text"}}
    for answer in (classify, trees.classify):
        assert [answer(tree, ["f"], [value]) for value in (2, "2")] == ["number", "text"]
