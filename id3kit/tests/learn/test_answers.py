"""A missing value follows every branch, wherever the training counts are known."""

import pytest

from id3kit import classProbabilities, crossValidate, growTree, readTable, scoreTree
from id3kit.learn.answers import answersFor
from id3kit.prune import classShares, withTraining
from id3kit.tests.helpers import (
    example,
    notesOf,
    output,
    paragraph,
    randomTable,
    refusal,
    rows,
    typed,
)

TENNIS = example("tennis")
CASE = ["?", "Hot", "High", "Strong", "No"]


def test_classify_shows_every_branch_and_the_probabilities():
    case = "Outlook=?,Humidity=High,Wind=Strong"
    assert paragraph("The path", TENNIS, "--classify", case)[1:] == [
        "  Outlook = Sunny  (it is missing, so 5/14 goes this way)",
        "    Humidity = High",
        "    training rows here: No: 3",
        "  Outlook = Overcast  (it is missing, so 4/14 goes this way)",
        "    training rows here: Yes: 4",
        "  Outlook = Rain  (it is missing, so 5/14 goes this way)",
        "    Wind = Strong",
        "    training rows here: No: 2",
        "  probability: No: 0.714, Yes: 0.286",
        "No",
    ]


@pytest.mark.parametrize("algorithm", ["id3", "c45", "cart", "j48"])
def test_every_algorithm_and_every_use(tmp_path, algorithm):
    cases = typed(tmp_path, ",".join(CASE))
    command = [TENNIS, "--algorithm", algorithm]
    assert output(*command, "--predict", cases) == "No\n"
    assert "1/1 (100.0%) right" in output(*command, "--test", cases)


def test_only_below_a_gap_may_a_feature_be_left_out():
    printed = output(TENNIS, "--classify", "Outlook=?,Humidity=High")
    assert printed.endswith("  probability: No: 0.5, Yes: 0.5\nNo\n")  # No is seen first
    assert "the path needs Humidity" in refusal(TENNIS, "--classify", "Outlook=Sunny")


def test_a_value_that_was_never_seen_takes_the_majority_below_a_gap_too():
    assert output(TENNIS, "--classify", "Outlook=Fog,Humidity=High,Wind=Strong").endswith("\nYes\n")
    command = [TENNIS, "--classify", "Outlook=?,Humidity=Damp,Wind=Strong"]
    assert output(*command).endswith("No: 0.571, Yes: 0.429\nNo\n")  # 3/14 and 5/14
    assert "Humidity = Damp was never seen" in notesOf(*command)[1]


def test_a_tie_goes_to_the_class_seen_first_at_the_gap(tmp_path):
    table = typed(tmp_path, "f,g,class / a,p,y / a,q,y / a,q,y / b,p,n / b,q,y")
    assert output(table, "--classify", "f=b,g=?").endswith("y: 0.5, n: 0.5\nn\n")


def test_a_gap_with_a_branch_of_its_own_takes_it_and_is_never_an_empty_branch(tmp_path):
    table = typed(tmp_path, "f,g,class / a,p,y / a,q,n / b,?,n / b,p,n / b,p,n / ?,p,m")
    printed = output(table, "--classify", "f=?")
    assert printed.endswith("y: 0, n: 0, m: 1\nm\n") and "no rows" not in printed


def test_the_library_gives_the_probabilities():
    dataSet, labels = readTable(TENNIS)
    tree = growTree(dataSet, labels)
    gap, whole = classProbabilities(tree, [CASE, dataSet[2][:-1]], labels, dataSet)
    assert (gap, whole) == (pytest.approx({"No": 10 / 14, "Yes": 4 / 14}), {"No": 0, "Yes": 1})
    for cases in (CASE[:4], [CASE[:3]]):
        with pytest.raises(ValueError, match="a list of rows, each with a value for every label"):
            classProbabilities(tree, cases, labels, dataSet)
    with pytest.raises(ValueError, match="None and NaN"):
        classProbabilities(tree, [["?", "Hot", None, "Strong"]], labels, dataSet)


def test_a_score_warns_only_if_it_must_take_a_majority_for_a_gap():
    dataSet, labels = readTable(TENNIS)
    tree = growTree(dataSet, labels)
    assert scoreTree(tree, [CASE], labels, dataSet).right == 1
    assert scoreTree(tree, [["Fog", "?", "High", "Weak", "Yes"]], labels).right == 1
    with pytest.warns(UserWarning, match="pass the training rows too, as dataSet"):
        assert scoreTree(tree, [CASE], labels).right == 0


def test_rows_that_reach_only_part_of_the_tree_still_give_an_answer():
    dataSet, labels = readTable(TENNIS)
    tree, sunny = growTree(dataSet, labels), dataSet[:2]
    assert scoreTree(tree, [["?", "?", "?", "?", "No"]], labels, sunny).right == 1


def test_each_fold_follows_every_branch(tmp_path):
    # Held out, the last row has the root's majority against it, and 2/3 of the branches for it.
    text = "a p y; a q n; b p y; b q n; c p y; c q y; " * 3 + "? q n"
    dataSet = rows(text)
    stump = {"g": {"p": "y", "q": "n"}}
    tree = {"f": {"a": stump, "b": stump, "c": "y", None: "y"}}
    assert crossValidate(dataSet, ["f", "g"], 19, lambda *table: tree).right == 19
    table = typed(tmp_path, "f g class / " + text.replace("; ", " / "))
    printed = output(table, "--cv", 19)
    assert "19/19 (100.0%) right" in printed and "took a majority" not in printed


def test_validation_rows_keep_the_majority(tmp_path):
    command = [TENNIS, "--prune", "post", "--validate", typed(tmp_path, ",".join(CASE))]
    assert "Validation rows right: 0/1 (0.0%) before" in output(*command)
    assert notesOf(*command)[0].endswith("so it took the node's majority")


@pytest.mark.parametrize("algorithm", ["id3", "cart"])
@pytest.mark.parametrize("missing", ["value", "spread"])
def test_many_rows_at_once_get_the_answers_of_class_shares(algorithm, missing):
    for seed in range(100):
        everything, labels = randomTable(seed, numbers=True, holes=True)
        dataSet = everything[::2]
        tree = growTree(dataSet, labels, algorithm=algorithm, missing=missing)
        root = withTraining(tree, dataSet, labels)
        for row, answer in zip(everything, answersFor(root, labels, everything)):
            shares = classShares(root, labels, row)
            assert shares[answer] == pytest.approx(max(shares.values())), seed
