"""The working: what each node weighed and what it chose, to check a hand calculation against.

It calls the functions of grow.py again on the rows of each node, so growing records nothing.
"""

from __future__ import annotations

from typing import Any

from id3kit import grow
from id3kit.grow import Options, Split, entropy, featureOf, gini, winners
from id3kit.prune import majorityOf
from id3kit.show.choice import choiceLines, impurityName, tiedSplits
from id3kit.show.layout import Box, KnownValues, branchText, layOut, walk
from id3kit.words import align, decimals, listing, plural, showCounts, showValue, showWeight

ANOTHER_TREE = (
    "this tree was not grown from these rows with these options, or trees.py was changed "
    "(for the working under Gini, set the impurity)"
)


def explainTree(tree: Any, dataSet: list, labels: list, **options: Any) -> str:
    """The working for a tree, pruned or not, given the rows and the options that grew it."""
    settled = grow.settleOptions(dataSet, labels, options)
    return workingText(layOut(tree, dataSet, labels, settled.missing), list(labels), settled)


def workingText(root: Box, labels: list, options: Options) -> str:
    known = KnownValues([row for row, _ in root.node.rows], labels)
    features = {feature: axis for axis, feature in enumerate(labels)}
    blocks = [legend(options)]
    trail: list[tuple[Box, list]] = []  # each question above the box in hand, with its ties
    for box in walk(root):
        del trail[len(box.conditions) :]
        lines = [" AND ".join(box.conditions) or "Root"]
        if box.emptyBranches:
            lines += leafLines(trail[-1][0], "no rows, so the majority of the node above")
        elif len(box.counts) == 1:
            lines += [countsLine(box), *leafLines(box, "all its rows have that class")]
        else:
            lines += [countsLine(box), impurityLine(box, options)]
            limit = limitReached(box, options)
            rows, counts = box.node.rows, box.node.counts
            splits = [] if limit else list(grow.findSplits(rows, features, counts, options))
            best = grow.chooseSplit(splits, counts, options)
            lines += splitsTable(box, splits, options, known) if splits else []
            if box.question is None:
                lines += leafLines(box, f"{limit or whyNotAsked(best, options)}, so its majority")
            elif best is None or grow.tooWeak(best, options) or best.question != box.question:
                raise ValueError(ANOTHER_TREE)
            else:
                trail.append((box, tiedSplits(splits, options)))
                ties = [tied for _, tied in trail]
                lines += choiceLines(box, splits, ties, features, options, known)
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)


def limitReached(box: Box, options: Options) -> str:
    if grow.tooDeep(len(box.conditions), options):
        return f"--max-depth allows {plural(len(box.conditions), 'question')} on a path"
    if grow.tooLight(box.counts, options):
        fewer = f"it has fewer rows than --min-rows {options.minRows}"
        return fewer if options.minRows else "its rows weigh less than 1"
    return ""


def whyNotAsked(best: Split | None, options: Options) -> str:
    if best is None:
        return "no feature tells its rows apart"
    if grow.tooWeak(best, options):
        return f"the best split gains no more than --min-gain {options.minGain}"
    return "it was pruned"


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
    return text


def countsLine(box: Box) -> str:
    return f"  rows: {showWeight(sum(box.counts.values()))} ({showCounts(box.counts)})"


def impurityLine(box: Box, options: Options) -> str:
    total = showWeight(sum(box.counts.values()))
    shares = [f"{showWeight(count)}/{total}" for count in box.counts.values()]
    arithmetic = {
        entropy: " ".join(f"- {share} * log2({share})" for share in shares) + " = ",
        gini: "1 " + " ".join(f"- ({share})^2" for share in shares) + " = ",
    }.get(options.impurity, "")
    value = decimals(options.impurity(box.counts.values()))
    return f"  {impurityName(options)} = {arithmetic}{value}"


def figuresOf(split: Split, weight: float, options: Options) -> dict[str, str]:
    """A question's own figures, by their headings."""
    figures = {"weighted": decimals(grow.remainder(split.table, options.impurity))}
    if options.missing == "spread":
        before = options.impurity(grow.addUp(split.table.values()).values())
        figures["known"] = f"{showWeight(weight - split.absent)}/{showWeight(weight)}"
        figures[f"{impurityName(options)} before"] = decimals(before)
    figures["gain"] = decimals(split.gain)
    if options.algorithm == "c45":
        figures["split info"] = decimals(grow.splitInformation(split))
        figures["gain ratio"] = decimals(grow.gainRatio(split))
    return figures


def splitsTable(box: Box, splits: list[Split], options: Options, known: dict) -> list[str]:
    """A row for each branch of each question. The question's own figures are on its first."""
    weight = sum(box.counts.values())
    rows: list[list[str]] = []
    for split in splits:
        figures = figuresOf(split, weight, options)
        feature, results = showValue(featureOf(split.question)), list(figures.values())
        for side, counts in split.table.items():
            branch = branchText(split.question, side, known)
            classes = showCounts({kind: counts[kind] for kind in box.counts if kind in counts})
            share = f"{showWeight(sum(counts.values()))}/{showWeight(weight - split.absent)}"
            impurity = decimals(options.impurity(counts.values()))
            rows.append([feature, branch, classes, share, impurity, *results])
            feature, results = "", [""] * len(results)
    heading = ["feature", "branch", "classes", "share", impurityName(options), *figures]
    return align([heading, *rows], left=3)
