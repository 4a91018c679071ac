"""The middle of a node's working: every question that it could ask, with its figures."""

from typing import NamedTuple

from id3kit import grow
from id3kit.grow import Impurity, Rows, Split, featureOf, size
from id3kit.learn.keywords import Settings
from id3kit.learn.shape import Known
from id3kit.learn.splits import Tally, allowedCuts, cutPenalty, tallyOf
from id3kit.learn.weka import leastSide
from id3kit.prune import byAnswer
from id3kit.show.layout import Box, branchText
from id3kit.words import align, decimals, listing, showCounts, showNumber, showValue, showWeight


class Sheet(NamedTuple):
    """What the working of a node needs."""

    labels: list[str]
    settings: Settings
    known: Known  # the values of each feature
    listed: bool  # whether the table is short enough to list its rows and its thresholds
    rows: Rows  # the node's (row, weight) pairs. A listed row has its number just before its class.


def showRows(rows: Rows) -> str:
    """'{1, 2, 8 (0.467)}', for listed rows."""
    names = [row[-2] + ("" if w == 1 else f" ({showWeight(w)})") for row, w in rows]
    return "{" + ", ".join(names) + "}"


def impurityName(settings: Settings) -> str:
    names: dict[Impurity, str] = {
        grow.entropy: "entropy",
        grow.gini: "Gini",
        grow.errorRate: "error",
    }
    return names.get(settings.impurity, "impurity")


def tallyAt(box: Box, feature: str, sheet: Sheet) -> Tally:
    table = grow.valueTable(sheet.rows, sheet.labels.index(feature))
    return tallyOf(table, box.node.counts, sheet.settings)


def cutsAt(tally: Tally, settings: Settings) -> list:
    """((low, high), table) for every cut that is allowed."""
    _, _, cuts = allowedCuts(tally, settings)
    return [cut for k, cut in enumerate(grow.cutsOf(tally.table, tally.counts), 1) if k in cuts]


def candidateLines(box: Box, splits: list[Split], sheet: Sheet) -> list[str]:
    lines = thresholdsTable(box, sheet) if sheet.listed else []
    lines += splitsTable(box, splits, sheet) if splits else []
    asked = {featureOf(split.question) for split in splits}
    reasons: dict[str, list] = {}
    for feature in sheet.labels:
        if feature not in asked:
            reasons.setdefault(whyLeftOut(box, feature, sheet), []).append(feature)
    return lines + [f"  Left out, with {why}: {listing(names)}." for why, names in reasons.items()]


def whyLeftOut(box: Box, feature: str, sheet: Sheet) -> str:
    settings = sheet.settings
    tally = tallyAt(box, feature, sheet)
    if len(tally.table) + len(tally.third) < 2:
        return "one value here"
    if (
        settings.thresholdPenalty
        and feature in settings.numeric
        and allowedCuts(tally, settings)[2]
    ):
        return "no gain above the penalty"
    least = settings.minLeaf
    if feature in settings.numeric:
        least = leastSide(tally.counts, settings.minLeaf, settings.rules)
    return f"no two branches of {showWeight(least)} rows or more"


def thresholdsTable(box: Box, sheet: Sheet) -> list[str]:
    impurity = sheet.settings.impurity
    rows = []
    for feature in sheet.labels:
        if feature not in sheet.settings.numeric:
            continue
        name = showValue(feature)
        tally = tallyAt(box, feature, sheet)
        for (low, high), sides in cutsAt(tally, sheet.settings):
            table = sides | tally.third
            figures = grow.remainder(table, impurity), grow.gain(table, tally.absent, impurity)
            rows.append([name, showNumber(grow.midpoint(low, high)), *map(decimals, figures)])
            name = ""
    return align([["feature", "threshold", "weighted", "gain"], *rows], left=[0]) if rows else []


def figuresOf(box: Box, split: Split, sheet: Sheet) -> dict[str, str]:
    """A question's own figures, by their headings."""
    settings = sheet.settings
    weight = size(box.counts)
    feature = featureOf(split.question)
    figures = {"weighted": decimals(grow.remainder(split.table, settings.impurity))}
    if settings.spread:
        before = settings.impurity(grow.addUp(split.table.values()).values())
        figures["known"] = f"{showWeight(weight - split.absent)}/{showWeight(weight)}"
        figures[f"{impurityName(settings)} before"] = decimals(before)
    if settings.thresholdPenalty and settings.numeric:
        numeric = feature in settings.numeric
        cuts = allowedCuts(tallyAt(box, feature, sheet), settings)[2] if numeric else ()
        figures["penalty"] = decimals(cutPenalty(len(cuts), weight)) if cuts else ""
    figures["gain"] = decimals(split.gain)
    if settings.algorithm == "c45":
        figures["split info"] = decimals(grow.intrinsicValue(split))
        figures["gain ratio"] = decimals(grow.gainRatio(split))
    return figures


def splitsTable(box: Box, splits: list[Split], sheet: Sheet) -> list[str]:
    """A row for each branch of each question. The question's own figures are on its first."""
    weight = size(box.counts)
    rows: list[list[str]] = []
    for split in splits:
        name = showValue(featureOf(split.question))
        figures = figuresOf(box, split, sheet)
        results = list(figures.values())
        listed = sheet.rows if sheet.listed else []
        groups = byAnswer(listed, sheet.labels, split.question, split.table)
        for side, counts in split.table.items():
            branch = branchText(split.question, side, sheet.known)
            classes = showCounts({kind: counts[kind] for kind in box.counts if kind in counts})
            share = f"{showWeight(size(counts))}/{showWeight(weight - split.absent)}"
            impurity = decimals(sheet.settings.impurity(counts.values()))
            subset = showRows(groups[side]) if listed else ""
            rows.append([name, branch, classes, share, impurity, *results, subset])
            name = ""
            results = [""] * len(results)
    heading = ["feature", "branch", "classes", "share", impurityName(sheet.settings), *figures]
    return align([[*heading, "rows" if listed else ""], *rows], left=[0, 1, 2, len(heading)])
