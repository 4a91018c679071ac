"""The steps that end in a tree: part the rows, grow and prune; or load."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from typing import Any, NamedTuple

from id3kit.command.options import needsValidation, pick, readingOfCases
from id3kit.grow import DEPTH_LIMIT, Options, growTree, impurityOf
from id3kit.prune import askedValues, bestAlpha, pruneByCost, pruneByError, pruneTree
from id3kit.read.cases import Cases, readCases
from id3kit.read.saved import loadTree
from id3kit.read.schema import Schema
from id3kit.read.table import Table
from id3kit.score import holdOut
from id3kit.show.layout import Box, boxesOf, layOut
from trees import createTree


class Model(NamedTuple):
    """A tree, ready to show and to use."""

    tree: Any
    schema: Schema
    rows: list  # that it grew from; a loaded tree has none
    root: Box  # laid out with those rows
    original: Any  # a loaded tree as it was saved, where values need not be text


class Parts(NamedTuple):
    """What the rows of the table are used for."""

    learning: list  # all but the test rows
    training: list
    validation: list
    test: list
    file: Cases | None  # where the validation rows are from, if not from the table


def load(filename: str) -> Model:
    original, tree, schema = loadTree(filename)
    return Model(tree, schema, [], layOut(tree), original)


def modelOf(tree: Any, rows: list, schema: Schema, options: Namespace) -> Model:
    root = boxesOf(tree, rows, schema.labels, spread=options.missing == "spread")
    return Model(tree, schema, rows, root, tree)


def growingOf(schema: Schema, options: Namespace) -> dict:
    return pick(options, Options._fields) | {"numeric": schema.numeric()}


def grow(rows: list, schema: Schema, options: Namespace) -> Any:
    growing = growingOf(schema, options)
    # ID3 asks a feature once on a path, so only a wide table can pass the depth limit.
    if Options(**growing) == Options(numeric=[]) and len(schema.labels) <= DEPTH_LIMIT:
        return createTree(rows, schema.labels, fallback=True)
    try:
        return growTree(rows, schema.labels, **growing)
    except ValueError as error:
        raise ValueError(str(error).replace("maxDepth", "--max-depth")) from None


def divide(table: Table, options: Namespace) -> Parts:
    """The test rows are held out first, and then the validation rows from the rest."""
    rows, testRows, file = table.dataSet, [], None
    if options.validate:
        file = readCases(options.validate, table.schema, readingOfCases(options), needClass=True)
        if Counter(map(tuple, file.rows.values())) == Counter(map(tuple, rows)):
            raise ValueError(
                "--validate has the training rows, and pruning needs others: "
                "leave it out, and a third of the table is held out"
            )
    if options.holdout:
        rows, testRows = holdOut(rows, options.holdout, options.seed)
    return Parts(rows, *splitValidation(rows, file, options), testRows, file)


def splitValidation(rows: list, file: Cases | None, options: Namespace) -> tuple[list, list]:
    """(training rows, validation rows)."""
    if file:
        return rows, list(file.rows.values())
    return holdOut(rows, seed=options.seed) if needsValidation(options) else (rows, [])


def prune(tree: Any, parts: Parts, schema: Schema, options: Namespace) -> Any:
    training, validation, labels = parts.training, parts.validation, schema.labels
    if parts.file:
        parts.file.require(askedValues(tree))
    if options.prune == "error":
        return pruneByError(tree, training, labels, options.confidence)
    if options.prune == "cost":
        alpha, impurity = options.alpha, impurityOf(options.algorithm or "id3", options.impurity)
        if alpha is None:
            alpha = bestAlpha(tree, training, validation, labels, impurity)
        return pruneByCost(tree, training, labels, alpha, impurity)
    return pruneTree(tree, validation, labels, options.prune) if options.prune else tree
