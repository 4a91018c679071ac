"""The five rules that Weka's J48 adds to the textbooks' C4.5."""

from math import inf
from typing import NamedTuple

from id3kit.grow import MISSING, Counts, Row, Split, averageGain, contenders, size
from id3kit.learn.noise import exceeds

PRUNING_SLACK = 0.1  # a leaf wins even if its estimated errors are so much higher
IN_WORDS = {
    "sideShare": "each side of a threshold needs a tenth of the known rows per class, up to 25",
    "manyValued": "a category with 0.3 values for each row is left out of the average gain",
    "margin": "a gain within 0.001 of the average competes",
    "leastGain": "a gain of zero stops growth",
    "slack": f"a leaf may cost {PRUNING_SLACK} more",
}


class Rules(NamedTuple):
    """The four rules of growing. Each default turns its rule off."""

    sideShare: float = 0  # of the known weight, which each side of a threshold needs
    manyValued: frozenset[str] = frozenset()  # the features that are left out of the average gain
    margin: float = 0  # by which a gain may fall short of the average
    leastGain: float = -inf


def rulesFor(dataSet: list[Row], labels: list[str], numeric: set[str]) -> Rules:
    *columns, classes = zip(*dataSet)
    manyValued = set()
    for feature, column in zip(labels, columns):
        if feature not in numeric and 10 * len(set(column) - {MISSING}) >= 3 * len(dataSet):
            manyValued.add(feature)
    if manyValued == set(labels):  # or else no gain would be left to average
        manyValued.clear()
    return Rules(0.1 / len(set(classes)), frozenset(manyValued), margin=0.001, leastGain=0)


def leastSide(known: Counts, minLeaf: float, rules: Rules) -> float:
    """The weight that each side of a threshold needs, given the counts of the known rows."""
    return max(minLeaf, min(25, rules.sideShare * size(known)))


def contest(splits: list[Split], rules: Rules) -> tuple[float, list[Split]]:
    """(the average gain, the questions that compete on their gain ratio)."""
    averaged = [split for split in splits if split.question not in rules.manyValued]
    if not averaged:
        return 0, []
    average = averageGain(averaged)
    gaining = [split for split in splits if exceeds(split.gain, rules.leastGain)]
    return average, contenders(gaining, average - rules.margin)


def needsSlack(asLeaf: float, asSubtree: float) -> bool:
    """Whether a leaf that won did so only by the rule of pruning."""
    return exceeds(asLeaf, asSubtree)
