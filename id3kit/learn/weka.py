"""The five rules that Weka's J48 adds to the textbooks' C4.5."""

from math import inf
from typing import NamedTuple

from id3kit.grow import MISSING, NOISE, Split, averageGain, contenders, size

PRUNING_SLACK = 0.1  # a leaf wins even if its estimated errors are so much higher
IN_WORDS = {
    "sideShare": "each side of a threshold needs a tenth of the known rows per class, up to 25",
    "manyValued": "a category with 0.3 values for each row is left out of the average gain",
    "margin": "a gain within 0.001 of the average competes",
    "leastGain": "a gain of zero stops growth",
}


class Rules(NamedTuple):
    """The four rules of growing. Each default turns its rule off."""

    sideShare: float = 0  # of the known weight, which each side of a threshold needs
    manyValued: frozenset = frozenset()  # the features that are left out of the average gain
    margin: float = 0  # by which a gain may fall short of the average
    leastGain: float = -inf


def rulesFor(dataSet: list, labels: list, numeric: set) -> Rules:
    *columns, classes = zip(*dataSet)
    valueCounts = {f: len(set(c) - {MISSING}) for f, c in zip(labels, columns) if f not in numeric}
    many = frozenset(f for f, count in valueCounts.items() if 10 * count >= 3 * len(dataSet))
    return Rules(0.1 / len(set(classes)), many if many != {*labels} else frozenset(), 0.001, NOISE)


def leastSide(known: dict, minLeaf: float | None, rules: Rules) -> float:
    """The weight that each side of a threshold needs, given the counts of the known rows."""
    return max(minLeaf or 0, min(25, rules.sideShare * size(known)))


def contest(splits: list[Split], rules: Rules) -> tuple[float, list[Split]]:
    """(the average gain, the questions that compete on their gain ratio)."""
    averaged = [split for split in splits if split.question not in rules.manyValued]
    average = averageGain(averaged)
    gaining = [split for split in splits if averaged and split.gain > rules.leastGain]
    return average, contenders(gaining, average - rules.margin)
