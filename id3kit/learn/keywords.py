"""The keywords of growTree, with their defaults filled in and their values checked."""

from collections.abc import Callable
from math import inf
from typing import Any, NamedTuple

from id3kit.grow import MISSING, checkRows, entropy, errorRate, gini
from id3kit.learn.checks import checkChoice, checkClassesKnown, checkNotMeasured
from id3kit.learn.codes import isNumeric
from id3kit.learn.weka import Rules, rulesFor

IMPURITIES = {"entropy": entropy, "gini": gini, "error": errorRate}
ALGORITHMS = {"id3": entropy, "c45": entropy, "cart": gini}  # each with its own impurity
J48 = dict(algorithm="c45", minLeaf=2, thresholdPenalty=True, missing="spread", wekaRules=True)


class Options(NamedTuple):
    """The keywords of growTree."""

    algorithm: str = "id3"  # or 'c45' or 'cart'
    impurity: Any = None  # a name in IMPURITIES, or a function; by default the algorithm's own
    numeric: Any = None  # the features to cut at a threshold; by default, see isNumeric
    missing: str = "value"  # '?' is a value like any other; or 'spread' its rows over the branches
    maxDepth: int | None = None  # at most so many questions on a path
    minRows: float | None = None  # split only a node of this weight or more
    minGain: float | None = None  # split only for a gain above this
    minLeaf: float | None = None  # ask only what gives two branches of this weight or more
    thresholdPenalty: bool = False  # a threshold pays for having been picked from many
    wekaRules: Any = False  # J48's own rules of growing, which are in weka.py


def impurityOf(algorithm: str, given: Any) -> Callable:
    """The function for an impurity's name; if none is given, the algorithm's own."""
    checkChoice("algorithm (for J48, see growJ48)", algorithm, ALGORITHMS)
    impurity = given or ALGORITHMS[algorithm]
    if not callable(impurity):
        checkChoice("impurity", impurity, IMPURITIES)
        impurity = IMPURITIES[impurity]
    if impurity([1]) != 0:
        raise ValueError("an impurity must be 0 for rows of one class")
    return impurity


def settleOptions(dataSet: list, labels: list, given: dict) -> Options:
    """The options, with the impurity as a function, `numeric` as a set, and wekaRules as Rules."""
    checkRows(dataSet, labels)
    checkClassesKnown(dataSet)
    checkNotMeasured(dataSet)
    for keyword in given:
        checkChoice("a keyword", keyword, Options._fields)
    options = Options(**given)
    checkChoice("missing", options.missing, ("value", "spread"))
    for limit in (options.maxDepth, options.minRows, options.minGain, options.minLeaf):
        if limit is not None and not 0 <= limit < inf:
            raise ValueError(f"a limit on depth, rows or gain must be 0 or more, not {limit}")
    impurity = impurityOf(options.algorithm, options.impurity)
    numeric = options.numeric
    if numeric is None:
        numeric = [label for label, column in zip(labels, zip(*dataSet)) if isNumeric(column)]
    axes = {label: axis for axis, label in enumerate(labels)}
    for label in numeric:
        checkChoice("a numeric feature", label, axes)
        values = {row[axes[label]] for row in dataSet} - {MISSING}
        if any(isinstance(value, str) for value in values):
            raise ValueError(f"{label} cannot be numeric: it holds text")
    rules = rulesFor(dataSet, labels, set(numeric)) if options.wekaRules else Rules()
    return options._replace(impurity=impurity, numeric=set(numeric), wekaRules=rules)
