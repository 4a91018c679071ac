"""From the keywords of growTree to its settings: defaults filled in, and values checked."""

from collections.abc import Collection
from math import inf
from typing import Any, NamedTuple

from id3kit.grow import MISSING, Impurity, Row, checkRows, entropy, errorRate, gini
from id3kit.learn.checks import checkChoice, checkClassesKnown, checkNotMeasured
from id3kit.learn.codes import isNumeric
from id3kit.learn.weka import Rules, rulesFor

IMPURITIES = {"entropy": entropy, "gini": gini, "error": errorRate}
ALGORITHMS = {"id3": entropy, "c45": entropy, "cart": gini}  # each with its own impurity
J48: dict[str, Any] = dict(
    algorithm="c45", minLeaf=2, thresholdPenalty=True, missing="spread", wekaRules=True
)


class Keywords(NamedTuple):
    """What was asked for. growTree says what each means."""

    algorithm: str = "id3"
    impurity: str | Impurity | None = None
    numeric: Collection[str] | None = None
    missing: str | None = None
    maxDepth: int | None = None
    minRows: float | None = None
    minGain: float | None = None
    minLeaf: float | None = None
    thresholdPenalty: bool = False
    wekaRules: bool = False


class Settings(NamedTuple):
    """What that comes to for one table. A limit that was not given is one that never applies."""

    algorithm: str
    impurity: Impurity
    numeric: set[str]
    spread: bool
    maxDepth: float
    minRows: float
    minGain: float
    minLeaf: float
    thresholdPenalty: bool
    rules: Rules


def settle(dataSet: list[Row], labels: list[str], keywords: Keywords) -> Settings:
    checkRows(dataSet, labels)
    checkClassesKnown(dataSet)
    checkNotMeasured(dataSet)
    missing = keywords.missing or defaultMissing(keywords.algorithm, dataSet)
    checkChoice("missing", missing, ("value", "spread"))
    for limit in (keywords.maxDepth, keywords.minRows, keywords.minGain, keywords.minLeaf):
        if limit is not None and not 0 <= limit < inf:
            raise ValueError(f"a limit on depth, rows or gain must be 0 or more, not {limit}")
    numeric = numericFeatures(dataSet, labels, keywords.numeric)
    return Settings(
        algorithm=keywords.algorithm,
        impurity=impurityOf(keywords.algorithm, keywords.impurity),
        numeric=numeric,
        spread=missing == "spread",
        maxDepth=inf if keywords.maxDepth is None else keywords.maxDepth,
        minRows=keywords.minRows or 0,
        minGain=-inf if keywords.minGain is None else keywords.minGain,
        minLeaf=keywords.minLeaf or 0,
        thresholdPenalty=keywords.thresholdPenalty,
        rules=rulesFor(dataSet, labels, numeric) if keywords.wekaRules else Rules(),
    )


def defaultMissing(algorithm: str | None, dataSet: list[Row]) -> str:
    """C4.5 never gives '?' a branch. Spreading also merges leaves, so it waits for a gap."""
    return "spread" if algorithm == "c45" and hasGaps(dataSet) else "value"


def hasGaps(dataSet: list[Row]) -> bool:
    return any(MISSING in row for row in dataSet)


def impurityOf(algorithm: str, given: str | Impurity | None) -> Impurity:
    """The function for an impurity's name; if none is given, the algorithm's own."""
    checkChoice("algorithm (for J48, see growJ48)", algorithm, ALGORITHMS)
    impurity = given or ALGORITHMS[algorithm]
    if not callable(impurity):
        checkChoice("impurity", impurity, IMPURITIES)
        return IMPURITIES[impurity]
    if impurity([1]) != 0:
        raise ValueError("an impurity must be 0 for rows of one class")
    return impurity


def numericFeatures(dataSet: list[Row], labels: list[str], given: Collection | None) -> set[str]:
    columns = dict(zip(labels, zip(*dataSet)))
    if given is None:
        return {label for label, column in columns.items() if isNumeric(column)}
    for label in given:
        checkChoice("a numeric feature", label, columns)
        if any(isinstance(value, str) for value in set(columns[label]) - {MISSING}):
            raise ValueError(f"{label} cannot be numeric: it holds text")
    return set(given)
