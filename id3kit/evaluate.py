"""How good is a tree? Hold-outs, folds and scores (Zhou, chapter 2). This file works alone.

Each part can be copied without the others. With grow.py, ten-fold cross-validation is:

    confusion = Counter()
    for training, heldOut in dealFolds(dataSet, 10):
        tree = buildTree(training, labels, chooseC45)
        for row in heldOut:
            confusion[row[-1], classify(tree, labels, row)] += 1
"""

import random
from collections import Counter
from collections.abc import Iterator
from numbers import Integral
from typing import Any

type Row = list[Any]  # the value of each feature and, last, the class
type Confusion = Counter[tuple[Any, Any]]  # {(true class, predicted class): how many rows}


# 1. Keep some rows from the tree, to test it on.


def shuffleByClass(dataSet: list[Row], seed: int) -> list[int]:
    """Row indexes, shuffled, and class by class. Rows taken at even steps are then stratified."""
    shuffler = random.Random(int(seed) if isinstance(seed, Integral) else seed)  # NumPy's too
    byClass: dict[Any, list[int]] = {}
    for index in shuffler.sample(range(len(dataSet)), len(dataSet)):
        byClass.setdefault(dataSet[index][-1], []).append(index)
    return [index for indexes in byClass.values() for index in indexes]


def takeOut(items: list, indexes: set[int]) -> tuple[list, list]:
    """(the other items, those at these indexes), both in their first order."""
    others = [item for index, item in enumerate(items) if index not in indexes]
    taken = [item for index, item in enumerate(items) if index in indexes]
    return others, taken


def heldOutIndexes(dataSet: list[Row], share: float, seed: int) -> set[int]:
    """Evenly spaced rows of the shuffled deck: for a share of 1/3, the 2nd, 5th, 8th and so on."""
    count = round(share * len(dataSet))
    if not 0 < count < len(dataSet):
        raise ValueError(f"a share of {share:.3g} cannot part {len(dataSet)} rows in two")
    deck = shuffleByClass(dataSet, seed)
    step = len(deck) / count
    return {deck[int((place + 0.5) * step)] for place in range(count)}


def holdOut(dataSet: list[Row], share: float = 1 / 3, seed: int = 0) -> tuple[list[Row], list[Row]]:
    """(training rows, held-out rows), where about that share of each class is held out.

    >>> holdOut([["a", "yes"]] * 6 + [["b", "no"]] * 3)[1]
    [['a', 'yes'], ['a', 'yes'], ['b', 'no']]
    """
    return takeOut(dataSet, heldOutIndexes(dataSet, share, seed))


def dealFolds(dataSet: list[Row], k: int, seed: int = 0) -> Iterator[tuple[list[Row], list[Row]]]:
    """(training rows, held-out rows) for each of k folds. Every row is held out once."""
    if not 2 <= k <= len(dataSet):
        raise ValueError(f"the number of folds must be from 2 to {len(dataSet)}, not {k}")
    deck = shuffleByClass(dataSet, seed)
    for fold in range(k):
        yield takeOut(dataSet, set(deck[fold::k]))


# 2. Score its answers, for one class (`kind`) at a time. None stands for 0/0.


def precision(confusion: Confusion, kind: Any) -> float | None:
    """P = TP / (TP + FP): of the rows that were given this class, the share that have it.

    >>> precision(Counter({("yes", "yes"): 3, ("no", "yes"): 1, ("yes", "no"): 2}), "yes")
    0.75
    """
    given = sum(count for (_, predicted), count in confusion.items() if predicted == kind)
    return confusion[kind, kind] / given if given else None


def recall(confusion: Confusion, kind: Any) -> float | None:
    """R = TP / (TP + FN): of the rows that have this class, the share that were given it.

    >>> recall(Counter({("yes", "yes"): 3, ("no", "yes"): 1, ("yes", "no"): 2}), "yes")
    0.6
    """
    having = sum(count for (true, _), count in confusion.items() if true == kind)
    return confusion[kind, kind] / having if having else None


def f1(confusion: Confusion, kind: Any) -> float:
    """F1 = 2 * P * R / (P + R), which comes to 2 * TP / (2 * TP + FP + FN).

    >>> f1(Counter({("yes", "yes"): 3, ("no", "yes"): 1, ("yes", "no"): 1}), "yes")
    0.75
    """
    hits = confusion[kind, kind]  # TP
    involved = sum(count for pair, count in confusion.items() if kind in pair)  # TP + FP + FN
    if involved == 0:
        raise ValueError(f"no row has the class {kind!r}, and none was given it")
    return 2 * hits / (hits + involved)


# 3. Its size, under the names of Machine Learning in Action.


def getNumLeafs(myTree: Any) -> int:
    """The leaves that training rows reached: not None branches, nor Zhou's empty ones.

    >>> getNumLeafs({"f": {"a": "yes", "b": "no", None: "no"}})
    2
    """
    if not isinstance(myTree, dict):
        return 1
    [branches] = myTree.values()  # a node has exactly one key
    return sum(getNumLeafs(branches[answer]) for answer in branches if answer is not None)


def getTreeDepth(myTree: Any) -> int:
    """The most questions on one path."""
    if not isinstance(myTree, dict):
        return 0
    [branches] = myTree.values()
    return 1 + max(getTreeDepth(subtree) for subtree in branches.values())
