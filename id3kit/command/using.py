"""The command's steps. Each returns what to print."""

from __future__ import annotations

from argparse import Namespace
from typing import Any

from id3kit.command import console
from id3kit.command.answers import formatPath, guessNotes, steps
from id3kit.command.options import pick, readingOf
from id3kit.grow import DEPTH_LIMIT, Options, featureOf, growTree
from id3kit.prune import pruneTree, startPruning
from id3kit.read.cases import parseCase, readCases
from id3kit.read.table import Table
from id3kit.score import crossValidate, dealFolds, scoreTree
from id3kit.show.cuts import validationCuts
from id3kit.show.layout import Box, KnownValues
from id3kit.show.scores import formatScore
from id3kit.show.text import sizeText, treeLines
from id3kit.words import plural, showShare, showValue
from trees import classify, createTree

SCREENFUL = 60  # lines


def growingOf(options: Namespace, table: Table) -> dict:
    return pick(options, Options._fields) | {"numeric": table.numeric}


def grow(rows: list, table: Table, options: Namespace) -> Any:
    growing = growingOf(options, table)
    # ID3 asks a feature once on a path, so only a wide table can pass the depth limit.
    if Options(**growing) == Options(numeric=[]) and len(table.labels) <= DEPTH_LIMIT:
        return createTree(rows, table.labels, fallback=True)
    try:
        return growTree(rows, table.labels, **growing)
    except ValueError as error:
        raise ValueError(str(error).replace("maxDepth", "--max-depth")) from None


def otherRows(
    filename: str, tree: Any, table: Table, options: Namespace, needClass: bool = True
) -> list:
    cases = readCases(filename, tree, table, readingOf(options), needClass)
    table.notes.extend(guessNotes(tree, table, cases))
    return list(cases.values())


def prune(tree: Any, table: Table, options: Namespace) -> tuple[Any, list[str]]:
    """The pruned tree; then, to print, each decision if asked, and accuracy before and after."""
    rows = otherRows(options.validate, tree, table, options)
    pruned = pruneTree(tree, rows, table.labels, options.prune)
    before, after = (showShare(*scoreTree(t, rows, table.labels)[:2]) for t in (tree, pruned))
    accuracy = (
        f"Validation rows right: {before} before pruning, {after} after. "
        "The second figure flatters, since those rows chose the cuts."
    )
    if not options.explain:
        return pruned, [accuracy]
    root = startPruning(tree, rows, table.labels, spread=False)
    return pruned, [validationCuts(root, options.prune, table.known), accuracy]


def describeTree(root: Box, table: Table, options: Namespace) -> str:
    lines, size = treeLines(root), sizeText(root)
    if len(lines) > SCREENFUL and (options.test or options.cv or options.classify):
        lines = [f"The tree ({len(lines)} lines) is left out under --test, --cv and --classify."]
    if table.dataSet:
        right = scoreTree(root.node.tree, table.dataSet, table.labels).right
        size += f", {right}/{len(table.dataSet)} training rows right"
    return console.lineArt("\n".join([*lines, "", size]))


def predict(tree: Any, table: Table, options: Namespace) -> str:
    rows = otherRows(options.predict, tree, table, options, needClass=False)
    return "\n".join(showValue(classify(tree, table.labels, row)) for row in rows)


def test(tree: Any, table: Table, options: Namespace) -> str:
    score = scoreTree(tree, otherRows(options.test, tree, table, options), table.labels)
    return f"Test on {options.test}: {formatScore(score)}"


def runFolds(table: Table, options: Namespace) -> str:
    trees: list = []

    def learn(rows: list, labels: list) -> Any:
        with console.progress(f"fold {len(trees) + 1} of {options.cv}"):
            tree = grow(rows, table, options)
            if options.prune:
                quiet = table._replace(notes=[])
                cases = readCases(options.validate, tree, quiet, readingOf(options), needClass=True)
                tree = pruneTree(tree, list(cases.values()), labels, options.prune)
        trees.append(tree)
        return tree

    score = crossValidate(table.dataSet, table.labels, options.cv, learn)
    text, guessed = f"{options.cv}-fold cross-validation: {formatScore(score)}", 0
    for tree, (training, heldOut) in zip(trees, dealFolds(table.dataSet, options.cv)):
        known = KnownValues(training, table.labels)
        guessed += sum(any(s[2] for s in steps(tree, table.labels, row, known)) for row in heldOut)
    if guessed:
        rowCount = plural(guessed, "row")
        text += f'\nWith no branch of their own, {rowCount} took a majority or "the rest".'
    return text


def classifyOne(tree: Any, table: Table, options: Namespace) -> str:
    row, given, notes = parseCase(options.classify, table)
    for node, _, _ in steps(tree, table.labels, row, table.known):
        if (name := featureOf(next(iter(node)))) not in given:
            need = f"--classify: the path needs {name}: add {name}=VALUE, or {name}=? if unknown"
            raise ValueError("; ".join([need, *notes]))
    table.notes.extend(notes + guessNotes(tree, table, {"--classify": row}))
    return formatPath(tree, table, row)
