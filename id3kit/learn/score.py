"""How often a tree is right: on test rows, on a hold-out, or in cross-validation."""

import random
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from id3kit.grow import MISSING, Row, Tree, checkRows
from id3kit.learn.answers import answerFor, firstGap, rootOf
from id3kit.learn.checks import checkLikeTraining
from id3kit.learn.learners import growTree
from id3kit.learn.shape import holdsMajority
from id3kit.prune import Node, majorityOf, withTraining
from id3kit.read.cells import toNumber


class Score(NamedTuple):
    """Accuracy is right / total."""

    right: int
    total: int
    baseline: int  # how many are right if one always guesses the majority
    confusion: Counter  # {(true class, predicted class): rows}
    folds: tuple[Score, ...]  # in cross-validation, the Score of each fold
    precision: dict  # {class: TP / (TP + FP)}, or None for a class that is never predicted
    recall: dict  # {class: TP / (TP + FN)}, or None for a class that no test row has
    f1: dict  # {class: the harmonic mean of those two}, or 0 where there is no TP


def scoreOf(confusion: Counter, baseline: int, folds: tuple[Score, ...] = ()) -> Score:
    true = Counter(kind for kind, _ in confusion.elements())
    predicted = Counter(kind for _, kind in confusion.elements())
    classes = inOrder(true + predicted)
    hits = {kind: confusion[kind, kind] for kind in classes}
    precision = {kind: hits[kind] / predicted[kind] if predicted[kind] else None for kind in hits}
    recall = {kind: hits[kind] / true[kind] if true[kind] else None for kind in hits}
    f1 = {kind: 2 * hits[kind] / (true[kind] + predicted[kind]) for kind in hits}
    right = sum(hits.values())
    return Score(right, confusion.total(), baseline, confusion, folds, precision, recall, f1)


def inOrder(classes: Iterable) -> list:
    """Classes that are numbers come in their order, and others as they are met."""
    numbers: dict = {kind: toNumber(str(kind), decimalComma=True) for kind in classes}
    if None in numbers.values():
        return list(numbers)
    return sorted(numbers, key=lambda kind: numbers[kind])


def scoreTree(
    tree: Tree, testSet: list[Row], labels: list[str], dataSet: list[Row] | None = None
) -> Score:
    """Given `dataSet`, the rows that grew the tree, a missing value follows every branch.

    >>> scoreTree({"f": {"a": "yes", "b": "no"}}, [["a", "yes"], ["b", "yes"]], ["f"])[:3]
    (1, 2, 2)
    """
    checkLikeTraining(tree, testSet, labels)
    labels = list(labels)
    root = rootOf(tree, [], labels) if dataSet is None else withTraining(tree, dataSet, labels)
    score = scoreAt(root, testSet, labels)
    if dataSet is None and any(firstGap(root, labels, row) for row in testSet):
        advice = "to follow every branch, pass the training rows too, as dataSet"
        warnings.warn(f"a missing value took its node's majority: {advice}", stacklevel=2)
    return score


def scoreAt(root: Node, testSet: list[Row], labels: list[str]) -> Score:
    """The baseline guesses the training majority or, with no None branch, the test set's."""
    classes = Counter(row[-1] for row in testSet)
    confusion = Counter((row[-1], answerFor(root, labels, row)) for row in testSet)
    if holdsMajority(root.tree):
        return scoreOf(confusion, baseline=classes[majorityOf(root.tree)])
    return scoreOf(confusion, baseline=max(classes.values()))


def shuffleByClass(dataSet: list[Row], seed: int) -> list:
    """Row indexes, shuffled, and class by class. Rows taken at even steps are then stratified."""
    byClass: dict = {}
    for index in random.Random(seed).sample(range(len(dataSet)), len(dataSet)):
        byClass.setdefault(dataSet[index][-1], []).append(index)
    return [index for indexes in byClass.values() for index in indexes]


def takeOut(items: list, indexes: set) -> tuple[list, list]:
    """(the other items, those at these indexes), both in their first order."""
    others = [item for index, item in enumerate(items) if index not in indexes]
    return others, [item for index, item in enumerate(items) if index in indexes]


def heldOutIndexes(dataSet: list[Row], share: float, seed: int) -> set:
    count = round(share * len(dataSet))
    if not 0 < count < len(dataSet):
        raise ValueError(f"a share of {share:.3g} cannot part {len(dataSet)} rows in two")
    deck = shuffleByClass(dataSet, seed)
    step = len(deck) / count  # take the middle of each of `count` equal stretches
    return {deck[int((place + 0.5) * step)] for place in range(count)}


def holdOut(dataSet: list[Row], share: float = 1 / 3, seed: int = 0) -> tuple:
    """(training rows, held-out rows), where about that share of each class is held out.

    >>> training, heldOut = holdOut([["a", "yes"]] * 6 + [["b", "no"]] * 3)
    >>> heldOut
    [['a', 'yes'], ['a', 'yes'], ['b', 'no']]
    """
    checkRows(dataSet)
    return takeOut(dataSet, heldOutIndexes(dataSet, share, seed))


def dealFolds(dataSet: list[Row], k: int, seed: int = 0) -> Iterator:
    """(training rows, held-out rows) for each of k folds. Every row is held out once."""
    if not 2 <= k <= len(dataSet):
        raise ValueError(f"the number of folds must be from 2 to {len(dataSet)}, not {k}")
    deck = shuffleByClass(dataSet, seed)
    for fold in range(k):
        yield takeOut(dataSet, set(deck[fold::k]))


def crossValidate(
    dataSet: list[Row], labels: list[str], k: int, learn: Callable = growTree, seed: int = 0
) -> Score:
    """Test each row once, on the tree that learn(rows, labels) grows from the other folds.

    >>> crossValidate([["a", "yes"], ["b", "no"]] * 3, ["f"], 3).right
    6
    """
    checkRows(dataSet, labels)
    scores = []
    for training, heldOut in dealFolds(dataSet, k, seed):
        tree = learn(training, labels)
        counted = training if any(MISSING in row for row in heldOut) else None  # only '?' needs it
        scores.append(scoreTree(tree, heldOut, labels, counted))
    return sumOfFolds(scores)


def sumOfFolds(scores: list[Score]) -> Score:
    confusion: Counter = sum((score.confusion for score in scores), Counter())
    return scoreOf(confusion, sum(score.baseline for score in scores), tuple(scores))
