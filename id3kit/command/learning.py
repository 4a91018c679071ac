"""The steps that end in a tree: part the rows and grow; or load."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from id3kit.command.options import needsValidation, pick, readingOfCases
from id3kit.evaluate import heldOutIndexes, takeOut
from id3kit.grow import DEPTH_LIMIT, Row, Tree, withWeights
from id3kit.learn.answers import rootOf
from id3kit.learn.keywords import Keywords, defaultMissing, settle
from id3kit.learn.learners import growFrom
from id3kit.learn.shape import knownValues
from id3kit.prune import Node
from id3kit.read.cases import Cases, readCases
from id3kit.read.saved import loadTree
from id3kit.read.schema import Schema
from id3kit.read.table import Table
from id3kit.show.layout import Box, boxesOf
from trees import createTree


class Model(NamedTuple):
    """A tree, ready to show and to use."""

    root: Node
    schema: Schema
    rows: list[Row]  # that it grew from; a loaded tree has none
    boxes: Callable[[], Box]  # its layout, made when it is first asked for
    original: Tree  # the tree itself or, if it was loaded, as it was saved


class Part(NamedTuple):
    rows: list[Row]
    names: list[str]  # the number of each row, where the table is short enough to list them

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
    known = schema.values if root.counts else knownValues([], schema.labels)
    return Model(root, schema, [], cache(lambda: boxesOf(root, known)), original)


def modelOf(tree: Tree, rows: list[Row], schema: Schema) -> Model:
    root = rootOf(tree, rows, schema.labels)
    boxes = cache(lambda: boxesOf(root, knownValues(rows, schema.labels)))
    return Model(root, schema, rows, boxes, tree)


def withMissingSettled(options: Namespace, table: Table) -> Namespace:
    """The whole table decides how '?' is taken, so that every fold does the same."""
    missing = options.missing or defaultMissing(options.algorithm, table.dataSet)
    return Namespace(**vars(options) | {"missing": missing})


def keywordsOf(schema: Schema, options: Namespace) -> Keywords:
    return Keywords(**pick(options, Keywords._fields))._replace(numeric=schema.numeric())


def grow(rows: list[Row], schema: Schema, options: Namespace) -> Tree:
    keywords = keywordsOf(schema, options)
    # ID3 asks a feature once on a path, so only a wide table can pass the depth limit.
    if keywords == Keywords(numeric=[], missing="value") and len(schema.labels) <= DEPTH_LIMIT:
        return createTree(rows, schema.labels, fallback=True)
    settings = settle(rows, schema.labels, keywords)
    try:
        return growFrom(withWeights(rows), schema.labels, settings)
    except ValueError:
        cause = f"the tree passes the limit of {DEPTH_LIMIT} levels"
        raise ValueError(f"{cause}: set --max-depth") from None


def divide(table: Table, options: Namespace) -> Parts:
    """The test rows are held out first, and then the validation rows from the rest."""
    file = readValidation(table, options) if options.validate else None
    rest = Part(table.dataSet, table.rowNames)
    test = Part([], [])
    if options.holdout:
        rest, test = rest.holdOut(options.holdout, options.seed)
    return withValidationRows(rest, test, file, options)


def readValidation(table: Table, options: Namespace) -> Cases:
    file = readCases(options.validate, table.schema, readingOfCases(options), needClass=True)
    theirs = Counter(map(tuple, file.rows.values()))
    ours = Counter(map(tuple, table.dataSet))
    fix = "and pruning needs others: leave it out, and a third of the table is held out"
    if theirs == ours:
        raise ValueError(f"--validate has the training rows, {fix}")
    if theirs.keys() <= ours.keys():
        file.notes.append(f"every row of --validate is also a training row, {fix}")
    return file


def withValidationRows(rest: Part, test: Part, file: Cases | None, options: Namespace) -> Parts:
    training = rest
    validation = Part(list(file.rows.values()) if file else [], [])
    if needsValidation(options) and not file:
        training, validation = rest.holdOut(1 / 3, options.seed)
    return Parts(rest, training, validation, test, file)
