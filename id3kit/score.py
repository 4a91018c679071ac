"""How often a tree is right on rows that it has not seen. It needs the three texts before it."""

import random
from collections import Counter
from typing import Any, Callable, Iterator, NamedTuple

from id3kit.grow import growTree
from id3kit.prune import checkLikeTraining, majorityOf
from trees import checkDataSet, classify, majorityCnt


class Score(NamedTuple):
    """Accuracy is right / total."""

    right: int
    total: int
    baseline: int  # how many are right if one always guesses the majority
    confusion: Counter  # {(true class, predicted class): rows}


def scoreTree(tree: Any, testSet: list, labels: list) -> Score:
    """The baseline guesses the training majority; if the tree does not hold it, the test set's.

    >>> scoreTree({"f": {"a": "yes", "b": "no"}}, [["a", "yes"], ["b", "yes"]], ["f"])[:3]
    (1, 2, 2)
    """
    checkLikeTraining(tree, testSet, labels)
    classList = [row[-1] for row in testSet]
    confusion = Counter((row[-1], classify(tree, labels, row)) for row in testSet)
    right = sum(count for (true, predicted), count in confusion.items() if true == predicted)
    majority = majorityOf(tree)
    if majority is None:
        majority = majorityCnt(classList)
    return Score(right, len(testSet), classList.count(majority), confusion)


def shuffleByClass(dataSet: list) -> list:
    """Row indexes, shuffled, and class by class. Rows taken at even steps are then stratified."""
    byClass: dict = {}
    for index in random.Random(0).sample(range(len(dataSet)), len(dataSet)):
        byClass.setdefault(dataSet[index][-1], []).append(index)
    return [index for indexes in byClass.values() for index in indexes]


def takeOut(dataSet: list, indexes: set) -> tuple:
    """(the other rows, the rows at these indexes), both in their first order."""
    training = [row for index, row in enumerate(dataSet) if index not in indexes]
    return training, [dataSet[index] for index in sorted(indexes)]


def dealFolds(dataSet: list, k: int) -> Iterator:
    """(training rows, held-out rows) for each of k folds. Every row is held out once."""
    if not 2 <= k <= len(dataSet):
        raise ValueError(f"there can be from 2 folds to one a row ({len(dataSet)}), not {k}")
    deck = shuffleByClass(dataSet)
    for fold in range(k):
        yield takeOut(dataSet, set(deck[fold::k]))


def crossValidate(dataSet: list, labels: list, k: int, learn: Callable = growTree) -> Score:
    """Test each row once, on the tree that learn(rows, labels) grows from the other folds.

    >>> crossValidate([["a", "yes"], ["b", "no"]] * 3, ["f"], 3).right
    6
    """
    checkDataSet(dataSet, labels)
    scores = []
    for training, heldOut in dealFolds(dataSet, k):
        scores.append(scoreTree(learn(training, labels), heldOut, labels))
    right = sum(score.right for score in scores)
    baseline = sum(score.baseline for score in scores)
    confusion: Counter = sum((score.confusion for score in scores), Counter())
    return Score(right, len(dataSet), baseline, confusion)
