"""C4.5, CART, thresholds, weights and limits, as one hook into trees.createTree."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from typing import Any, NamedTuple

from id3kit.read.cells import MISSING, areCodes
from id3kit.splits import Split, classWeights, findSplits, gainRatio, gini, partition, withWeights
from id3kit.words import listing, plural
from trees import checkDataSet, createTree, entropy, winners

DEPTH_LIMIT = 200  # pickle and the drawing recurse, and must survive whatever is grown
IMPURITIES = {"entropy": entropy, "gini": gini}
ALGORITHMS = {"id3": entropy, "c45": entropy, "cart": gini}  # each with its own impurity


class Growing(NamedTuple):
    """The command's growing options, and the features to cut at a threshold."""

    algorithm: str = "id3"
    impurity: Any = None  # a name in IMPURITIES, or a function of class counts
    missing: str = "value"
    maxDepth: int | None = None
    minRows: float | None = None
    minGain: float | None = None
    numeric: Any = None


class Choice(NamedTuple):
    splits: list[Split]  # all that were weighed
    best: list[Split]  # the winner, then those that tie with it
    stop: str = ""  # why the node is a leaf, if it is


def growTree(dataSet: list, labels: list, **options: Any) -> Any:
    """A tree with None branches. The options are the fields of Growing."""
    growing = settle(dataSet, labels, options)
    # Plain ID3 asks a feature once on a path, so it needs the depth check only on a wide table.
    if growing == Growing(impurity=entropy, numeric=set()) and len(labels) <= DEPTH_LIMIT:
        return createTree(dataSet, labels, fallback=True)

    def choose(rows: list, names: list, depth: int) -> tuple:
        """(the column to split on or -1, the majority, and the rows and names to go on with)."""
        rows = rows if depth else withWeights(rows)
        majority = winners(classWeights(rows))[0]
        choice = chooseSplit(rows, names, depth, growing)
        if choice.stop:
            return -1, majority, rows, names
        if depth == DEPTH_LIMIT:
            raise ValueError(f"the tree passes the limit of {depth} levels: set --max-depth")
        best = choice.best[0]
        if growing.missing == "value" and not isinstance(best.question, tuple):
            return best.axis, majority, rows, names  # the column's own values are the answers
        groups = partition(rows, best.axis, best.question, growing.missing == "spread")
        # Each row's answer goes in front, as one more column for createTree to split on and drop.
        answered = [[side, *row] for side, group in groups.items() for row in group]
        return 0, majority, answered, [best.question, *names]

    return createTree(dataSet, labels, fallback=True, choose=choose)


def settle(dataSet: list, labels: list, options: dict) -> Growing:
    """Check the rows and the options, and work out those that were left open."""
    checkDataSet(dataSet, labels)
    growing = Growing(**options)
    checkChoice("algorithm", growing.algorithm, ALGORITHMS)
    checkChoice("missing", growing.missing, ("value", "spread"))
    for limit in (growing.maxDepth, growing.minRows, growing.minGain):
        if limit is not None and not 0 <= limit < float("inf"):
            raise ValueError(f"a limit on depth, rows or gain must be 0 or more, not {limit}")
    impurity = growing.impurity or ALGORITHMS[growing.algorithm]
    if not callable(impurity):
        checkChoice("impurity", impurity, IMPURITIES)
        impurity = IMPURITIES[impurity]
    if impurity([1]) != 0:
        raise ValueError("an impurity must be 0 for rows of one class")
    numeric = growing.numeric
    if numeric is None:
        numeric = [label for label, column in zip(labels, zip(*dataSet)) if isNumeric(column)]
    for label in numeric:
        checkChoice("a numeric feature", label, labels)
        axis = labels.index(label)
        if any(isinstance(row[axis], str) and row[axis] != MISSING for row in dataSet):
            raise ValueError(f"{label} cannot be numeric: it holds text")
    return growing._replace(impurity=impurity, numeric=set(numeric))


def checkChoice(what: str, value: object, allowed: Collection) -> None:
    if value not in allowed:
        raise ValueError(f"{what} must be one of {listing(allowed)}, not {value!r}")


def isNumeric(column: tuple) -> bool:
    """Floats are measurements, and so are integers that the reader would not take for codes."""
    values = Counter(value for value in column if value != MISSING)
    if not all(isinstance(value, (int, float)) for value in values):
        return False
    return any(isinstance(value, float) for value in column) or not areCodes(values)


def exceeds(number: float, other: float) -> bool:
    """number > other, by more than rounding noise."""
    return winners({False: other, True: number})[0]


def averageGain(splits: list[Split]) -> float:
    return sum(split.gain for split in splits) / len(splits)


def contenders(splits: list[Split]) -> list[Split]:
    """C4.5 compares gain ratios only among the splits with at least the average gain."""
    average = averageGain(splits)
    return [split for split in splits if not exceeds(average, split.gain)]


def chooseSplit(rows: list, labels: list, depth: int, growing: Growing) -> Choice:
    """What a node with rows of several classes does. Both growing and --explain ask here."""
    weight = sum(row[-2] for row in rows)
    if growing.maxDepth is not None and depth >= growing.maxDepth:
        return Choice([], [], f"--max-depth allows {plural(depth, 'question')} on a path")
    if growing.minRows is not None and exceeds(growing.minRows, weight):
        return Choice([], [], f"it has fewer rows than --min-rows {growing.minRows}")
    if exceeds(1, weight):
        return Choice([], [], "its rows weigh less than 1")
    splits = findSplits(rows, labels, growing)
    if not splits:
        return Choice([], [], "no feature tells its rows apart")
    c45 = growing.algorithm == "c45"
    rivals = contenders(splits) if c45 else splits
    scores = {index: gainRatio(split) if c45 else split.gain for index, split in enumerate(rivals)}
    best = [rivals[index] for index in winners(scores)]
    if growing.minGain is not None and not exceeds(best[0].gain, growing.minGain):
        return Choice(
            splits, best, f"the best split gains no more than --min-gain {growing.minGain}"
        )
    return Choice(splits, best)
