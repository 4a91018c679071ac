"""How often a tree is right, and how large it is. It needs trees.py, grow.py and prune.py."""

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
    folds: tuple = ()  # in cross-validation, the Score of each fold


def scoreTree(tree: Any, testSet: list, labels: list) -> Score:
    """The baseline guesses the training majority or, with no None branch, the test set's.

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


def shuffleByClass(dataSet: list, seed: int) -> list:
    """Row indexes, shuffled, and class by class. Rows taken at even steps are then stratified."""
    byClass: dict = {}
    for index in random.Random(seed).sample(range(len(dataSet)), len(dataSet)):
        byClass.setdefault(dataSet[index][-1], []).append(index)
    return [index for indexes in byClass.values() for index in indexes]


def takeOut(dataSet: list, indexes: set) -> tuple:
    """(the other rows, the rows at these indexes), both in their first order."""
    training = [row for index, row in enumerate(dataSet) if index not in indexes]
    return training, [dataSet[index] for index in sorted(indexes)]


def holdOut(dataSet: list, share: float = 1 / 3, seed: int = 0) -> tuple:
    """(training rows, held-out rows), where about that share of each class is held out.

    >>> training, heldOut = holdOut([["a", "yes"]] * 6 + [["b", "no"]] * 3)
    >>> heldOut
    [['a', 'yes'], ['a', 'yes'], ['b', 'no']]
    """
    checkDataSet(dataSet)
    count = round(share * len(dataSet))
    if not 0 < count < len(dataSet):
        raise ValueError(f"a share of {share:.3g} cannot part {len(dataSet)} rows in two")
    deck = shuffleByClass(dataSet, seed)
    step = len(deck) / count
    middles = [int((place + 0.5) * step) for place in range(count)]  # of `count` equal stretches
    return takeOut(dataSet, {deck[middle] for middle in middles})


def dealFolds(dataSet: list, k: int, seed: int = 0) -> Iterator:
    """(training rows, held-out rows) for each of k folds. Every row is held out once."""
    if not 2 <= k <= len(dataSet):
        raise ValueError(f"the number of folds must be from 2 to {len(dataSet)}, not {k}")
    deck = shuffleByClass(dataSet, seed)
    for fold in range(k):
        yield takeOut(dataSet, set(deck[fold::k]))


def crossValidate(
    dataSet: list, labels: list, k: int, learn: Callable = growTree, seed: int = 0
) -> Score:
    """Test each row once, on the tree that learn(rows, labels) grows from the other folds.

    >>> crossValidate([["a", "yes"], ["b", "no"]] * 3, ["f"], 3).right
    6
    """
    checkDataSet(dataSet, labels)
    scores = []
    for training, heldOut in dealFolds(dataSet, k, seed):
        scores.append(scoreTree(learn(training, labels), heldOut, labels))
    right = sum(score.right for score in scores)
    baseline = sum(score.baseline for score in scores)
    confusion: Counter = sum((score.confusion for score in scores), Counter())
    return Score(right, len(dataSet), baseline, confusion, tuple(scores))


def getNumLeafs(myTree: Any) -> int:
    """The number of leaves, not counting None branches.

    >>> getNumLeafs({"f": {"a": "yes", "b": "no", None: "no"}})
    2
    """
    if not isinstance(myTree, dict):
        return 1
    [branches] = myTree.values()
    return sum(getNumLeafs(branches[answer]) for answer in branches if answer is not None)


def getTreeDepth(myTree: Any) -> int:
    """The most questions on one path.

    >>> getTreeDepth({"f": {"a": "yes", "b": "no"}})
    1
    """
    if not isinstance(myTree, dict):
        return 0
    [branches] = myTree.values()
    return 1 + max(getTreeDepth(subtree) for subtree in branches.values())
