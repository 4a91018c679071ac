"""The steps that show a tree, and how it came about."""

from __future__ import annotations

from argparse import Namespace
from typing import Any

from id3kit.command.console import Report, lineArt
from id3kit.command.guesses import guessNotes
from id3kit.command.learning import Model, growingOf
from id3kit.grow import settleOptions
from id3kit.prune import askedValues, errors, startPruning
from id3kit.read.cases import Cases
from id3kit.score import scoreTree
from id3kit.show.cuts import validationCuts
from id3kit.show.layout import KnownValues, layOut, walk
from id3kit.show.text import rulesText, sizeText, treeLines, withoutFallback
from id3kit.show.working import workingText
from id3kit.words import plural, showShare

SCREENFUL = 60  # lines


def describeSaved(model: Model) -> Report:
    return Report(f"a saved tree that asks {plural(len(askedValues(model.tree)), 'feature')}")


def explainGrowing(grown: Any, model: Model, options: Namespace) -> Report:
    """Pre-pruning stops the growth. Every other kind comes after it, so all of it is shown."""
    labels, root = model.schema.labels, model.root
    if options.prune not in (None, "pre"):
        root = layOut(grown, model.rows, labels, options.missing)
    settled = settleOptions(model.rows, labels, growingOf(model.schema, options))
    return Report(workingText(root, labels, settled))


def describePruning(grown: Any, model: Model, validation: Cases, options: Namespace) -> Report:
    rows, labels = list(validation.rows.values()), model.schema.labels
    before, after = (scoreTree(tree, rows, labels).right for tree in (grown, model.tree))
    text = (
        f"Validation rows right: {showShare(before, len(rows))} before pruning, "
        f"{showShare(after, len(rows))} after. "
    )
    if after < before:
        text += "Pre-pruning looks only one question ahead, so it can lose."
    else:
        text += "The second figure flatters, since those rows chose the cuts."
    if options.explain:
        root = startPruning(grown, rows, labels, spread=False)
        text = f"{validationCuts(root, options.prune, KnownValues(model.rows, labels))}\n\n{text}"
    return Report(text, validation.notes + guessNotes(model._replace(tree=grown), validation))


def showTree(model: Model, options: Namespace) -> Report:
    if options.format == "dict":
        return Report(repr(withoutFallback(model.original)))
    if options.format == "rules":
        return Report(rulesText(model.root))
    lines, size = treeLines(model.root), sizeText(model.root)
    if len(lines) > SCREENFUL and (options.test or options.cv or options.classify):
        lines = [f"The tree ({len(lines)} lines) is left out under --test, --cv and --classify."]
    if model.rows:
        size += f", {trainingRight(model, options)}/{len(model.rows)} training rows right"
    return Report(lineArt("\n".join([*lines, "", size])))


def trainingRight(model: Model, options: Namespace) -> float:
    if options.missing == "spread":  # a row is spread when growing, but not when classifying
        return scoreTree(model.tree, model.rows, model.schema.labels).right
    return len(model.rows) - sum(errors(box.node) for box in walk(model.root) if not box.children)
