"""The steps that end in a tree: part the rows and grow; or load."""

from argparse import Namespace
from collections import Counter
from typing import Any, NamedTuple

from id3kit.command.options import needsValidation, pick, readingOfCases
from id3kit.grow import DEPTH_LIMIT
from id3kit.learn.answers import rootOf
from id3kit.learn.keywords import Options
from id3kit.learn.learners import growTree
from id3kit.learn.score import heldOutIndexes, takeOut
from id3kit.prune import Node
from id3kit.read.cases import Cases, readCases
from id3kit.read.saved import loadTree
from id3kit.read.schema import Schema
from id3kit.read.table import Table
from id3kit.show.layout import KnownValues
from trees import createTree


class Model(NamedTuple):
    """A tree, ready to show and to use."""

    root: Node
    schema: Schema
    rows: list  # that it grew from; a loaded tree has none
    known: dict  # the values of each feature
    original: Any  # the tree itself or, if it was loaded, as it was saved


class Part(NamedTuple):
    rows: list
    names: list  # the number of each row, where the table is short enough to list them

    def holdOut(self, share: float, seed: int) -> tuple[Part, Part]:
        indexes = heldOutIndexes(self.rows, share, seed)
        kept, heldOut = zip(takeOut(self.rows, indexes), takeOut(self.names, indexes))
        return Part(*kept), Part(*heldOut)


class Parts(NamedTuple):
    """What the rows of the table are used for."""

    learning: Part  # all but the test rows
    training: Part
    validation: Part
    test: Part
    file: Cases | None  # where the validation rows are from, if not from the table


def load(filename: str) -> Model:
    original, root, schema = loadTree(filename)
    return Model(root, schema, [], schema.values if root.counts else KnownValues([], []), original)


def modelOf(tree: Any, rows: list, schema: Schema) -> Model:
    labels = schema.labels
    return Model(rootOf(tree, rows, labels), schema, rows, KnownValues(rows, labels), tree)


def growingOf(schema: Schema, options: Namespace) -> dict:
    return pick(options, Options._fields) | {"numeric": schema.numeric()}


def grow(rows: list, schema: Schema, options: Namespace) -> Any:
    growing = growingOf(schema, options)
    # ID3 asks a feature once on a path, so only a wide table can pass the depth limit.
    if Options(**growing) == Options(numeric=[]) and len(schema.labels) <= DEPTH_LIMIT:
        return createTree(rows, schema.labels, fallback=True)
    return growTree(rows, schema.labels, **growing)


def divide(table: Table, options: Namespace) -> Parts:
    """The test rows are held out first, and then the validation rows from the rest."""
    rest, test, file = Part(table.dataSet, table.rowNames), Part([], []), None
    if options.validate:
        file = readCases(options.validate, table.schema, readingOfCases(options), needClass=True)
        theirs, ours = (Counter(map(tuple, rows)) for rows in (file.rows.values(), table.dataSet))
        fix = "and pruning needs others: leave it out, and a third of the table is held out"
        if theirs == ours:
            raise ValueError(f"--validate has the training rows, {fix}")
        if theirs.keys() <= ours.keys():
            file.notes.append(f"every row of --validate is also a training row, {fix}")
    if options.holdout:
        rest, test = rest.holdOut(options.holdout, options.seed)
    return withValidationRows(rest, test, file, options)


def withValidationRows(rest: Part, test: Part, file: Cases | None, options: Namespace) -> Parts:
    training, validation = rest, Part(list(file.rows.values()) if file else [], [])
    if needsValidation(options) and not file:
        training, validation = rest.holdOut(1 / 3, options.seed)
    return Parts(rest, training, validation, test, file)
