"""Scores, hold-outs and folds."""

from id3kit import crossValidate, growTree, readTable
from id3kit.tests.helpers import WATERMELON, example, output, write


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


def test_many_classes_are_scored_as_a_list_of_pairs(tmp_path):
    table = write(tmp_path, "f,class\n" + "".join(f"v{n},c{n}\n" for n in range(40)) * 2)
    assert output(table, "--test", table).splitlines()[-1].split() == ["c39", "c39", "2"]
