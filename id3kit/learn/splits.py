"""The questions that the keywords allow at a node: grow.findSplits, with options and shortcuts."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, batched, compress
from math import inf, log2
from typing import NamedTuple

from id3kit import grow
from id3kit.grow import MISSING, Counts, Rows, Split, Table, addUp, entropy, gini, size
from id3kit.learn.keywords import Settings
from id3kit.learn.noise import exceeds, reaches
from id3kit.learn.weka import leastSide

CONCAVE = (entropy, gini)  # the impurities for which the shortcuts are known to be safe


class Tally(NamedTuple):
    """One feature at one node."""

    table: Table  # of the rows that have a value
    counts: Counts  # of the same rows
    third: Table  # {'?': counts} where that is a branch of its own, or else {}
    absent: float  # the weight of '?' where it is spread, or else 0


def tallyOf(table: Table, counts: Counts, settings: Settings) -> Tally:
    """From the feature's whole table, and the node's counts."""
    if MISSING not in table:
        return Tally(table, counts, {}, 0)
    known = dict(table)
    lacking = known.pop(MISSING)
    if settings.spread:
        return Tally(known, addUp(known.values()), {}, size(lacking))
    return Tally(known, addUp(known.values()), {MISSING: lacking}, 0)


def twoBigBranches(table: Table, minLeaf: float) -> bool:
    """Whether two branches weigh minLeaf or more. Row numbers fail, with one row in each."""
    return reaches(sorted(map(size, table.values()))[-2], minLeaf)


def cutPenalty(cutCount: int, weight: float) -> float:
    """log2(cuts) / |D|. C4.5 takes it off a gain, since the best of many cuts gains by luck."""
    return log2(cutCount) / weight


def valuesToReach(least: float, ladder: list[Counts]) -> int:
    """How many values, from the start, it takes to weigh that much; or more than there are."""
    weights = enumerate(accumulate(map(size, ladder)), 1)
    return next((taken for taken, weight in weights if reaches(weight, least)), len(ladder) + 1)


def allowedCuts(tally: Tally, settings: Settings) -> tuple[list, list, range]:
    """(the values from the lowest up, the ladder of their counts, the cuts that minLeaf allows).

    Cut k has k values below it.
    """
    values = sorted(tally.table)
    ladder = [tally.table[value] for value in values]
    least = leastSide(tally.counts, settings.minLeaf, settings.rules)
    if not least:
        return values, ladder, range(1, len(ladder))
    highest = len(ladder) - valuesToReach(least, ladder[::-1])
    return values, ladder, range(valuesToReach(least, ladder), highest + 1)


def outsideRuns(ladder: list[Counts], cuts: range) -> list[int]:
    """No cut inside a run of one class is best (Fayyad and Irani, 1992), unless minLeaf ends it."""
    outermost = (cuts[0], cuts[-1]) if len(cuts) < len(ladder) - 1 else ()
    kinds = list(map(tuple, ladder))
    tried = [c for c in cuts if kinds[c] != kinds[c - 1] or len(kinds[c]) > 1 or c in outermost]
    return tried or [cuts[0]]


def askThreshold(feature: str, tally: Tally, settings: Settings) -> tuple[list, int]:
    """([(question, table)] for the best cut if there is one, how many cuts were allowed)."""
    values, ladder, cuts = allowedCuts(tally, settings)
    if len(values) == 1:  # all that it can tell is whether a row has a value
        return [((feature, "<=", values[0]), {True: tally.counts})], 1
    if not cuts:
        return [], 0
    tried = outsideRuns(ladder, cuts) if settings.impurity in CONCAVE else list(cuts)
    runs = {}  # the values between two such cuts, as one
    for low, high in zip([0, *tried], [*tried, len(ladder)]):
        runs[low] = ladder[low] if high == low + 1 else addUp(ladder[low:high])
    candidates = grow.cutsOf(runs, tally.counts)
    best = [next(candidates)]
    for batch in batched(candidates, 100, strict=False):  # all their tables would fill the cache
        best = grow.purest([best[0], *batch], settings.impurity)
    (_, cut), table = best[0]
    return [((feature, "<=", grow.midpoint(values[cut - 1], values[cut])), table)], len(cuts)


def askValues(feature: str, tally: Tally) -> list:
    """CART's (question, table) for each value against the rest."""
    values = list(tally.table)
    if len(values) == 1:  # as for a threshold
        return [((feature, "==", values[0]), {True: tally.counts})]
    if len(values) == 2:  # asking for the second would be the same question
        values.pop()
    return [((feature, "==", v), grow.twoWayTable(tally.table[v], tally.counts)) for v in values]


def featureSplits(
    feature: str, table: Table, counts: Counts, settings: Settings, every: bool
) -> list[Split]:
    """The feature's best question, or with `every` also CART's other ones."""
    tally = tallyOf(table, counts, settings)
    cutCount = 0
    if len(tally.table) + len(tally.third) < 2:
        return []
    if feature in settings.numeric:
        asked, cutCount = askThreshold(feature, tally, settings)
    elif settings.algorithm == "cart":
        asked = askValues(feature, tally)
    else:
        asked = [(feature, table if tally.third else tally.table)]
    if tally.third:
        asked = [(question, sides | tally.third) for question, sides in asked]
    if settings.minLeaf:
        asked = [pair for pair in asked if twoBigBranches(pair[1], settings.minLeaf)]
    if len(asked) > 1 and not every:
        asked = grow.purest(asked, settings.impurity)[:1]
    splits = []
    for question, sides in asked:
        gain = grow.gain(sides, tally.absent, settings.impurity)
        if settings.thresholdPenalty and cutCount:
            gain -= cutPenalty(cutCount, size(counts))
            if not exceeds(gain, 0):
                continue
        splits.append(Split(question, sides, gain, tally.absent))
    return splits


def tablesOf(rows: Rows, labels: list[str], numeric: set[str]) -> Iterator[tuple[str, Table]]:
    """(feature, its valueTable) for each feature that has more than one value here."""
    dataSet, weights = zip(*rows)
    *columns, classes = zip(*dataSet)  # zip turns rows into columns
    masks = {}  # for many whole rows of a few classes: which rows have each class
    if len(rows) > 100 and weights.count(1) == len(rows) and len(set(classes)) <= 4:
        masks = {kind: [each == kind for each in classes] for kind in dict.fromkeys(classes)}
    for axis, (feature, column) in enumerate(zip(labels, columns)):
        if column.count(column[0]) == len(column):
            continue
        if masks and len(set(column[:100])) < 60:
            yield feature, countedTable(column, masks, ordered=feature not in numeric)
        else:
            yield feature, grow.valueTable(rows, axis)


def countedTable(column: tuple, masks: dict, ordered: bool) -> Table:
    """Equal (value, class) pairs are as one row of that weight, and Counter is quick at them."""
    rows: list = []
    for kind, mask in masks.items():
        rows += [((value, kind), n) for value, n in Counter(compress(column, mask)).items()]
    table = grow.valueTable(rows, 0)
    if ordered:  # as the values are first seen; a few are soon found by looking
        values = sorted(table, key=column.index) if len(table) < 100 else dict.fromkeys(column)
        return {value: table[value] for value in values}
    return table


def allowedSplits(rows: Rows, labels: list[str], settings: Settings, every: bool) -> list[Split]:
    """From the leftmost column on. Unless `every` one is wanted, those that cannot win are left."""
    impurity = settings.impurity
    highest = -inf
    splits: list[Split] = []
    counts: Counts = {}
    byGain = not every and settings.algorithm != "c45"
    for feature, table in tablesOf(rows, labels, settings.numeric):
        counts = counts or addUp(table.values())
        twoWay = feature in settings.numeric or settings.algorithm == "cart"
        # Two branches gain no more than one for each value would. Even that may lose.
        worthAsking = byGain and twoWay and impurity in CONCAVE and 2 < len(table) < len(rows) / 2
        if worthAsking and not reaches(grow.gain(table, 0, impurity), highest):
            continue
        for split in featureSplits(feature, table, counts, settings, every):
            splits.append(split)
            highest = max(highest, split.gain)
        if byGain and reaches(highest, impurity(counts.values())):  # nothing is left to gain
            break
    return splits
