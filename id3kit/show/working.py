"""The working: what each node weighed and what it chose, to check a hand calculation against."""

from __future__ import annotations

import re
from typing import Any

from id3kit.grow import Choice, Growing, averageGain, chooseSplit, contenders, settle
from id3kit.show.layout import Node, branchText, conditionText, knownValues, layOut, walk
from id3kit.splits import (
    Split,
    classWeights,
    featureOf,
    gainRatio,
    gini,
    midpoint,
    splitInformation,
)
from id3kit.words import align, listing, showCounts, showNumber, showValue, showWeight
from trees import entropy, winners


def explainTree(tree: Any, dataSet: list, labels: list, **options: Any) -> str:
    """The working for a tree, pruned or not, given the rows and the options that grew it."""
    growing = settle(dataSet, labels, options)
    known = knownValues(dataSet, labels)
    blocks = [legend(growing)]
    trail: list[tuple[Node, Choice]] = []  # from the root down to the node in hand
    for node in walk(layOut(tree, dataSet, labels, growing.missing)):
        del trail[len(node.path) :]
        lines = [" AND ".join(node.path) or "Root"]
        if node.emptyBranches:
            lines += leafLines(trail[-1][0], "no rows, so the majority of the node above")
        elif len(node.counts) == 1:
            lines += [countsLine(node), *leafLines(node, "all its rows have that class")]
        else:
            choice = chooseSplit(node.rows, labels, len(node.path), growing)
            if node.question is not None and (
                choice.stop or choice.best[0].question != node.question
            ):
                raise ValueError("this tree was not grown from these rows with these options")
            trail.append((node, choice))
            lines += [countsLine(node), impurityLine(node, growing)]
            lines += splitsTable(node, choice.splits, growing, known) if choice.splits else []
            if node.question is None:
                lines += leafLines(node, f"{choice.stop or 'it was pruned'}, so its majority")
            else:
                lines += winnerLines([choice for _, choice in trail], labels, growing, known)
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)


def decimals(number: float) -> str:
    return f"{number:.3f}".replace("-0.000", "0.000")


def impurityName(growing: Growing) -> str:
    return {entropy: "entropy", gini: "Gini"}.get(growing.impurity, "impurity")


def legend(growing: Growing) -> str:
    name = impurityName(growing)
    gain = f"the node's {name} - weighted"
    if growing.missing == "spread":
        gain = f"known * ({name} before - weighted), on the rows that have the value"
    text = f"weighted = sum of share * {name} over the branches; gain = {gain}"
    if growing.algorithm == "c45":
        text += "\nsplit info = entropy of the branch sizes; gain ratio = gain / split info"
    return text


def countsLine(node: Node) -> str:
    return f"  rows: {showWeight(sum(node.counts.values()))} ({showCounts(node.counts)})"


def impurityLine(node: Node, growing: Growing) -> str:
    total = showWeight(sum(node.counts.values()))
    shares = [f"{showWeight(count)}/{total}" for count in node.counts.values()]
    arithmetic = {
        entropy: " ".join(f"- {share} * log2({share})" for share in shares) + " = ",
        gini: "1 " + " ".join(f"- ({share})^2" for share in shares) + " = ",
    }.get(growing.impurity, "")
    value = decimals(growing.impurity(node.counts.values()))
    return f"  {impurityName(growing)} = {arithmetic}{value}"


def splitsTable(node: Node, splits: list[Split], growing: Growing, known: dict) -> list[str]:
    """A row for each branch of each question. The question's own figures are on its first."""
    name, weight = impurityName(growing), sum(node.counts.values())
    rows: list[list[str]] = []
    for split in splits:
        size = weight - split.absent
        figures = {"weighted": decimals(split.after)}
        if growing.missing == "spread":
            figures["known"] = f"{showWeight(size)}/{showWeight(weight)}"
            figures[f"{name} before"] = decimals(split.before)
        figures["gain"] = decimals(split.gain)
        if growing.algorithm == "c45":
            figures["split info"] = decimals(splitInformation(split))
            figures["gain ratio"] = decimals(gainRatio(split))
        feature, results = showValue(featureOf(split.question)), list(figures.values())
        for side, counts in split.table.items():
            branch = branchText(split.question, side, known)
            classes = showCounts({kind: counts[kind] for kind in node.counts if kind in counts})
            share = f"{showWeight(sum(counts.values()))}/{showWeight(size)}"
            impurity = decimals(growing.impurity(counts.values()))
            rows.append([feature, branch, classes, share, impurity, *results])
            feature, results = "", [""] * len(results)
    return align([["feature", "branch", "classes", "share", name, *figures], *rows], left=3)


def leafLines(voters: Node, reason: str) -> list[str]:
    tied = winners(classWeights(voters.rows))
    lines = [f"  Leaf {showValue(tied[0])}: {reason}."]
    if len(tied) > 1:
        lines.append(f"  The vote is a tie between {listing(tied)}: the class seen first wins.")
    return lines


def winnerLines(choices: list[Choice], labels: list, growing: Growing, known: dict) -> list[str]:
    """Why the last of these choices, which run from the root down, went as it did."""
    splits, best, _ = choices[-1]
    names = [
        conditionText(s.question, True, known) if isinstance(s.question, tuple) else s.question
        for s in best
    ]
    lines, reason = [], f"the highest gain, {decimals(best[0].gain)}"
    if growing.algorithm == "c45":
        average = averageGain(splits)
        allowed = [labels[split.axis] for split in contenders(splits)]
        lines.append(f"  At least the average gain, {decimals(average)}: {listing(allowed)}.")
        reason = f"the highest gain ratio of those, {decimals(gainRatio(best[0]))}"
    elif growing.algorithm == "cart":
        reason += f" (weighted {impurityName(growing)} {decimals(best[0].after)})"
    lines.append(f"  Ask {showValue(names[0])}: {reason}.")
    if best[0].tiedCuts:
        cuts = (showNumber(midpoint(low, high)) for low, high in best[0].tiedCuts)
        lines.append(f"  A tie with the cut at {listing(cuts)}: the lowest threshold wins.")
    if len(best) > 1:
        rule = "the leftmost column wins"
        if best[1].axis == best[0].axis:
            rule += ", and in it the value seen first"
        lines.append(f"  A tie between {listing(names)}: {rule}.")
    rivals = list(dict.fromkeys(split.axis for split in best))[1:]
    return lines + [otherSideLine(rival, choices, labels) for rival in rivals[:5]]


def otherSideLine(rival: int, choices: list[Choice], labels: list) -> str:
    """The order of features that gives the last tie to `rival` and leaves those above alone."""
    front = {rival}  # the rival, and each feature that must stay ahead of one in here
    for choice in sorted(choices[:-1], key=lambda choice: -choice.best[0].axis):
        if any(split.axis in front for split in choice.best):
            front.add(choice.best[0].axis)
    start = f"    For {showValue(labels[rival])} instead"
    if any(split.axis in front - {rival} for split in choices[-1].best):
        return f"{start}, a tie higher up must change first: no order changes only this one."
    order = [str(labels[axis]) for axis in sorted(range(len(labels)), key=lambda a: a not in front)]
    names = showValue(",".join(f'"{name}"' if re.search("[,，]", name) else name for name in order))
    # Every shell takes double quotes, but not around these characters.
    quote = "'" if re.search(r'["$`!]', names) else '"' if re.search(r"[^\w,.-]", names) else ""
    return f"{start}: --features {quote}{names}{quote}"
