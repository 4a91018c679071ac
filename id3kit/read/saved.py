"""A saved tree: checked, and made ready for rows that are read as text."""

from __future__ import annotations

from typing import Any

from id3kit.grow import DEPTH_LIMIT, MISSING
from id3kit.prune import askedValues, subtrees
from id3kit.read.cells import tidy
from id3kit.read.lines import checkSize
from id3kit.read.table import Table
from id3kit.words import plural
from trees import grabTree

CLASS = ""  # stands for the name of the class column, which a tree does not hold
SCALARS = (str, int, float)


def loadTree(filename: str) -> tuple[Any, Any, Table]:
    """The tree as saved, the same with its values as text, and a table of no rows to go with it."""
    checkSize(filename)
    try:
        saved = grabTree(filename)
        tree = asText(saved, set(), 0)
    except ValueError as error:
        raise ValueError(f"{filename}: {error}; --load takes a file that --save wrote") from None
    known = askedValues(tree)
    labels = list(known)
    numeric = [name for name in labels if any(isinstance(value, float) for value in known[name])]
    if any(isinstance(value, str) for name in numeric for value in known[name].keys() - {MISSING}):
        raise ValueError(f"{filename}: the tree asks one feature as a number and as a category")
    known[CLASS] = dict.fromkeys(part for part in subtrees(tree) if not isinstance(part, dict))
    summary = f"a saved tree that asks {plural(len(labels), 'feature')}"
    return saved, tree, Table([], labels, CLASS, labels, [], numeric, known, summary, [])


def asText(tree: Any, seen: set, depth: int) -> Any:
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
        question, sides = (
            twoWayAsText(question),
            [s for s in (True, False, MISSING, None) if s in branches],
        )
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
