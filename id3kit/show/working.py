"""The working: what each node weighed and what it chose, to check a hand calculation against.

It calls the functions of grow.py again on the rows of each node, so growing records nothing.
"""

from typing import Any

from id3kit import grow
from id3kit.grow import Impurity, Row, Rows, Split, Tree, entropy, errorRate, gini
from id3kit.learn.keywords import Keywords, Settings, settle
from id3kit.learn.learners import bestSplits, growFrom, tooLight, tooWeak
from id3kit.learn.noise import reaches
from id3kit.learn.shape import knownValues
from id3kit.learn.splits import allowedSplits
from id3kit.learn.weka import Rules
from id3kit.prune import byShare
from id3kit.show.candidates import Sheet, candidateLines, impurityName, showRows
from id3kit.show.choice import choiceLines, wekaLines
from id3kit.show.layout import Box, layOut
from id3kit.words import TEXTBOOK_ROWS, decimals, listing, plural, showCounts, showValue, showWeight

ANOTHER_TREE = "this tree was not grown from these rows with these options, or trees.py was changed"
ANOTHER_TREE += " (for the working under Gini, set the impurity)"


def explainTree(tree: Tree, dataSet: list[Row], labels: list[str], **keywords: Any) -> str:
    """The working for a tree, pruned or not, given the rows and the keywords that grew it."""
    settings = settle(dataSet, labels, Keywords(**keywords))
    rowNames = [str(n + 1) for n in range(len(dataSet))] if len(dataSet) <= TEXTBOOK_ROWS else []
    return workingText(tree, dataSet, list(labels), settings, rowNames)


def workingText(
    tree: Tree, dataSet: list[Row], labels: list[str], settings: Settings, rowNames: list[str]
) -> str:
    """With a name for each row, as in a textbook's table, it lists every subset and threshold."""
    root = layOut(tree, dataSet, labels, "spread" if settings.spread else "value")
    known = knownValues(dataSet, labels)
    named = [[*row[:-1], name, row[-1]] for row, name in zip(dataSet, rowNames)]
    blocks = [legend(settings)]

    def visit(box: Box, above: Box, rows: Rows, ties: list[list[Split]]) -> None:
        """`ties` has the best splits at each question above."""
        lines, best = nodeLines(box, above, ties, Sheet(labels, settings, known, bool(named), rows))
        blocks.append("\n".join([" AND ".join(box.conditions) or "Root", *lines]))
        if box.children:
            groups = byShare(rows, labels, box.question, box.node.children)
            for child in box.children:
                _, answer = child.path[-1]
                visit(child, box, groups.get(answer, []), [*ties, best])

    visit(root, root, grow.withWeights(named or dataSet), [])
    return "\n\n".join(blocks)


def nodeLines(box: Box, above: Box, ties: list, sheet: Sheet) -> tuple[list[str], list[Split]]:
    """The working of a box, and the best splits there."""
    settings = sheet.settings
    if box.emptyBranches:
        return leafLines(box, above, "no rows, so the majority of the node above"), []
    if len(box.counts) == 1:
        return [countsLine(box, sheet), *leafLines(box, box, "all its rows have that class")], []
    if not box.counts:
        raise ValueError(ANOTHER_TREE)
    lines = [countsLine(box, sheet), impurityLine(box, settings)]
    splits = []
    if not (limit := limitReached(box, settings)):
        splits = allowedSplits(sheet.rows, sheet.labels, settings, every=True)
        lines += candidateLines(box, splits, sheet)
    best = bestSplits(splits, settings)
    decided = [] if limit or settings.rules == Rules() else list(wekaLines(splits, sheet))
    if box.question is None:
        reason = limit or whyNotAsked(box, best, sheet)
        return lines + leafLines(box, box, f"{reason}, so its majority") + decided, best
    if not best or tooWeak(best[0], settings) or best[0].question != box.question:
        raise ValueError(ANOTHER_TREE)
    return lines + choiceLines(box, splits, [*ties, best], sheet) + decided, best


def limitReached(box: Box, settings: Settings) -> str:
    if len(box.path) >= settings.maxDepth:
        return f"--max-depth allows {plural(len(box.path), 'question')} on a path"
    if tooLight(box.counts, settings):
        return f"it has fewer rows than --min-rows {settings.minRows}"
    return "" if reaches(grow.size(box.counts), 1) else "its rows weigh less than 1"


def whyNotAsked(box: Box, best: list[Split], sheet: Sheet) -> str:
    settings = sheet.settings
    if not best:
        safeguarded = settings.minLeaf or settings.thresholdPenalty
        return "no question is left" if safeguarded else "no feature tells its rows apart"
    if tooWeak(best[0], settings):
        return f"the best split gains no more than --min-gain {settings.minGain}"
    regrown = growFrom(sheet.rows, sheet.labels, settings, len(box.path))
    return "it was pruned" if isinstance(regrown, dict) else "every branch would end in that class"


def leafLines(leaf: Box, voters: Box, reason: str) -> list[str]:
    lines = [f"  Leaf {showValue(leaf.node.tree)}: {reason}."]
    counts = voters.node.counts
    if len(tied := grow.winners(counts, counts.get)) > 1:
        lines.append(f"  The vote is a tie between {listing(tied)}: the class seen first wins.")
    return lines


def legend(settings: Settings) -> str:
    name = impurityName(settings)
    gain = f"the node's {name} - weighted"
    if settings.spread:
        gain = f"known * ({name} before - weighted), on the rows that have the value"
    text = f"weighted = sum of share * {name} over the branches; gain = {gain}"
    if settings.algorithm == "c45":
        text += "\nsplit info = entropy of the branch sizes; gain ratio = gain / split info"
    if settings.thresholdPenalty:
        text += "\nA threshold's gain is lowered by its penalty: log2(its allowed cuts) / the rows"
    return text


def countsLine(box: Box, sheet: Sheet) -> str:
    line = f"  rows: {showWeight(grow.size(box.counts))} ({showCounts(box.counts)})"
    return f"{line}  {showRows(sheet.rows)}" if sheet.listed else line


def impurityLine(box: Box, settings: Settings) -> str:
    total = showWeight(grow.size(box.counts))
    shares = [f"{showWeight(count)}/{total}" for count in box.counts.values()]
    formulas: dict[Impurity, str] = {
        entropy: " ".join(f"- {share} * log2({share})" for share in shares) + " = ",
        gini: "1 " + " ".join(f"- ({share})^2" for share in shares) + " = ",
        errorRate: f"1 - {showWeight(max(box.counts.values()))}/{total} = ",
    }
    arithmetic = formulas.get(settings.impurity, "")
    value = decimals(settings.impurity(box.counts.values()))
    return f"  {impurityName(settings)} = {arithmetic}{value}"
