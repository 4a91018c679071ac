"""trees.py and the command, as worked examples. The tests of id3kit are in id3kit/tests."""

import ast
import copy
import datetime
import doctest
import inspect
import os
import pickle
import re
import shutil
import subprocess
import sys
from fractions import Fraction
from math import log2, prod

import pytest

import trees
from id3kit import countTable, readTable
from id3kit.tests.helpers import (
    LENSES,
    ROOT,
    WATERMELON,
    output,
    python,
    randomTable,
    refusal,
    rows,
    run,
    write,
)
from trees import (
    calcInfoGain,
    calcShannonEnt,
    checkDataSet,
    chooseBestFeatureToSplit,
    classify,
    createDataSet,
    createTree,
    grabTree,
    majorityCnt,
    splitDataSet,
    storeTree,
)

FISH = {"no surfacing": {0: "no", 1: {"flippers": {0: "no", 1: "yes"}}}}
COLOUR = {"色泽": {"青绿": "是", "乌黑": {"触感": {"硬滑": "是", "软粘": "否"}}}}
FIGURE_4_4 = {
    "纹理": {
        "清晰": {"根蒂": {"蜷缩": "是", "稍蜷": COLOUR, "硬挺": "否"}},
        "稍糊": {"触感": {"硬滑": "否", "软粘": "是"}},
        "模糊": "否",
    }
}


# The published figures


def test_fish():
    dataSet, labels = createDataSet()
    assert round(calcShannonEnt(dataSet), 12) == 0.970950594455
    assert createTree(dataSet, labels) == FISH
    dataSet[0][-1] = "maybe"
    assert round(calcShannonEnt(dataSet), 12) == 1.370950594455


def test_watermelon():
    dataSet, labels = readTable(WATERMELON)
    assert round(calcShannonEnt(dataSet), 3) == 0.998
    gains = [round(calcInfoGain(dataSet, axis), 3) for axis in range(6)]
    assert gains == [0.108, 0.143, 0.141, 0.381, 0.289, 0.006]
    clear = splitDataSet(dataSet, 3, "清晰")
    assert [round(calcInfoGain(clear, axis), 3) for axis in range(5)] == [
        0.043,
        0.458,
        0.331,
        0.458,
        0.458,
    ]
    assert createTree(dataSet, labels) == FIGURE_4_4


def test_lenses():
    oldest = {"prescript": {"myope": "no lenses", "hyper": "soft"}}
    plain = {"age": {"young": "soft", "pre": "soft", "presbyopic": oldest}}
    hyper = {"age": {"young": "hard", "pre": "no lenses", "presbyopic": "no lenses"}}
    normal = {"astigmatic": {"no": plain, "yes": {"prescript": {"myope": "hard", "hyper": hyper}}}}
    assert createTree(*readTable(LENSES)) == {
        "tearRate": {"reduced": "no lenses", "normal": normal}
    }


# Shannon's three requirements (docs/entropy.md)


def mixture(*counts):
    return calcShannonEnt([[kind] for kind, count in enumerate(counts) for _ in range(count)])


def test_entropy_is_continuous_even_where_a_class_vanishes():
    assert abs(mixture(3001, 6999) - mixture(3000, 7000)) < 0.001
    assert mixture(1, 9999) - mixture(0, 10000) < 0.002


def test_entropy_grows_with_equal_choices_as_their_logarithm():
    equal = {n: mixture(*[1] * n) for n in range(1, 28)}
    assert all(equal[n] < equal[n + 1] for n in range(1, 27))
    assert equal[3**3] == pytest.approx(3 * equal[3])
    assert equal == pytest.approx({n: log2(n) for n in equal})


def test_entropy_of_a_choice_made_in_two_steps():
    assert mixture(3, 2, 1) == pytest.approx(mixture(1, 1) + mixture(2, 1) / 2)


# What goes wrong in circulating code


def test_one_class_has_no_negative_zero():
    assert str(calcShannonEnt(rows("a y; b y"))) == "0.0"


def test_classify_runs_on_python_3():
    assert classify(createTree(rows("a y; a y; a n; b n"), ["f"]), ["f"], ["a"]) == "y"


def test_rows_that_nothing_tells_apart_become_a_leaf():
    assert chooseBestFeatureToSplit(rows("a y; a n; a n")) == -1
    assert createTree(rows("a y; a n; a n"), ["f"]) == "n"


def test_xor_is_learnt_without_the_class_or_a_constant_column():
    xor = {"g": {"0": {"h": {"0": "n", "1": "y"}}, "1": {"h": {"0": "y", "1": "n"}}}}
    assert createTree(rows("0 0 n; 0 1 y; 1 0 y; 1 1 n"), ["g", "h"]) == xor
    assert createTree(rows("k 0 0 n; k 0 1 y; k 1 0 y; k 1 1 n"), ["f", "g", "h"]) == xor


def test_arguments_stay_as_they_were():
    dataSet, labels = rows("a p y; a q n; b p n; b p n; b q n"), ["f", "g"]
    before = copy.deepcopy((dataSet, labels))
    tree = createTree(dataSet, labels)
    splitDataSet(dataSet, 0, "a")[0].clear()
    assert (dataSet, labels) == before
    assert [classify(tree, labels, row) for row in rows("a p; a q")] == ["y", "n"]


def test_an_unseen_value_takes_that_nodes_majority_or_is_named():
    dataSet, labels = rows("a p y; a p y; a q n; b p n; b p n; b p n; b q n"), ["f", "g"]
    assert classify(createTree(dataSet, labels, fallback=True), labels, ["a", "r"]) == "y"
    with pytest.raises(ValueError, match="g = 'r'.*fallback=True"):
        classify(createTree(dataSet, labels), labels, ["a", "r"])


def test_ties_go_to_the_first():
    dataSet = rows("a p n; a p y; a p y; b q n; b q n; b q y; c r n; c r y")
    assert chooseBestFeatureToSplit(dataSet) == 0
    assert [majorityCnt(list(votes)) for votes in ("nyyn", "ynny")] == ["n", "y"]


@pytest.mark.parametrize("lead, chosen", [(1e-12, 0), (2e-12, 1)])
def test_a_lead_within_rounding_noise_is_a_tie(monkeypatch, lead, chosen):
    monkeypatch.setattr(trees, "calcConditionalEnt", lambda dataSet, axis: [0, -lead][axis])
    assert chooseBestFeatureToSplit(rows("a p y; b q y")) == chosen


def test_three_classes():
    assert round(calcShannonEnt(rows("a x; b y; c z")), 3) == 1.585
    dataSet = rows("a p x; a p y; a q z; b p y; b q y; b q z")
    assert [round(calcInfoGain(dataSet, axis), 3) for axis in (0, 1)] == [0.208, 0.541]


def test_rows_may_be_tuples_and_whole_numbers_are_categories():
    assert createTree([(1, 0), (2, 1), (3, 0)], ("f",)) == {"f": {1: 0, 2: 1, 3: 0}}


def test_a_first_row_is_no_header_if_the_names_recur():
    assert createTree(rows("f y; f y; b n"), ["f"]) == {"f": {"f": "y", "b": "n"}}
    assert createTree(rows("f p y; b p n"), ["f", "g"]) == {"f": {"f": "y", "b": "n"}}
    assert createTree(rows("f y"), ["f"]) == "y"
    assert splitDataSet([], 0, "a") == [] and countTable([], 0) == {}


def test_rows_can_be_checked_without_labels():
    assert checkDataSet(rows("a p y; b q n")) is None
    with pytest.raises(ValueError, match="row 2 has 2 cells, not 3"):
        checkDataSet(rows("a p y; b n"))


class Frame:
    """All that is looked at in a pandas DataFrame."""

    shape, columns = (2, 2), ["f", "class"]

    def __len__(self):
        return 2


@pytest.mark.parametrize(
    "function, arguments, cause",
    [
        (createTree, ([], []), "no rows"),
        (majorityCnt, ([],), "no rows"),
        (createTree, (rows("a p y; a q n; b p"), ["f", "g"]), "row 3"),
        (calcInfoGain, (rows("a y"), 1), "not the index of a feature"),
        (splitDataSet, (rows("a y"), 1, "y"), "not the index of a feature"),
        (countTable, (Frame(), 0), "values.tolist"),
        (createTree, (rows("f g class; a p y; b q n"), ["f", "g"]), r"pass dataSet\[1:\]"),
        (createTree, (rows("f g h class; a p u y"), ["f", "g", "H"]), r"pass dataSet\[1:\]"),
        (createTree, (Frame(), ["f"]), r"fillna\('\?'\).values.tolist\(\)"),
        (calcShannonEnt, (Frame(),), r"values.tolist\(\)"),
        (classify, (FISH, ["no surfacing"], {"no surfacing": 0}), r"row\[f\] for f"),
        (createTree, (rows("a y"), ["f", "class"]), "2 labels for 1"),
        (createTree, (rows("a p y"), ["f", "f"]), "'f' is repeated"),
        (createTree, ([[None, "y"]], ["f"]), r"'\?'"),
        (createTree, ([["a", float("nan")]], ["f"]), r"'\?'"),
        (splitDataSet, (rows("a y"), -1, "y"), "not the index of a feature"),
        (classify, (FISH, ["no surfacing", "flippers"], [1]), "short"),
        (classify, (FISH, ["flippers"], [1]), "'no surfacing' is missing"),
        (classify, ({("f", "<=", 1): {True: 0, False: 1}}, ["f"], [float("nan")]), r"'\?'"),
    ],
)
def test_bad_arguments_are_named(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)


# Against an oracle


def slowTree(dataSet, labels, unused):
    """ID3 in exact arithmetic: 2 ** (rows * entropy) is the product of 1/p over the rows."""

    def disorder(axis):
        cells = [row[axis] for row in dataSet]
        pairs = [(row[axis], row[-1]) for row in dataSet]
        return prod(Fraction(cells.count(pair[0]), pairs.count(pair)) for pair in pairs)

    classes = [row[-1] for row in dataSet]
    useful = [axis for axis in unused if len({row[axis] for row in dataSet}) > 1]
    if len(set(classes)) == 1 or not useful:
        return max(classes, key=classes.count)
    best, branches = min(useful, key=disorder), {}
    for row in dataSet:
        if row[best] not in branches:
            alike = [other for other in dataSet if other[best] == row[best]]
            branches[row[best]] = slowTree(alike, labels, useful)
    return {labels[best]: branches}


def test_random_tables_give_the_oracles_tree_in_the_same_order():
    for seed in range(400):
        dataSet, labels = randomTable(seed)
        expected = slowTree(dataSet, labels, range(len(labels)))
        assert repr(createTree(dataSet, labels)) == repr(expected), seed


# Reading and pasting


def test_trees_py_runs_alone(tmp_path):
    shutil.copy(ROOT / "trees.py", tmp_path)
    assert python("-c", "import trees", cwd=tmp_path) == ""
    tree, _, answer = python("trees.py", cwd=tmp_path).splitlines()
    assert (ast.literal_eval(tree), answer) == (FISH, "yes")


def test_gini_in_place_of_the_entropy_changes_the_tree(tmp_path, monkeypatch):
    def gini(dataSet):
        classes = [row[-1] for row in dataSet]
        return 1 - sum((classes.count(kind) / len(classes)) ** 2 for kind in set(classes))

    # Both leave an entropy of 0.857, but f leaves a Gini of 0.429 and g of 0.405.
    text = "a p y; b p y; b q y; b p y; b p n; b q n; b q n"
    table = write(tmp_path, text.replace("; ", "\n"))
    command = [table, "--no-header", "--names", "f,g", "--format", "dict"]
    assert output(*command).startswith("{'f'")
    monkeypatch.setattr(trees, "calcShannonEnt", gini)
    assert list(createTree(rows(text), ["f", "g"])) == ["g"]
    assert output(*command).startswith("{'g'")


FUNCTIONS = {
    name: value
    for name, value in vars(trees).items()
    if inspect.isfunction(value) and value.__module__ == "trees"
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_pastes_with_what_its_docstring_names(name):
    named = re.search(r"Paste with: ([^.]+)", FUNCTIONS[name].__doc__)
    needs = re.split(r",\s+", named[1]) if named else []
    source = re.findall(r"^(?:import|from) .*", inspect.getsource(trees), re.MULTILINE)
    source += [inspect.getsource(FUNCTIONS[each]) for each in [name, *needs]]
    page = {}
    exec("\n".join(source), page)
    called = {word for each in page if each in FUNCTIONS for word in page[each].__code__.co_names}
    assert called & FUNCTIONS.keys() <= page.keys()
    for extra in re.findall(r"The example uses (\w+)", page[name].__doc__):
        page[extra] = FUNCTIONS[extra]
    examples = doctest.DocTestParser().get_doctest(page[name].__doc__, page, name, None, None)
    assert not doctest.DocTestRunner().run(examples).failed


# Saving


def test_a_saved_tree_opens_in_a_script_that_never_saw_this_project(tmp_path):
    storeTree(createTree(rows("甜 买; 酸 不买"), ["味"]), tmp_path / "tree.pkl")
    printed = python(
        "-c", "import pickle; print(pickle.load(open('tree.pkl', 'rb')))", cwd=tmp_path
    )
    assert printed.strip() == "{'味': {'甜': '买', '酸': '不买'}}"


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_the_books_python_2_pickle_opens(tmp_path, newline):
    saved = b"(dp0\nS'flippers'\np1\n(dp2\nI0\nS'no'\np3\nsI1\nS'\\xe6\\x98\\xaf'\np4\nss."
    path = write(tmp_path, saved.replace(b"\n", newline))
    assert grabTree(path) == {"flippers": {0: "no", 1: "是"}}
    assert output("--load", path, "--classify", "flippers=1").endswith("\n是\n")


def test_format_1_opens(tmp_path):
    """Bytes that storeTree wrote in version 1.0.0. They must open in every later version."""
    saved = bytes.fromhex(
        "80049560000000000000007d948c0166947d94288c0161947d948c0178948c023c3d94473fe00000"
        "0000000087947d9428887d948c0167948c023d3d948c03e698af9487947d9428888c017994898c01"
        "6e944e680f75738968108c013f94680f4e681075734e681075732e"
    )
    leaves = {True: "y", False: "n", None: "y"}
    sides = {True: {("g", "==", "是"): leaves}, False: "n", "?": "y", None: "n"}
    assert grabTree(write(tmp_path, saved)) == {"f": {"a": {("x", "<=", 0.5): sides}, None: "n"}}
    assert output("--load", tmp_path / "table.txt", "--classify", "f=a,x=0,g=是").endswith("\ny\n")


def test_a_pickle_that_names_a_function_is_refused_and_not_run(tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    with pytest.raises(ValueError, match="mkdir"):
        grabTree(write(tmp_path, pickle.dumps(Trap())))
    assert not (tmp_path / "ran").exists()


def test_a_cut_off_pickle_is_refused(tmp_path):
    whole = pickle.dumps(FISH)
    for length in range(len(whole)):
        with pytest.raises(ValueError, match="not a pickled tree"):
            grabTree(write(tmp_path, whole[:length]))


class NumpyText(str):
    """Like numpy.str_, it looks like text, but is pickled with the name of its class."""


def test_a_tree_of_numpy_strings_is_not_saved_and_the_way_out_is_given(tmp_path):
    tree = createTree([[NumpyText("a"), "y"], [NumpyText("b"), "n"]], ["f"])
    with pytest.raises(ValueError, match=r"^cannot save this tree .*NumpyText.* array\.tolist\(\)"):
        storeTree(tree, tmp_path / "tree.pkl")
    assert list(tmp_path.iterdir()) == []


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def fullDisk(draft, path):
        raise OSError("disk full")

    path = tmp_path / "tree.pkl"
    storeTree(FISH, path)
    with pytest.raises(ValueError, match="datetime"):
        storeTree({"day": {datetime.date(2020, 1, 1): "y"}}, path)
    monkeypatch.setattr(os, "replace", fullDisk)
    with pytest.raises(OSError, match="disk full"):
        storeTree("leaf", path)
    assert grabTree(path) == FISH and list(tmp_path.iterdir()) == [path]


# The command. Its default output is checked against the README, in id3kit/tests/test_docs.py.


def test_dict_format_prints_the_literal_alone():
    _, out, err = run(WATERMELON, "--format", "dict")
    assert ast.literal_eval(out) == FIGURE_4_4 and err.startswith("17 rows, 6 features")


def test_output_is_the_same_under_every_hash_seed():
    command = ["id3.py", WATERMELON, "--explain", "--cv", 5]
    assert len({python(*command, PYTHONHASHSEED=str(seed)) for seed in range(4)}) == 1


def test_classify_says_when_it_falls_back():
    lines = output(WATERMELON, "--classify", "纹理=清晰，根蒂=稍蜷,色泽=浅白").splitlines()
    assert lines[-1] == "是" and lines[-6:-2] == [
        "  纹理 = 清晰",
        "  根蒂 = 稍蜷",
        "  色泽 = 浅白  (no branch of its own: the node's majority)",
        "  training rows here: 是: 2, 否: 1",
    ]
    assert output(WATERMELON, "--classify", "纹理=模糊").endswith(
        "rows here: 否: 3\n  probability: 是: 0, 否: 1\n否\n"
    )
    _, out, err = run(WATERMELON, "--classify", "纹理=花")
    assert out.endswith("\n否\n") and "known values: 清晰, 稍糊, 模糊" in err


def test_classify_names_what_is_wrong():
    assert "色泽, 根蒂, 敲声" in refusal(WATERMELON, "--classify", "文理=清晰")
    assert "needs 根蒂" in refusal(WATERMELON, "--classify", "纹理=清晰")
    assert "commas" in refusal(WATERMELON, "--classify", "纹理=清晰 根蒂=蜷缩")
    assert "twice" in refusal(WATERMELON, "--classify", "纹理=清晰,纹理=模糊")
    assert "name=value" in refusal(WATERMELON, "--classify", "清晰")


def test_predict_needs_no_answers(tmp_path):
    table, cases = write(tmp_path, "a y\nb n\n"), write(tmp_path, "b\n", "cases.txt")
    assert output(table, "--no-header", "--predict", cases) == "n\n"


def test_a_tree_of_one_leaf_does_everything(tmp_path):
    table, saved = write(tmp_path, "f class\na y\nb y\n"), tmp_path / "tree.pkl"
    printed = output(table, "--explain", "--save", saved, "--draw", tmp_path / "tree.svg")
    assert "y  (2)\n\n1 leaf, depth 0" in printed
    assert output(table, "--format", "rules") == "IF TRUE THEN y  (2)\n"
    assert output("--load", saved, "--predict", table) == "y\ny\n"
    assert output("--load", saved, "--classify", "f=c").endswith("\ny\n")


def test_an_old_python_is_told_in_one_line():
    script = "import sys; sys.version_info = (3, 14, 8); import id3"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.stderr == "error: the command needs Python 3.15 or newer\n"
    assert ast.parse((ROOT / "id3.py").read_text(), feature_version=(3, 7)).body  # to get so far


def test_help_and_no_arguments():
    assert "python id3.py watermelon.txt" in output()
    assert "j48 is C4.5 whole" in " ".join(python("id3.py", "--help").split())


def test_bad_files_get_one_line_and_nothing_is_lost(tmp_path):
    assert "nowhere.txt" in refusal(tmp_path / "nowhere.txt")
    assert "folder" in refusal(tmp_path)
    assert "empty" in refusal(write(tmp_path, ""))
    assert "no rows" in refusal(write(tmp_path, "f,class\n"))
    table = write(tmp_path, WATERMELON.read_bytes())
    assert "not a pickled tree" in refusal("--load", table)
    assert "does not exist" in refusal(table, "--save", tmp_path / "no" / "tree.pkl")
    assert "folder" in refusal(table, "--save", tmp_path)
    assert "overwrite" in refusal(table, "--save", os.path.join(tmp_path, ".", table.name))
    assert "which this run uses" in refusal(WATERMELON, "--test", table, "--save", table)
    os.link(table, tmp_path / "link.svg")
    assert "which this run uses" in refusal(table, "--draw", tmp_path / "link.svg")
    picture = tmp_path / "tree.svg"
    assert "which this run uses" in refusal(table, "--draw", picture, "--save", picture)
    assert ".svg or .dot" in refusal("nowhere.txt", "--draw", "tree.png")  # before any work
    assert "name a table" in refusal("--explain")
    assert table.read_bytes() == WATERMELON.read_bytes()


@pytest.mark.parametrize(
    "options, cause",
    [
        ("--prune error --validate x", "--validate is for"),
        ("--prune cost --alpha 0.1 --validate x", "--validate is for"),
        ("--confidence 0.1", "is for --prune error"),
        ("--prune error --alpha 0.1", "is for --prune cost"),
        ("--algorithm j48 --prune post", "j48 has --prune error"),
        ("--algorithm j48 --missing value", "j48 has --missing spread"),
        ("--seed 1", "there is none"),
        ("--prune error --seed 1", "there is none"),
        ("--holdout 1", "between 0 and 1"),
        ("--holdout 0", "between 0 and 1"),
        ("--holdout 0.3 --format rules", "cannot go with --format rules"),
        ("--predict x --format tree", "cannot go with --predict"),
        ("--target=", "--target is empty"),
        ("--features ,", "the list is empty"),
        ('--delimiter "', "no quote"),
        ("--validate x", "--prune"),
        ("--format dict --explain", "prints alone"),
        ("--predict x --cv 3", "prints alone"),
        ("--features 1 --ignore 2", "--ignore"),
        ("--load x", "a TABLE cannot go with --load"),
        ("--max-depth -1", "0 or more"),
        ("--min-gain nan", "0 or more"),
        ("--cv 0", "from 2"),
        ("--cv 18", "17"),
        ("--draw tree.png", ".svg or .dot"),
        ("--delimiter ab", "one character"),
        ("--encoding klingon", "unknown encoding"),
        ("--algorithm oak", "invalid choice"),
    ],
)
def test_options_that_cannot_work_are_refused(options, cause):
    assert cause in refusal(WATERMELON, *options.split())


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as another error")
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, ROOT / "id3.py", WATERMELON]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""
