"""How often a tree is right: on a test set, or by cross-validation."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from id3kit.command.answers import steps
from id3kit.grow import growTree
from id3kit.show.layout import knownValues, majorityOf
from id3kit.words import align, plural, showShare, showValue
from trees import checkDataSet, classify, majorityCnt


class Score(NamedTuple):
    right: int
    total: int
    baseline: int  # right by always guessing the majority
    confusion: Counter  # {(true class, predicted class): rows}
    guessed: int = 0  # in cross-validation, rows with a value that had no branch of its own


def scoreTree(tree: Any, testSet: list, labels: list) -> Score:
    """The baseline guesses the training majority; if the tree does not hold it, the test set's."""
    checkDataSet(testSet, labels)
    classList = [row[-1] for row in testSet]
    confusion = Counter((row[-1], classify(tree, labels, row)) for row in testSet)
    right = sum(count for (true, predicted), count in confusion.items() if true == predicted)
    majority = majorityCnt(classList) if majorityOf(tree) is None else majorityOf(tree)
    return Score(right, len(testSet), classList.count(majority), confusion)


def dealFolds(dataSet: list, k: int) -> list[set[int]]:
    """Row indexes, shuffled and dealt class by class, so that each fold has its share of each."""
    if not 2 <= k <= len(dataSet):
        raise ValueError(f"--cv needs from 2 folds to one a row ({len(dataSet)}), not {k}")
    byClass: dict = {}
    for index in random.Random(0).sample(range(len(dataSet)), len(dataSet)):
        byClass.setdefault(dataSet[index][-1], []).append(index)
    deck = [index for indexes in byClass.values() for index in indexes]
    return [set(deck[fold::k]) for fold in range(k)]


def crossValidate(dataSet: list, labels: list, k: int, learn: Callable = growTree) -> Score:
    """Test each row once, on the tree that learn(rows, labels) grows from the other folds."""
    checkDataSet(dataSet, labels)
    right = baseline = guessed = 0
    confusion: Counter = Counter()
    for fold in dealFolds(dataSet, k):
        training = [row for index, row in enumerate(dataSet) if index not in fold]
        heldOut = [dataSet[index] for index in sorted(fold)]
        tree, known = learn(training, labels), knownValues(training, labels)
        score = scoreTree(tree, heldOut, labels)
        right, baseline = right + score.right, baseline + score.baseline
        confusion += score.confusion
        guessed += sum(any(step[2] for step in steps(tree, labels, row, known)) for row in heldOut)
    return Score(right, len(dataSet), baseline, confusion, guessed)


def formatScore(score: Score) -> str:
    lines = [
        f"{showShare(score.right, score.total)} right; "
        f"always guessing the majority: {showShare(score.baseline, score.total)}"
    ]
    classes = list(dict.fromkeys(kind for side in zip(*score.confusion) for kind in side))
    if len(classes) <= 30:
        rows = [["true \\ predicted", *map(showValue, classes)]]
        rows += [[showValue(a), *(str(score.confusion[a, b]) for b in classes)] for a in classes]
        lines += align(rows, left=1)
    else:
        rows = [["true", "predicted", "rows"]]  # a square this large would be nearly all zeros
        rows += [
            [showValue(a), showValue(b), str(n)] for (a, b), n in score.confusion.most_common()
        ]
        lines += align(rows, left=2)
    if score.guessed:
        rowCount = plural(score.guessed, "row")
        lines.append(f'With no branch of their own, {rowCount} took a majority or "the rest".')
    return "\n".join(lines)
