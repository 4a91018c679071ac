"""Scores, hold-outs and folds."""

import pytest

from id3kit import (
    crossValidate,
    formatScore,
    formatTree,
    growTree,
    holdOut,
    pruneTree,
    readTable,
    scoreTree,
)
from id3kit.tests.helpers import (
    LENSES,
    WATERMELON,
    example,
    output,
    paragraph,
    refusal,
    rows,
    write,
)
from trees import classify, createTree


def test_the_baseline_is_the_training_majority_and_the_matrix_is_true_by_predicted():
    printed = output(example("watermelon2-train"), "--test", example("watermelon2-valid"))
    assert "2/7 (28.6%) right; always guessing the majority: 3/7" in printed
    counts = [list(map(int, line.split()[1:3])) for line in printed.splitlines()[-2:]]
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


def test_many_classes_are_scored_as_a_list_of_pairs(tmp_path):
    table = write(tmp_path, "f,class\n" + "".join(f"v{n},c{n}\n" for n in range(40)) * 2)
    lines = [line.split() for line in output(table, "--test", table).splitlines()]
    assert lines[-1] == ["c39", "c39", "2"] and ["c39", "1.000", "1.000", "1.000"] in lines
    table = write(tmp_path, "f,class\n" + "".join(f"v{n},c{n}\n" for n in range(30)) * 2)
    assert output(table, "--test", table).splitlines()[-1].split() == [
        "c29",
        *"0" * 29,
        "2",
        *["1.000"] * 3,
    ]


@pytest.mark.parametrize("share, count", [(1 / 3, 8), (0.5, 12), (0.2, 5)])
def test_a_share_of_each_class_is_held_out(share, count):
    dataSet, _ = readTable(LENSES)
    for seed in range(5):
        training, heldOut = holdOut(dataSet, share, seed)
        assert training == [row for row in dataSet if row not in heldOut]
        assert len(heldOut) == count
        for kind in ("no lenses", "soft", "hard"):
            whole, part = ([row[-1] for row in each].count(kind) for each in (dataSet, heldOut))
            assert abs(part - share * whole) < 1
    assert holdOut(dataSet, share, 1) == holdOut(dataSet, share, 1) != holdOut(dataSet, share, 2)


def test_a_seed_holds_out_the_same_rows_in_every_version():
    # random.Random(0) deals 6, 9, 0, 2, 4, 3, 5, 1, 8, 7: we take the middle of each half.
    assert holdOut([[n, "y"] for n in range(10)], 0.2)[1] == [[0, "y"], [1, "y"]]


@pytest.mark.parametrize("share", [0.01, 0.99])
def test_a_share_must_leave_rows_on_both_sides(share):
    with pytest.raises(ValueError, match="cannot part 24 rows"):
        holdOut(readTable(LENSES)[0], share)


@pytest.mark.parametrize("share", ["0.25", "25%", "1/4"])
def test_the_command_holds_out_as_the_library_does(share):
    dataSet, labels = readTable(LENSES)
    rest, testRows = holdOut(dataSet, 0.25, seed=7)
    training, validation = holdOut(rest, seed=7)
    tree = pruneTree(growTree(training, labels), validation, labels)
    printed = output(LENSES, "--holdout", share, "--seed", 7, "--prune", "post")
    for use, held in [("testing", testRows), ("pruning", validation)]:
        numbers = ", ".join(str(dataSet.index(row) + 1) for row in held)
        assert f"Held out for {use}, with seed 7: 6 rows  {{{numbers}}}\n" in printed
    assert f"\n{formatTree(tree, training, labels)}\n" in printed
    assert printed.endswith(f"held-out rows: {formatScore(scoreTree(tree, testRows, labels))}\n")


def test_each_fold_holds_out_its_own_validation_rows():
    def learn(fold, labels):
        training, validation = holdOut(fold, seed=3)
        return pruneTree(growTree(training, labels), validation, labels, "pre")

    dataSet, labels = readTable(LENSES)
    score = crossValidate(dataSet, labels, 4, learn, seed=3)
    assert score != crossValidate(dataSet, labels, 4, learn, seed=4)
    assert sum(fold.right for fold in score.folds) == score.right
    folds = ", ".join(f"{fold.right}/6 ({fold.right / 6:.1%})" for fold in score.folds)
    assert formatScore(score).endswith(f"\nFolds: {folds}")
    assert formatScore(score) in output(LENSES, "--cv", 4, "--seed", 3, "--prune", "pre")


def test_the_training_rows_cannot_validate(tmp_path):
    header, *lines = LENSES.read_text().splitlines()
    shuffled = write(tmp_path, "\n".join([header, *sorted(lines)]).replace("\t", ","))
    for file in (LENSES, shuffled):
        assert "has the training rows" in refusal(LENSES, "--prune", "post", "--validate", file)


def test_the_folds_count_the_rows_that_had_no_branch(tmp_path):
    table = write(tmp_path, "f,class\na,y\na,y\nb,n\nb,n\nc,n\n")
    for algorithm in ("id3", "cart"):
        printed = output(table, "--cv", 5, "--algorithm", algorithm)
        assert printed.endswith('their own, 1 row took a majority or "the rest".\n')


def test_leave_one_out_counts_every_fold():
    dataSet, labels = readTable(LENSES)
    right = 0
    for index, row in enumerate(dataSet):
        tree = createTree(dataSet[:index] + dataSet[index + 1 :], labels, fallback=True)
        right += classify(tree, labels, row) == row[-1]
    assert crossValidate(dataSet, labels, 24, growTree).right == right == 17
    assert "17/24 (70.8%) right; always guessing the majority: 15/24" in output(LENSES, "--cv", 24)


def test_cross_validation_grows_with_the_options():
    # With no question, every fold answers "no lenses": 15 rows have it, 5 soft and 4 hard.
    lines = paragraph("24-fold", LENSES, "--cv", 24, "--max-depth", 0)
    assert "15/24 (62.5%) right" in lines[0]
    assert lines[1:5] == [
        "  true \\ predicted  no lenses  soft  hard  precision  recall     F1",
        "  no lenses                15     0     0      0.625   1.000  0.769",
        "  soft                      5     0     0          -   0.000  0.000",
        "  hard                      4     0     0          -   0.000  0.000",
    ]


def test_precision_recall_and_f1_for_each_class():
    tree = {"f": {"a": "y", "b": "n", "c": "m"}}
    score = scoreTree(tree, rows("a y; a y; a y; a n; b y; b y; b n; c n; a z"), ["f"])
    assert score.precision == {"y": 3 / 5, "n": 1 / 3, "z": None, "m": 0}
    assert score.recall == {"y": 3 / 5, "n": 1 / 3, "z": 0, "m": None}
    score = scoreTree(tree, rows("a y; a n; a n; a n; b y"), ["f"])
    assert (score.precision["y"], score.recall["y"], score.f1["y"]) == (1 / 4, 1 / 2, 1 / 3)


@pytest.mark.parametrize(
    "classes, order",
    [
        (["10", "9", "0", "-1", "2.5"], "-1 0 2.5 9 10"),
        ([10, 9], "9 10"),
        (["10", "9", "x"], "10 9 x"),
    ],
)
def test_classes_that_are_numbers_come_in_their_order(classes, order):
    score = scoreTree(classes[0], [["a", kind] for kind in classes], ["f"])
    assert " ".join(line.split()[0] for line in formatScore(score).splitlines()[2:]) == order
