"""Saved trees. Format 1 is pinned in test_id3.py."""

import os
import pickle
import stat
from functools import reduce

import pytest

from id3kit.tests.helpers import WATERMELON, example, notesOf, output, refusal, typed, write
from trees import grabTree, storeTree

TABLE = "y;id;h;sky / a;1;1,5;sun / a;2;1,6;fog / b;3;1,8;sun / b;4;1,9;fog"
TREE = {("h", "<=", 1.7): {True: "a", False: "b", None: "a"}}
RECORD = {
    "format": 2,
    "labels": ["h", "sky"],
    "values": {"sky": {"sun": None, "fog": None}},
    "classes": {"a": None, "b": None},
    "names": ["y", "id", "h", "sky"],
    "target": "y",
    "header": ["y", "id", "h", "sky"],
    "delimiter": ";",
    "decimalMark": ",",
}


COUNTS = [{"a": 2, "b": 2}, {"a": 2}, {"b": 2}]


def test_format_3_is_the_tree_and_then_its_schema_with_the_counts(tmp_path):
    output(typed(tmp_path, TABLE), "--target", "y", "--save", tmp_path / "tree.pkl")
    record = RECORD | {"format": 3, "counts": COUNTS}
    with open(tmp_path / "tree.pkl", "rb") as file:
        assert (pickle.load(file), pickle.load(file), file.read()) == (TREE, record, b"")


def test_format_3_opens(tmp_path):
    """Bytes that --save wrote in version 3.0.0. They must open in every later version."""
    saved = bytes.fromhex(
        "80049529000000000000007d948c0168948c023c3d94473ffb33333333333387947d9428888c0161"
        "94898c0162944e680675732e800495e1000000000000007d94288c06666f726d6174944b038c066c"
        "6162656c73945d94288c0168948c03736b7994658c0676616c756573947d9468057d94288c037375"
        "6e944e8c03666f67944e75738c07636c6173736573947d94288c0161944e8c0162944e758c056e61"
        "6d6573945d94288c0179948c0269649468046805658c067461726765749468118c06686561646572"
        "945d94286811681268046805658c0964656c696d69746572948c013b948c0b646563696d616c4d61"
        "726b948c012c948c06636f756e7473945d94287d9428680d4b02680e4b03757d94680d4b02737d94"
        "680e4b037365752e"
    )
    path = write(tmp_path, saved, "tree.pkl")
    assert grabTree(path) == {("h", "<=", 1.7): {True: "a", False: "b", None: "b"}}
    printed = output("--load", path, "--classify", "h=?")
    assert "h?  (a: 2, b: 3)\n├── <= 1.7 → a  (2)\n└── > 1.7 → b  (3)\n" in printed
    assert printed.endswith("  probability: a: 0.4, b: 0.6\nb\n")


@pytest.mark.parametrize("version", [1, 2, 3])
def test_only_a_file_with_counts_follows_every_branch_and_so_does_its_copy(tmp_path, version):
    saved, copy = tmp_path / "tree.pkl", tmp_path / "copy.pkl"
    output(example("tennis"), "--save", saved)
    with open(saved, "rb") as file:
        tree, record = pickle.load(file), pickle.load(file)
    del record["counts"]
    if version < 3:
        saved.write_bytes(b"".join(map(pickle.dumps, [tree, record | {"format": 2}][:version])))
    case = ["--classify", "Outlook=?,Humidity=High,Wind=Strong"]
    printed = output("--load", saved, *case, "--save", copy)
    assert printed.splitlines()[-1] == ("No" if version == 3 else "Yes")
    assert output("--load", copy, *case) == printed


def test_format_2_opens(tmp_path):
    """Bytes that --save wrote in version 2.0.0. They must open in every later version."""
    saved = bytes.fromhex(
        "80049529000000000000007d948c0168948c023c3d94473ffb33333333333387947d9428888c0161"
        "94898c0162944e680575732e800495ba000000000000007d94288c06666f726d6174944b028c066c"
        "6162656c73945d94288c0168948c03736b7994658c0676616c756573947d9468057d94288c037375"
        "6e944e8c03666f67944e75738c07636c6173736573947d94288c0161944e8c0162944e758c056e61"
        "6d6573945d94288c0179948c0269649468046805658c067461726765749468118c06686561646572"
        "945d94286811681268046805658c0964656c696d69746572948c013b948c0b646563696d616c4d61"
        "726b948c012c94752e"
    )
    path = write(tmp_path, saved, "tree.pkl")
    assert grabTree(path) == TREE
    assert "2/2" in output("--load", path, "--test", typed(tmp_path, "b;1,75;fog / a;1,65;sun"))


@pytest.mark.parametrize(
    "change, cause",
    [
        ({"format": 4}, "newer"),
        ({"counts": COUNTS[:2]}, "does not describe"),
        ({"counts": 3}, "does not describe"),
        ({"counts": [*COUNTS[:2], {}]}, "does not describe"),
        ({"counts": [*COUNTS[:2], ["b"]]}, "does not describe"),
        ({"counts": [*COUNTS[:2], {"b": 0}]}, "does not describe"),
        ({"counts": [*COUNTS[:2], {"b": "2"}]}, "does not describe"),
        ({"counts": [{"a": 2}, *COUNTS[1:]]}, "does not describe"),
        ({"counts": [{"c": 2}] * 3}, "does not describe"),
        ({"labels": ["sky"]}, "does not describe"),
        ({"values": {"h": {}}}, "does not describe"),
        ({"names": [1]}, "does not describe"),
        ({"colour": "red"}, "does not describe"),
    ],
)
def test_a_second_record_that_does_not_fit(tmp_path, change, cause):
    saved = write(tmp_path, pickle.dumps(TREE) + pickle.dumps(RECORD | change))
    assert cause in refusal("--load", saved)


def test_a_bare_tree_names_the_column_that_it_is_scored_against(tmp_path):
    saved = write(
        tmp_path, pickle.dumps({"sex": {"m": 0, "f": 1}}) + pickle.dumps(["sex"]), "t.pkl"
    )
    test = ["--load", saved, "--test", typed(tmp_path, "alive,sex,alone / 0,m,1 / 1,f,1")]
    assert "against its column alone: 1/2" in output(*test)
    assert "against its column alive: 2/2" in output(*test, "--target", "alive")
    assert "sex is a feature" in refusal(*test, "--target", "sex")


def test_a_bare_tree_takes_no_word_for_another(tmp_path):
    saved = tmp_path / "tree.pkl"
    storeTree({("f", "==", "1"): {True: "one", False: "other", "?": "gap"}}, saved)
    cases = typed(tmp_path, "f / 1.0 / NA / None")
    assert output("--load", saved, "--predict", cases) == "one\ngap\nother\n"
    storeTree({("f", "==", "Hot"): {True: "y", False: "n"}}, saved)
    assert output("--load", saved, "--predict", typed(tmp_path, "f / hot / Hot")) == "n\ny\n"
    storeTree({"f": {"a": "y", "b": "n"}}, saved)
    assert output("--load", saved, "--predict", typed(tmp_path, "F / b")) == "n\n"
    renamed = ["--load", saved, "--predict", typed(tmp_path, "f,g / b,p"), "--names", "g,f"]
    assert "f = p is not named in the saved tree" in refusal(*renamed)
    assert "f = g is not named in the saved tree" in refusal(*renamed, "--no-header")
    storeTree("y", saved)
    oneLeaf = ["--load", saved, "--predict", typed(tmp_path, "f,g / a,p")]
    assert (output(*oneLeaf), output(*oneLeaf, "--names", "f,g")) == ("y\n", "y\ny\n")
    assert notesOf("--load", saved, "--classify", "sky=sun") == ["the saved tree does not ask sky"]


def test_a_table_is_not_unpickled_or_overwritten(tmp_path):
    table = typed(tmp_path, "Married,Income,Class / yes,high,no.")
    assert "not a pickled tree; --load takes" in refusal("--load", table)
    assert "which is no saved tree" in refusal(WATERMELON, "--save", table)
    assert table.read_text().startswith("Married,")
    for _ in ("over an empty file", "over a tree"):
        (tmp_path / "tree.pkl").touch()
        output(WATERMELON, "--save", tmp_path / "tree.pkl")
        assert list(grabTree(tmp_path / "tree.pkl")) == ["纹理"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has other permissions")
def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real.pkl", tmp_path / "link.pkl"
    storeTree("leaf", real)
    real.chmod(0o600)
    link.symlink_to(real)
    output(WATERMELON, "--save", link)
    assert link.is_symlink() and stat.S_IMODE(real.stat().st_mode) == 0o600
    assert list(grabTree(real)) == ["纹理"]


def test_a_loaded_tree_has_counts_but_no_rows(tmp_path):
    saved, bare = tmp_path / "tree.pkl", write(tmp_path, "青绿 蜷缩 浊响 清晰 凹陷 硬滑\n")
    output(WATERMELON, "--save", saved)
    assert output("--load", saved).split("\n\n")[1] == output(WATERMELON).split("\n\n")[1]
    assert output("--load", saved, "--predict", bare) == "是\n"
    output("--load", saved, "--save", tmp_path / "copy.pkl")
    assert output("--load", tmp_path / "copy.pkl", "--predict", bare) == "是\n"
    storeTree(grabTree(saved), saved)
    assert "--names" in refusal("--load", saved, "--predict", bare)
    names = "色泽,根蒂,敲声,纹理,脐部,触感"
    assert output("--load", saved, "--predict", bare, "--names", names) == "是\n"
    assert output("--load", saved, "--classify", "纹理=模糊,敲声=浊响").endswith("\n否\n")
    for option in ["--explain", "--cv=3", "--max-depth=0", "--algorithm=id3", "--encoding=gbk"]:
        assert option.split("=")[0] in refusal("--load", saved, option)


def test_a_loaded_tree_without_majorities_cannot_guess(tmp_path):
    saved = write(tmp_path, pickle.dumps({"f": {0: "no", 1: "yes"}}), "tree.pkl")
    assert "line 3: f = 2" in refusal("--load", saved, "--predict", write(tmp_path, "f\n1\n2\n"))


LOOP = {"f": {}}
LOOP["f"]["a"] = LOOP


@pytest.mark.parametrize(
    "thing",
    [
        None,
        [1],
        {},
        {"a": 1},
        {"f": {}},
        {"f": {"a": [1]}},
        {("f", ">", 1): {True: 1}},
        {("f", "<=", 1): {"a": 1}},
        {"f": {"a": 1, None: {"g": {"b": 1}}}},
        reduce(lambda tree, _: {"f": {"a": tree}}, range(201), "y"),
        LOOP,
    ],
)
def test_a_pickle_that_is_no_tree_is_refused(tmp_path, thing):
    assert "not a tree" in refusal("--load", write(tmp_path, pickle.dumps(thing)))


@pytest.mark.parametrize(
    "tree, cause",
    [
        ({"f": {1: "y", "1": "n"}}, "two values of f have the same text"),
        ({"f": {"a": {("f", "<=", 1): {True: "y"}}}}, "asks f as a number and as a category"),
    ],
)
def test_a_tree_that_a_file_could_not_be_matched_to(tmp_path, tree, cause):
    assert cause in refusal("--load", write(tmp_path, pickle.dumps(tree)))


def test_a_copy_of_a_bare_tree_stays_bare(tmp_path):
    storeTree(TREE, tmp_path / "bare.pkl")
    output("--load", tmp_path / "bare.pkl", "--save", tmp_path / "copy.pkl")
    with open(tmp_path / "copy.pkl", "rb") as file:
        assert (pickle.load(file), file.read()) == (TREE, b"")
