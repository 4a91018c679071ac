"""Whether the library's arguments go together: a tree with its rows, and a keyword's value."""

import os
import warnings
from collections import Counter
from collections.abc import Collection
from numbers import Real

from id3kit.grow import MISSING, Row, Tree, checkRows
from id3kit.learn.codes import mostlyDifferent, tooFine
from id3kit.learn.shape import askedValues, holdsMajority, subtrees
from id3kit.read.cells import isNumber
from id3kit.read.header import countsUp


def checkChoice(what: str, value: object, allowed: Collection) -> None:
    if value not in allowed:
        raise ValueError(f"{what} must be one of {', '.join(map(str, allowed))}, not {value!r}")


def checkClassesKnown(dataSet: list[Row]) -> None:
    if any(row[-1] == MISSING for row in dataSet):
        fix = "dataSet = [row for row in dataSet if row[-1] != '?']"
        raise ValueError(f"'?' is no class: leave such rows out, with {fix}")


def checkNotMeasured(dataSet: list[Row]) -> None:
    """Whole numbers and text are always classes, however rare, so that no fold is refused."""
    classes = Counter(row[-1] for row in dataSet)
    fractions = all(isinstance(kind, Real) for kind in classes) and any(k % 1 for k in classes)
    if fractions and tooFine(classes):
        cause = "the class looks like a measurement (for regression, see id3kit/regress.py)"
        fix = "dataSet = [[*row[:-1], str(row[-1])] for row in dataSet]"
        raise ValueError(f"{cause}: put the class last, or keep these as classes with {fix}")


def warnOfNumbersAsText(dataSet: list[Row], labels: list[str]) -> None:
    """pandas reads a whole column as text for the sake of one '?'."""
    for label, column in zip(labels, zip(*dataSet)):
        texts = {value: count for value, count in Counter(column).items() if isinstance(value, str)}
        numbers = Counter({text: count for text, count in texts.items() if isNumber(text)})
        many = len(numbers) > 10 or mostlyDifferent(numbers)
        if many and len(numbers) > len(texts) / 2 and not countsUp(list(map(str, column))):
            cause = (
                f"{label} holds {len(numbers)} different numbers as text, and each gets a branch"
            )
            fix = "make them floats, or pass numeric=[...] without it if they are categories"
            warnings.warn(f"{cause}: {fix}", skip_file_prefixes=(os.path.dirname(__file__),))


def checkLikeTraining(tree: Tree, dataSet: list[Row], labels: list[str]) -> None:
    """Refuse a column of 10 where the tree has '10', or the reverse: no branch would match."""
    checkRows(dataSet, labels)
    checkClassesKnown(dataSet)
    asked = askedValues(tree)
    if lacking := asked.keys() - set(labels):
        raise ValueError(f"the label {lacking.pop()!r} is missing, and the tree asks it")
    for axis, feature in enumerate(labels):
        inTree = numberForms(asked.get(feature, ()))
        if not inTree:
            continue
        inRows = numberForms({row[axis] for row in dataSet})
        if inRows and inRows.isdisjoint(inTree):
            cause = f"{feature} has {inRows.pop()} in these rows, but {inTree.pop()} in the tree"
            fix = "read them as the training rows, with readTable(file, like=(dataSet, labels))"
            raise ValueError(f"{cause}: {fix}")


def checkPrunable(tree: Tree, dataSet: list[Row], labels: list[str]) -> None:
    checkLikeTraining(tree, dataSet, labels)
    if not all(map(holdsMajority, subtrees(tree))):
        raise ValueError("pruning needs each node's majority: give createTree fallback=True")


def numberForms(values: Collection) -> set:
    """How the numbers among these values are held: as numbers, or as text."""
    # float is only there as it is quicker to test
    forms = {"numbers" for value in values if isinstance(value, (float, Real))}
    texts = (value.lstrip("-").replace(".", "", 1) for value in values if isinstance(value, str))
    return forms | {"digits as text" for text in texts if text.isdigit()}
