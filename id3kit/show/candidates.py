"""The middle of a node's working: every question that it could ask, with its figures."""

from __future__ import annotations

from typing import Any, NamedTuple

from id3kit import grow
from id3kit.grow import MISSING, Options, Split, featureOf
from id3kit.show.layout import Box, branchText
from id3kit.words import (
    align,
    decimals,
    listing,
    showCounts,
    showNumber,
    showRows,
    showValue,
    showWeight,
)


class Sheet(NamedTuple):
    """What the working of every node needs."""

    features: dict  # {feature: its column}
    options: Options
    known: dict  # the values of each feature
    rowNames: dict  # by the id of a row; empty if the table is too long to list


def impurityName(options: Options) -> str:
    names = {grow.entropy: "entropy", grow.gini: "Gini", grow.errorRate: "error"}
    return names.get(options.impurity, "impurity")


def cutsAt(box: Box, feature: Any, sheet: Sheet) -> tuple[list, list, range]:
    """A numeric feature's values in order, the counts of each, and the cuts that are allowed."""
    axis = sheet.features[feature]
    table = grow.weightTable(*zip(*[(row[axis], row[-1], weight) for row, weight in box.node.rows]))
    values, ladder = grow.ladderOf(table)
    return values, ladder, grow.allowedCuts(ladder, sheet.options.minLeaf)


def candidateLines(box: Box, splits: list[Split], sheet: Sheet) -> list[str]:
    lines = thresholdsTable(box, sheet) if sheet.rowNames else []
    lines += splitsTable(box, splits, sheet) if splits else []
    asked = {featureOf(split.question) for split in splits}
    ignored = {MISSING} if sheet.options.missing == "spread" else set()
    reasons: dict[str, list] = {}
    for feature, axis in sheet.features.items():
        if feature not in asked:
            oneValue = len({row[axis] for row, _ in box.node.rows} - ignored) < 2
            reason = "one value here" if oneValue else failedSafeguard(box, feature, sheet)
            reasons.setdefault(reason, []).append(feature)
    return lines + [f"  Left out, with {why}: {listing(names)}." for why, names in reasons.items()]


def failedSafeguard(box: Box, feature: Any, sheet: Sheet) -> str:
    options = sheet.options
    if options.thresholdPenalty and feature in options.numeric and cutsAt(box, feature, sheet)[2]:
        return "no gain above the penalty"
    return f"no two branches of {options.minLeaf} rows or more"


def thresholdsTable(box: Box, sheet: Sheet) -> list[str]:
    """Each cut is scored as the feature with the two values 'below' and 'above' would be."""
    plain = Options(impurity=sheet.options.impurity, numeric=(), missing=sheet.options.missing)
    before, rows = plain.impurity(box.counts.values()), []
    for feature, axis in sheet.features.items():
        if feature in sheet.options.numeric:
            values, _, cuts = cutsAt(box, feature, sheet)
            for cut in cuts:
                threshold = grow.midpoint(values[cut - 1], values[cut])
                groups = grow.partition(box.node.rows, axis, (feature, "<=", threshold))
                table = {side: grow.classWeights(group) for side, group in groups.items()}
                [split] = grow.featureSplits(feature, table, box.counts, before, plain)
                figures = [grow.remainder(split.table, plain.impurity), split.gain]
                name = showValue(feature) if cut == cuts[0] else ""
                rows.append([name, showNumber(threshold), *map(decimals, figures)])
    return align([["feature", "threshold", "weighted", "gain"], *rows], left=[0]) if rows else []


def figuresOf(box: Box, split: Split, sheet: Sheet) -> dict[str, str]:
    """A question's own figures, by their headings."""
    options, weight, feature = sheet.options, sum(box.counts.values()), featureOf(split.question)
    figures = {"weighted": decimals(grow.remainder(split.table, options.impurity))}
    if options.missing == "spread":
        before = options.impurity(grow.addUp(split.table.values()).values())
        figures["known"] = f"{showWeight(weight - split.absent)}/{showWeight(weight)}"
        figures[f"{impurityName(options)} before"] = decimals(before)
    if options.thresholdPenalty and options.numeric:
        cuts = cutsAt(box, feature, sheet)[2] if feature in options.numeric else ()
        figures["penalty"] = decimals(grow.cutPenalty(len(cuts), weight)) if cuts else ""
    figures["gain"] = decimals(split.gain)
    if options.algorithm == "c45":
        figures["split info"] = decimals(grow.splitInformation(split))
        figures["gain ratio"] = decimals(grow.gainRatio(split))
    return figures


def splitsTable(box: Box, splits: list[Split], sheet: Sheet) -> list[str]:
    """A row for each branch of each question. The question's own figures are on its first."""
    weight = sum(box.counts.values())
    rows: list[list[str]] = []
    for split in splits:
        feature, figures = featureOf(split.question), figuresOf(box, split, sheet)
        name, results = showValue(feature), list(figures.values())
        listed = box.node.rows if sheet.rowNames else []
        groups = grow.partition(listed, sheet.features[feature], split.question)
        for side, counts in split.table.items():
            branch = branchText(split.question, side, sheet.known)
            classes = showCounts({kind: counts[kind] for kind in box.counts if kind in counts})
            share = f"{showWeight(sum(counts.values()))}/{showWeight(weight - split.absent)}"
            impurity = decimals(sheet.options.impurity(counts.values()))
            subset = showRows(groups[side], sheet.rowNames) if listed else ""
            rows.append([name, branch, classes, share, impurity, *results, subset])
            name, results = "", [""] * len(results)
    heading = ["feature", "branch", "classes", "share", impurityName(sheet.options), *figures]
    return align([[*heading, "rows" if listed else ""], *rows], left=[0, 1, 2, len(heading)])
