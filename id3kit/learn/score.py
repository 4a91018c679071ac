"""How often a tree is right: on test rows, on a hold-out, or in cross-validation."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from id3kit import evaluate
from id3kit.grow import Row, Tree, checkRows
from id3kit.learn.answers import answersFor, firstGap, rootOf
from id3kit.learn.checks import checkLikeTraining
from id3kit.learn.keywords import hasGaps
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
    # Each class with just the pairs that it is in, or many classes would take their square.
    parts: dict[Any, Counter] = {true: Counter() for true, _ in confusion}
    for pair, count in confusion.items():
        for kind in pair:
            parts.setdefault(kind, Counter())[pair] = count
    classes = inOrder(parts)
    precision = {kind: evaluate.precision(parts[kind], kind) for kind in classes}
    recall = {kind: evaluate.recall(parts[kind], kind) for kind in classes}
    f1 = {kind: evaluate.f1(parts[kind], kind) for kind in classes}
    right = sum(confusion[kind, kind] for kind in classes)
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
    truths = [row[-1] for row in testSet]
    classes = Counter(truths)
    confusion = Counter(zip(truths, answersFor(root, labels, testSet)))
    if holdsMajority(root.tree):
        return scoreOf(confusion, baseline=classes[majorityOf(root.tree)])
    return scoreOf(confusion, baseline=max(classes.values()))


def holdOut(dataSet: list[Row], share: float = 1 / 3, seed: int = 0) -> tuple[list[Row], list[Row]]:
    """(training rows, held-out rows), where about that share of each class is held out."""
    checkRows(dataSet)
    return evaluate.holdOut(dataSet, share, seed)


def crossValidate(
    dataSet: list[Row], labels: list[str], k: int, learn: Callable = growTree, seed: int = 0
) -> Score:
    """Test each row once, on the tree that learn(rows, labels) grows from the other folds.

    >>> crossValidate([["a", "yes"], ["b", "no"]] * 3, ["f"], 3).right
    6
    """
    checkRows(dataSet, labels)
    scores = []
    for training, heldOut in evaluate.dealFolds(dataSet, k, seed):
        tree = learn(training, labels)
        counted = training if hasGaps(heldOut) else None  # only '?' needs it
        scores.append(scoreTree(tree, heldOut, labels, counted))
    return sumOfFolds(scores)


def sumOfFolds(scores: list[Score]) -> Score:
    confusion: Counter = sum((score.confusion for score in scores), Counter())
    return scoreOf(confusion, sum(score.baseline for score in scores), tuple(scores))
