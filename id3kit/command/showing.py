"""The steps that show a tree, and how it came about."""

from __future__ import annotations

from argparse import Namespace
from typing import Any

from id3kit.command.console import Paragraph, lineArt
from id3kit.command.learning import Model, Parts, Pruned, growingOf, impurityIn
from id3kit.command.paths import guessNotes
from id3kit.grow import settleOptions, withWeights
from id3kit.prune import (
    askedValues,
    chooseAlpha,
    sendDown,
    startPruning,
    subtreeErrors,
    weakestLinks,
)
from id3kit.read.table import Table
from id3kit.score import getNumLeafs, scoreTree
from id3kit.show.layout import KnownValues, boxesOf
from id3kit.show.pruning import costCuts, errorCuts, showAlpha, validationCuts
from id3kit.show.text import rulesText, sizeText, treeLines, withoutFallback
from id3kit.show.working import workingText
from id3kit.words import plural, showRows, showShare

SCREENFUL = 60  # lines


def describeSaved(model: Model) -> Paragraph:
    return Paragraph(f"a saved tree that asks {plural(len(askedValues(model.tree)), 'feature')}")


def describeParts(table: Table, parts: Parts, options: Namespace) -> list[Paragraph]:
    lines = []
    for rows, use in [(parts.test, "testing"), ([] if parts.file else parts.validation, "pruning")]:
        if rows:
            line = f"Held out for {use}, with seed {options.seed}: {plural(len(rows), 'row')}"
            names = f"  {showRows(withWeights(rows), table.rowNames)}" if table.rowNames else ""
            lines.append(line + names)
    return [Paragraph("\n".join(lines))] if lines else []


def explainGrowing(grown: Any, model: Model, table: Table, options: Namespace) -> Paragraph:
    """Pre-pruning stops the growth. Every other kind comes after it, so all of it is shown."""
    labels, whole = model.schema.labels, options.prune not in (None, "pre")
    root = boxesOf(grown, model.rows, labels, model.spread) if whole else model.root
    settled = settleOptions(model.rows, labels, growingOf(model.schema, options))
    return Paragraph(workingText(root, labels, settled, table.rowNames))


def describePruning(
    grown: Any, pruned: Pruned, model: Model, parts: Parts, options: Namespace
) -> Paragraph:
    """Each decision, under --explain; then the size, or the score, before and after."""
    labels, working, lines = model.schema.labels, "", []
    _, steps, rightAt = pruned
    known = KnownValues(model.rows, labels)
    sizes = (
        f"{plural(getNumLeafs(grown), 'leaf', 'leaves')} before, {getNumLeafs(model.tree)} after."
    )
    if options.prune == "error":
        lines = [f"Pruned by estimated errors, at confidence {options.confidence}: {sizes}"]
        if options.explain:
            root = startPruning(grown, model.rows, labels, spread=True)
            working = errorCuts(root, options.confidence, known)
    elif options.prune == "cost":
        alpha = showAlpha(chooseAlpha(rightAt), steps) if rightAt else options.alpha
        lines = [f"Pruned by cost-complexity, at alpha {alpha}: {sizes}"]
        if options.explain:
            steps = steps or weakestLinks(grown, model.rows, labels, impurityIn(options))
            working = costCuts(steps, rightAt, known)
    elif options.explain:
        root = startPruning(grown, parts.validation, labels, spread=False)
        working = validationCuts(root, options.prune, known)
    if parts.validation:
        lines.append(validationLine(grown, model, parts.validation))
    notes = parts.file.notes + guessNotes(grown, model.schema, parts.file) if parts.file else []
    return Paragraph("\n\n".join(filter(None, [working, "\n".join(lines)])), notes)


def validationLine(grown: Any, model: Model, rows: list) -> str:
    before, after = (scoreTree(t, rows, model.schema.labels).right for t in (grown, model.tree))
    line = f"Validation rows right: {showShare(before, len(rows))} before pruning, "
    line += f"{showShare(after, len(rows))} after."
    if after > before:
        return f"{line} The second figure flatters, since those rows chose the cuts."
    if after < before:
        return f"{line} Pre-pruning looks only one question ahead, so it can lose."
    return line


def showTree(model: Model, options: Namespace) -> Paragraph:
    if options.format == "dict":
        return Paragraph(repr(withoutFallback(model.original)))
    if options.format == "rules":
        return Paragraph(rulesText(model.root))
    lines, size = treeLines(model.root), sizeText(model.root)
    scoring = options.test or options.holdout or options.cv or options.classify
    if len(lines) > SCREENFUL and scoring and not options.format:
        lines = [f"The tree ({len(lines)} lines) is left out: --format tree shows it."]
    if model.rows:
        size += f", {trainingRight(model)}/{len(model.rows)} training rows right"
    return Paragraph(lineArt("\n".join([*lines, "", size])))


def trainingRight(model: Model) -> float:
    root = model.root.node
    if model.spread:  # a row is spread when growing, but not when classifying
        root = sendDown(model.tree, root.rows, model.schema.labels)
    return len(model.rows) - subtreeErrors(root)
