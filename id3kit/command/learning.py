"""The steps that end in a tree: grow it and prune it, or load it."""

from __future__ import annotations

from argparse import Namespace
from typing import Any, NamedTuple

from id3kit.command.options import pick, readingOfCases
from id3kit.grow import DEPTH_LIMIT, Options, growTree
from id3kit.prune import askedValues, pruneTree
from id3kit.read.cases import Cases, readCases
from id3kit.read.saved import loadTree
from id3kit.read.schema import Schema
from id3kit.show.layout import Box, layOut
from trees import createTree


class Model(NamedTuple):
    """A tree, ready to show and to use."""

    tree: Any
    schema: Schema
    rows: list  # that it grew from; a loaded tree has none
    root: Box  # laid out with those rows
    original: Any  # a loaded tree as it was saved, where values need not be text


def load(filename: str) -> Model:
    original, tree, schema = loadTree(filename)
    return Model(tree, schema, [], layOut(tree), original)


def modelOf(tree: Any, rows: list, schema: Schema, options: Namespace) -> Model:
    return Model(tree, schema, rows, layOut(tree, rows, schema.labels, options.missing), tree)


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


def readValidation(schema: Schema, options: Namespace) -> Cases | None:
    if not options.validate:
        return None
    return readCases(options.validate, schema, readingOfCases(options), needClass=True)


def prune(tree: Any, validation: Cases | None, schema: Schema, options: Namespace) -> Any:
    if not validation:
        return tree
    validation.require(askedValues(tree))
    return pruneTree(tree, list(validation.rows.values()), schema.labels, options.prune)
