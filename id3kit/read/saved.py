"""A saved tree: the bare tree, pickled, and after it a record of its schema and its counts."""

import pickle
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from id3kit.grow import DEPTH_LIMIT, MISSING, Counts, Tree
from id3kit.learn.answers import rootOf
from id3kit.learn.shape import askedValues, subtrees
from id3kit.prune import Node
from id3kit.read.cells import tidy
from id3kit.read.lines import checkSize
from id3kit.read.schema import Schema
from trees import readPickle

FORMAT = 3  # format 2 has no counts, and format 1 no record
SCALARS = (str, int, float)


def savedBytes(tree: Tree, root: Node, schema: Schema) -> bytes:
    data = pickle.dumps(tree, protocol=4)
    if schema.bare:  # it was only gathered from the tree, so it adds nothing
        return data
    record = {"format": FORMAT, **schema._asdict(), "counts": countsOf(root) if root.counts else []}
    del record["bare"]
    return data + pickle.dumps(record, protocol=4)


def countsOf(node: Node) -> list[Counts]:
    """Those of every node, each before its children."""
    return [node.counts, *[*countsOf(child) for child in node.children.values()]]


def loadTree(filename: str) -> tuple[Tree, Node, Schema]:
    """(the tree as it was saved, its root with the counts and with values as text, its schema)."""
    checkSize(filename)
    try:
        with open(filename, "rb") as file:
            original = readPickle(file)
            record = readPickle(file) if file.peek(1).startswith(b"\x80") else None
        tree = asText(original, set(), 0)
        schema = schemaOfTree(tree)
        root = rootOf(tree, [], schema.labels)
        if isinstance(record, dict) and "format" in record:
            root, schema = readRecord(record, root, schema)
    except ValueError as error:
        raise ValueError(f"{filename}: {error}; --load takes a file that --save wrote") from None
    return original, root, schema


def schemaOfTree(tree: Tree) -> Schema:
    """As much of a schema as a bare tree shows."""
    asked = askedValues(tree)
    values = {}
    for name, named in asked.items():
        kinds = set(map(type, named.keys() - {MISSING}))
        if len(kinds) > 1:
            raise ValueError(f"the tree asks {name} as a number and as a category")
        if float not in kinds:
            values[name] = named
    classes = dict.fromkeys(part for part in subtrees(tree) if not isinstance(part, dict))
    return Schema(list(asked), values, classes, names=list(asked), bare=True)


def readRecord(record: dict, root: Node, shown: Schema) -> tuple[Node, Schema]:
    """The root with the saved counts, and the saved schema, if they agree with the tree."""
    if record["format"] not in (2, FORMAT):
        raise ValueError("its format is newer than this version")
    counts = record.get("counts", [])
    fields = {name: record[name] for name in record if name not in ("format", "counts")}
    with suppress(TypeError, AttributeError):  # a damaged record may hold anything
        schema = Schema(**fields)
        if schemaFits(schema, shown):
            if counts == []:
                return root, schema
            if countsFit(counts, root, schema):
                return withCounts(root, iter(counts)), schema
    raise ValueError("its second record does not describe its tree")


def schemaFits(schema: Schema, shown: Schema) -> bool:
    categories = [*known for known in schema.values.values()]
    texts = [*schema.names, *schema.header, *schema.classes, *categories, schema.delimiter]
    asked = set(shown.labels)
    return (
        all(isinstance(text, str) for text in texts)
        and asked <= set(schema.labels)
        and asked & schema.values.keys() == shown.values.keys()
    )


def countsFit(counts: list[Counts], root: Node, schema: Schema) -> bool:
    return (
        isinstance(counts, list)
        and len(counts) == len(countsOf(root))
        and all(
            each and each.keys() <= counts[0].keys() <= schema.classes.keys() for each in counts
        )
        and all(0 < weight < 1e100 for each in counts for weight in each.values())
    )


def withCounts(node: Node, counts: Iterator[Counts]) -> Node:
    """A copy, which takes its counts in the order of countsOf."""
    own = next(counts)
    children = {answer: withCounts(child, counts) for answer, child in node.children.items()}
    return Node(node.tree, own, children)


def asText(tree: Tree, seen: set, depth: int) -> Any:
    """A copy with names, values and classes as the reader would give them. Refuses a non-tree."""
    if not isinstance(tree, dict):
        return textOf(tree)
    if id(tree) in seen or depth == DEPTH_LIMIT:
        raise ValueError(f"not a tree: it loops, or has more than {DEPTH_LIMIT} levels")
    seen.add(id(tree))
    question, branches = next(iter(tree.items()), (None, None))
    if len(tree) != 1 or not isinstance(branches, dict) or not branches.keys() - {None}:
        raise ValueError("not a tree: a node must be {feature: {value: tree}}")
    if isinstance(branches.get(None), dict):
        raise ValueError("not a tree: a None branch must hold a class")
    if not isinstance(question, tuple):
        question = textOf(question)
        sides: list = [side if side is None else textOf(side) for side in branches]
        if len(set(sides)) < len(sides):
            raise ValueError(f"two values of {question} have the same text")
    else:
        question = twoWayAsText(question)
        sides = [side for side in (True, False, MISSING, None) if side in branches]
        if len(sides) < len(branches):
            raise ValueError("not a tree: a two-way question must have True and False branches")
        branches = {side: branches[side] for side in sides}
    subtrees = [asText(subtree, seen, depth + 1) for subtree in branches.values()]
    return {question: dict(zip(sides, subtrees))}


def twoWayAsText(question: tuple) -> tuple:
    if len(question) == 3 and question[1] == "==":
        return textOf(question[0]), "==", textOf(question[2])
    if len(question) == 3 and question[1] == "<=" and isinstance(question[2], (int, float)):
        return textOf(question[0]), "<=", float(str(question[2]))
    raise ValueError("not a tree: a two-way question must be (feature, '<=' or '==', value)")


def textOf(value: object) -> str:
    if not isinstance(value, SCALARS):
        raise ValueError(f"not a tree of text and numbers: it holds a {type(value).__name__}")
    return tidy(str(value)) or MISSING
