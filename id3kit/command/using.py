"""The command's steps that put rows to a grown tree. Each returns what to print."""

from __future__ import annotations

from argparse import Namespace
from itertools import count
from typing import Any

from id3kit.command.answers import formatPath, guessNotes
from id3kit.command.console import progress
from id3kit.command.options import readingOf
from id3kit.grow import growTree
from id3kit.prune import formatDecisions, prune, pruneTree
from id3kit.read.cases import parseCase, readCases
from id3kit.read.table import Table
from id3kit.score import crossValidate, formatScore, scoreTree
from id3kit.show.layout import countRight
from id3kit.words import showShare, showValue
from trees import classify


def otherRows(
    filename: str, tree: Any, table: Table, options: Namespace, needClass: bool = True
) -> list:
    cases = readCases(filename, tree, table, readingOf(options), needClass)
    table.notes.extend(guessNotes(tree, table, cases))
    return list(cases.values())


def pruneOn(tree: Any, table: Table, options: Namespace) -> tuple[Any, list[str]]:
    """The pruned tree; then, to print, each decision if asked, and accuracy before and after."""
    rows = otherRows(options.validate, tree, table, options)
    pruned, decisions = prune(tree, rows, table.labels, options.prune)
    before, after = (
        showShare(countRight(t, rows, table.labels), len(rows)) for t in (tree, pruned)
    )
    accuracy = (
        f"Validation rows right: {before} before pruning, {after} after. "
        "The second figure flatters, since those rows chose the cuts."
    )
    working = [formatDecisions(decisions, table.known)] if options.explain else []
    return pruned, [*working, accuracy]


def predict(tree: Any, table: Table, options: Namespace) -> str:
    rows = otherRows(options.predict, tree, table, options, needClass=False)
    return "\n".join(showValue(classify(tree, table.labels, row)) for row in rows)


def test(tree: Any, table: Table, options: Namespace) -> str:
    score = scoreTree(tree, otherRows(options.test, tree, table, options), table.labels)
    return f"Test on {options.test}: {formatScore(score)}"


def runFolds(table: Table, options: Namespace, growing: dict) -> str:
    folds = count(1)

    def learn(rows: list, labels: list) -> Any:
        with progress(f"fold {next(folds)} of {options.cv}"):
            tree = growTree(rows, labels, **growing)
            if not options.prune:
                return tree
            # Each fold's tree asks for its own columns. The file's notes were given once already.
            quiet = table._replace(notes=[])
            cases = readCases(options.validate, tree, quiet, readingOf(options), needClass=True)
            return pruneTree(tree, list(cases.values()), labels, options.prune)

    score = crossValidate(table.dataSet, table.labels, options.cv, learn)
    return f"{options.cv}-fold cross-validation: {formatScore(score)}"


def classifyOne(tree: Any, table: Table, options: Namespace) -> str:
    row = parseCase(options.classify, tree, table)
    table.notes.extend(guessNotes(tree, table, {"--classify": row}))
    return formatPath(tree, table, row)
