"""Other files, scores and saved trees."""

import pickle
import sys

import pytest

from id3kit import crossValidate, growTree, readTable
from id3kit.command import console
from id3kit.tests.helpers import WATERMELON, example, output, refusal, run, write

NUMBERED = example("watermelon2-numbered")


@pytest.mark.parametrize(
    "text",
    [
        "触感,纹理,根蒂,色泽,备注\n软粘,稍糊,稍蜷,乌黑,x\n硬滑,模糊,蜷缩,浅白,x\n",
        "乌黑,稍蜷,浊响,稍糊,稍凹,软粘\n浅白,蜷缩,浊响,模糊,平坦,硬滑\n",
        "乌黑,稍蜷,浊响,稍糊,稍凹,软粘,是\n浅白,蜷缩,浊响,模糊,平坦,硬滑,?\n",
        "7,乌黑,稍蜷,浊响,稍糊,稍凹,软粘\n9,浅白,蜷缩,浊响,模糊,平坦,硬滑\n",
    ],
    ids=["by name", "features", "features and class", "row numbers and features"],
)
def test_other_files_match_by_name_or_position(tmp_path, text):
    assert output(NUMBERED, "--predict", write(tmp_path, text)) == "是\n否\n"


@pytest.mark.parametrize(
    "text, cause",
    [
        ("纹理,根蒂\n清晰,蜷缩\n", "must be named 触感"),
        ("青绿\n乌黑,稍蜷,浊响,稍糊,稍凹,软粘\n", "line 1"),
        ("清晰,蜷缩\n", "cannot match 2 columns"),
        (
            "a b c d e f g\n" + WATERMELON.read_text("utf-8").split("\n", 1)[1].replace("\t", " "),
            "named",
        ),
    ],
    ids=range(4),
)
def test_other_files_that_do_not_match(tmp_path, text, cause):
    assert cause in refusal(WATERMELON, "--predict", write(tmp_path, text))


def test_other_files_are_read_with_the_tables_types(tmp_path):
    table = write(
        tmp_path, "x,code,class\n0.5,1,n\n0.5,2,y\n0.5,NA,m\n7.5,1,y\n7.5,1,y\n8.5,NA,y\n"
    )
    cases = write(tmp_path, "CODE,X\n1.0,1\nn/a,1\n1,9\n", "cases.txt")
    assert output(table, "--predict", cases, "--save", tmp_path / "t.pkl") == "n\nm\ny\n"
    assert output("--load", tmp_path / "t.pkl", "--predict", cases) == "n\nm\ny\n"
    assert "line 2" in refusal(table, "--predict", write(tmp_path, "x,code\nbig,1\n", "bad.txt"))


def test_a_number_matches_however_it_is_spelt_after_loading_too(tmp_path):
    table = write(tmp_path, "doors,class\n2,n\n2,n\n3,y\n5more,y\n")
    predict = ["--predict", write(tmp_path, "doors\n2.0\n", "cases.txt")]
    grow = [table, "--algorithm", "cart", "--save", tmp_path / "t.pkl"]
    assert output(*grow, *predict) == output("--load", tmp_path / "t.pkl", *predict) == "n\n"


def test_a_table_matches_itself_under_new_names():
    assert "17/17 (100.0%)" in output(WATERMELON, "--names", "a,b,c,d,e,f", "--test", WATERMELON)


def test_one_file_may_both_validate_and_be_predicted():
    valid = example("watermelon2-valid")
    options = ["--prune", "post", "--validate", valid, "--predict", valid]
    assert len(output(example("watermelon2-train"), *options).split()) == 7


def test_an_unseen_value_down_the_rest_is_said():
    _, out, err = run(example("loan"), "--algorithm", "cart", "--classify", "有自己的房子=租")
    assert '= 租  (no branch of its own: the branch for "the rest")' in out and "never seen" in err


def test_the_baseline_is_the_training_majority_and_the_matrix_is_true_by_predicted():
    printed = output(example("watermelon2-train"), "--test", example("watermelon2-valid"))
    assert "2/7 (28.6%) right; always guessing the majority: 3/7" in printed
    counts = [list(map(int, line.split()[1:])) for line in printed.splitlines()[-2:]]
    assert list(map(sum, counts)) == [3, 4] and counts[0][0] + counts[1][1] == 2


def test_every_row_is_held_out_once_from_folds_with_their_share_of_each_class():
    dataSet, labels = readTable(WATERMELON)
    heldOut = []

    def learn(training, labels):
        heldOut.append([row for row in dataSet if row not in training])
        return growTree(training, labels)

    score = crossValidate(dataSet, labels, 10, learn)
    assert sorted(row for fold in heldOut for row in fold) == sorted(dataSet)
    assert score.total == sum(score.confusion.values()) == 17
    assert all(len({row[-1] for row in fold}) == len(fold) for fold in heldOut)


def test_progress_shows_only_on_a_terminal(capsys, monkeypatch):
    for terminal in (False, True):
        monkeypatch.setattr(sys.stderr, "isatty", lambda terminal=terminal: terminal)
        with console.progress("fold 1"):
            assert capsys.readouterr().err == "fold 1\r" * terminal


def test_a_long_tree_is_left_out_of_a_score(tmp_path):
    table = write(tmp_path, "f,class\n" + "".join(f"v{n},{n % 2}\n" for n in range(70)))
    assert "v69" in output(table) and "v69" not in output(table, "--test", table)


def test_many_classes_are_scored_as_a_list_of_pairs(tmp_path):
    table = write(tmp_path, "f,class\n" + "".join(f"v{n},c{n}\n" for n in range(40)) * 2)
    assert output(table, "--test", table).splitlines()[-1].split() == ["c39", "c39", "2"]


def test_a_loaded_tree_has_no_rows(tmp_path):
    saved, bare = tmp_path / "tree.pkl", write(tmp_path, "青绿 蜷缩 浊响 清晰 凹陷 硬滑\n")
    output(WATERMELON, "--save", saved)
    assert "\n纹理?\n├── 清晰: 根蒂?\n" in output("--load", saved)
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
        LOOP,
    ],
)
def test_a_pickle_that_is_no_tree_is_refused(tmp_path, thing):
    assert "not a tree" in refusal("--load", write(tmp_path, pickle.dumps(thing)))
