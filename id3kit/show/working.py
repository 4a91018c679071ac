"""The working: what each node weighed and what it chose, to check a hand calculation against.

It calls the functions of grow.py again on the rows of each node, so growing records nothing.
"""

from __future__ import annotations

from typing import Any

from id3kit import grow
from id3kit.grow import Options, Split, entropy, gini, winners
from id3kit.prune import majorityOf
from id3kit.show.candidates import Sheet, candidateLines, impurityName
from id3kit.show.choice import choiceLines, tiedSplits
from id3kit.show.layout import Box, KnownValues, conditionsOf, layOut, trails
from id3kit.words import (
    TEXTBOOK_ROWS,
    decimals,
    listing,
    plural,
    showCounts,
    showRows,
    showValue,
    showWeight,
)

ANOTHER_TREE = (
    "this tree was not grown from these rows with these options, or trees.py was changed "
    "(for the working under Gini, set the impurity)"
)


def explainTree(tree: Any, dataSet: list, labels: list, **options: Any) -> str:
    """The working for a tree, pruned or not, given the rows and the options that grew it."""
    settled = grow.settleOptions(dataSet, labels, options)
    rows = [list(row) for row in dataSet]  # each its own list, to tell it by its id
    rowNames = {id(row): str(n) for n, row in enumerate(rows, 1) if len(rows) <= TEXTBOOK_ROWS}
    return workingText(layOut(tree, rows, labels, settled.missing), list(labels), settled, rowNames)


def workingText(root: Box, labels: list, options: Options, rowNames: dict) -> str:
    """With `rowNames`, as for a textbook's table, it lists every subset and every threshold."""
    features = {feature: axis for axis, feature in enumerate(labels)}
    known = KnownValues([row for row, _ in root.node.rows], labels)
    sheet = Sheet(features, options, known, rowNames)
    blocks = [legend(options)]
    ties: list[list[Split]] = []  # at each question above the box in hand
    for trail in trails(root):
        box = trail[-1]
        del ties[len(box.node.path) :]
        lines = [" AND ".join(conditionsOf(trail)) or "Root"]
        if box.emptyBranches:
            lines += leafLines(trail[-2], "no rows, so the majority of the node above")
        elif len(box.counts) == 1:
            lines += [countsLine(box, sheet), *leafLines(box, "all its rows have that class")]
        else:
            lines += [countsLine(box, sheet), impurityLine(box, options)]
            limit = limitReached(box, options)
            rows, counts = box.node.rows, box.node.counts
            splits = [] if limit else list(grow.findSplits(rows, labels, counts, options))
            best = grow.chooseSplit(splits, counts, options)
            lines += [] if limit else candidateLines(box, splits, sheet)
            if box.question is None:
                lines += leafLines(
                    box, f"{limit or whyNotAsked(box, best, sheet)}, so its majority"
                )
            elif best is None or grow.tooWeak(best, options) or best.question != box.question:
                raise ValueError(ANOTHER_TREE)
            else:
                ties.append(tiedSplits(splits, options))
                lines += choiceLines(box, splits, ties, sheet)
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)


def limitReached(box: Box, options: Options) -> str:
    if grow.tooDeep(len(box.node.path), options):
        return f"--max-depth allows {plural(len(box.node.path), 'question')} on a path"
    if grow.tooLight(box.counts, options):
        fewer = f"it has fewer rows than --min-rows {options.minRows}"
        return fewer if options.minRows else "its rows weigh less than 1"
    return ""


def whyNotAsked(box: Box, best: Split | None, sheet: Sheet) -> str:
    options = sheet.options
    if best is None:
        safeguarded = options.minLeaf or options.thresholdPenalty
        return "no question is left" if safeguarded else "no feature tells its rows apart"
    if grow.tooWeak(best, options):
        return f"the best split gains no more than --min-gain {options.minGain}"
    regrown = grow.growNode(box.node.rows, list(sheet.features), options, len(box.node.path))
    return "it was pruned" if isinstance(regrown, dict) else "every branch would end in that class"


def leafLines(voters: Box, reason: str) -> list[str]:
    lines = [f"  Leaf {showValue(majorityOf(voters.node.tree))}: {reason}."]
    if len(tied := winners(voters.node.counts)) > 1:
        lines.append(f"  The vote is a tie between {listing(tied)}: the class seen first wins.")
    return lines


def legend(options: Options) -> str:
    name = impurityName(options)
    gain = f"the node's {name} - weighted"
    if options.missing == "spread":
        gain = f"known * ({name} before - weighted), on the rows that have the value"
    text = f"weighted = sum of share * {name} over the branches; gain = {gain}"
    if options.algorithm == "c45":
        text += "\nsplit info = entropy of the branch sizes; gain ratio = gain / split info"
    if options.thresholdPenalty:
        text += "\nA threshold's gain is lowered by its penalty: log2(its allowed cuts) / the rows"
    return text


def countsLine(box: Box, sheet: Sheet) -> str:
    line = f"  rows: {showWeight(sum(box.counts.values()))} ({showCounts(box.counts)})"
    return f"{line}  {showRows(box.node.rows, sheet.rowNames)}" if sheet.rowNames else line


def impurityLine(box: Box, options: Options) -> str:
    total = showWeight(sum(box.counts.values()))
    shares = [f"{showWeight(count)}/{total}" for count in box.counts.values()]
    arithmetic = {
        entropy: " ".join(f"- {share} * log2({share})" for share in shares) + " = ",
        gini: "1 " + " ".join(f"- ({share})^2" for share in shares) + " = ",
        grow.errorRate: f"1 - {showWeight(max(box.counts.values()))}/{total} = ",
    }.get(options.impurity, "")
    value = decimals(options.impurity(box.counts.values()))
    return f"  {impurityName(options)} = {arithmetic}{value}"
