"""CART's regression tree (Li Hang, algorithm 5.5), where a leaf is a number. This file works alone.

Every cell is a number. The tree has the shape of grow.py's, so printTree and drawTree show it.
"""

from decimal import Decimal
from math import inf, isfinite
from numbers import Real
from typing import Any

type Row = list[Any]  # the value of each feature and, last, the target y
type Tree = Any  # a mean, or {(feature, '<=', x): {True: tree, False: tree}}


def runningErrors(targets: list[float]) -> list[float]:
    """The squared error, sum of (y - mean)^2, of the first target, of the first two, and so on.

    Li Hang adds up that sum afresh for each cut. One pass gives the same, as one more y adds
    (y - the old mean) * (y - the new mean) to it (Welford, 1962).

    >>> runningErrors([1, 3, 5])  # the last is (1 - 3)^2 + (3 - 3)^2 + (5 - 3)^2
    [0.0, 2.0, 8.0]
    """
    mean = error = 0.0
    running = []
    for count, y in enumerate(targets, 1):
        newMean = mean + (y - mean) / count
        error += (y - mean) * (y - newMean)
        mean = newMean
        running.append(error)
    return running


def cutLosses(dataSet: list[Row], axis: int, minLeaf: int = 1) -> dict[float, float]:
    """{s: m(s)}: the squared error of the rows with a value up to s, plus that of the others.

    >>> cutLosses([[1, 10], [2, 12], [3, 20]], 0)
    {1: 32.0, 2: 2.0}
    """
    rows = sorted(dataSet, key=lambda row: row[axis])
    values = [row[axis] for row in rows]
    targets = [row[-1] for row in rows]
    below = runningErrors(targets)  # below[i] is for row i and those before it
    above = runningErrors(targets[::-1])[::-1]  # above[i] is for row i and those after it
    losses = {}
    for place in range(minLeaf, len(rows) - minLeaf + 1):
        if values[place - 1] < values[place]:  # equal values cannot be parted
            losses[values[place - 1]] = below[place - 1] + above[place]
    return losses


def halfway(low: float, high: float) -> float:
    """The threshold between two values as one would write it: 0.15, not 0.15000000000000002."""
    middle = float((Decimal(str(low)) + Decimal(str(high))) / 2)
    return middle if low <= middle < high else low  # two floats may have none between them


def growRegression(
    dataSet: list[Row], labels: list[str], maxDepth: float, minLeaf: int, depth: int = 0
) -> Tree:
    """Cut where the loss is least, and do the same on each side. A leaf is its rows' mean."""
    targets = [row[-1] for row in dataSet]
    least, best = inf, None
    if depth < maxDepth and len(set(targets)) > 1:
        for axis in range(len(labels)):
            for low, loss in cutLosses(dataSet, axis, minLeaf).items():
                if loss < least * (1 - 1e-12):  # a tie goes to the first, whatever the rounding
                    least, best = loss, (axis, low)
    if best is None:
        return float(sum(targets) / len(targets))
    if depth == 200:  # Python's recursion has a limit too
        raise ValueError("the tree passes the limit of 200 levels: set maxDepth")
    axis, low = best
    high = min(row[axis] for row in dataSet if row[axis] > low)
    branches = {}
    for answer in (True, False):
        side = [row for row in dataSet if (row[axis] <= low) == answer]
        branches[answer] = growRegression(side, labels, maxDepth, minLeaf, depth + 1)
    return {(labels[axis], "<=", halfway(low, high)): branches}


def regressionTree(
    dataSet: list[Row], labels: list[str], maxDepth: float = inf, minLeaf: int = 1
) -> Tree:
    """The least-squares tree, with at least minLeaf rows in each leaf.

    >>> regressionTree([[1, 10], [2, 12], [3, 20]], ["x"], maxDepth=1)
    {('x', '<=', 2.5): {True: 11.0, False: 20.0}}
    """
    if len(dataSet) == 0 or minLeaf < 1 or len(set(labels)) < len(labels):
        raise ValueError("it takes some rows, labels that differ, and a minLeaf of 1 or more")
    for row in dataSet:
        checkNumbers(row, len(labels) + 1)
    return growRegression(dataSet, labels, maxDepth, minLeaf)


def predict(tree: Tree, labels: list[str], row: Row) -> float:
    """The mean of the leaf that the row reaches."""
    checkNumbers(row[: len(labels)], len(labels))
    while isinstance(tree, dict):
        [(question, branches)] = tree.items()  # a node has exactly one key
        feature, _, threshold = question
        tree = branches[row[labels.index(feature)] <= threshold]
    return tree


def checkNumbers(cells: Row, count: int) -> None:
    """Refuse what would quietly give a wrong mean. A category must be coded as 0 or 1."""
    if len(cells) != count or not all(isinstance(x, Real) and isfinite(x) for x in cells):
        raise ValueError(f"{cells!r} must be {count} numbers: leave out text, '?', NaN and inf")
