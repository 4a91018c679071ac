"""The steps that end in a tree: part the rows, grow and prune; or load."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from id3kit.command.options import needsValidation, pick, readingOfCases
from id3kit.grow import DEPTH_LIMIT, Options, growTree, impurityOf
from id3kit.prune import (
    askedValues,
    chooseAlpha,
    pruneByCost,
    pruneByError,
    pruneTree,
    rightAtEachAlpha,
    weakestLinks,
)
from id3kit.read.cases import Cases, readCases
from id3kit.read.saved import loadTree
from id3kit.read.schema import Schema
from id3kit.read.table import Table
from id3kit.score import holdOut
from id3kit.show.layout import Box, boxesOf
from trees import createTree


class Model:
    """A tree, ready to show and to use."""

    def __init__(self, tree: Any, schema: Schema, rows: list, spread: bool, original: Any) -> None:
        self.tree, self.schema, self.spread = tree, schema, spread
        self.rows = rows  # that it grew from; a loaded tree has none
        self.original = original  # a loaded tree as it was saved, where values need not be text

    @cached_property
    def root(self) -> Box:
        """Laid out once, and only if it is shown: --predict and --format dict do without."""
        return boxesOf(self.tree, self.rows, self.schema.labels, self.spread)


class Pruned(NamedTuple):
    """A pruned tree. Where validation rows chose its alpha, also what they chose among."""

    tree: Any
    steps: dict = {}  # of weakestLinks
    rightAt: dict = {}  # of rightAtEachAlpha


class Parts(NamedTuple):
    """What the rows of the table are used for."""

    learning: list  # all but the test rows
    training: list
    validation: list
    test: list
    file: Cases | None  # where the validation rows are from, if not from the table


def load(filename: str) -> Model:
    original, tree, schema = loadTree(filename)
    return Model(tree, schema, [], spread=False, original=original)


def modelOf(tree: Any, rows: list, schema: Schema, options: Namespace) -> Model:
    return Model(tree, schema, rows, spread=options.missing == "spread", original=tree)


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


def impurityIn(options: Namespace) -> Callable:
    return impurityOf(options.algorithm or "id3", options.impurity)


def prune(tree: Any, parts: Parts, schema: Schema, options: Namespace) -> Pruned:
    training, validation, labels = parts.training, parts.validation, schema.labels
    if parts.file:
        parts.file.require(askedValues(tree))
    if options.prune == "error":
        return Pruned(pruneByError(tree, training, labels, options.confidence))
    if options.prune == "cost":
        alpha, impurity, steps, rightAt = options.alpha, impurityIn(options), {}, {}
        if alpha is None:
            steps = weakestLinks(tree, training, labels, impurity)
            rightAt = rightAtEachAlpha(tree, steps, validation, labels)
            alpha = chooseAlpha(rightAt)
        return Pruned(pruneByCost(tree, training, labels, alpha, impurity), steps, rightAt)
    return Pruned(pruneTree(tree, validation, labels, options.prune) if options.prune else tree)
