"""What a tree looks like: its parts, and the values that it names."""

from collections.abc import Iterator
from typing import Any

from id3kit.grow import Question, Row, Tree, featureOf
from id3kit.prune import Node

type Path = tuple[tuple[Question, Any], ...]  # the (question, answer) pairs that lead to a node
type Known = dict[str, dict]  # {feature: its values in order, as the keys of a dict}


def withoutFallback(tree: Tree) -> Tree:
    """The tree as the books print it, without None branches."""
    if not isinstance(tree, dict):
        return tree
    [(question, branches)] = tree.items()
    return {question: {a: withoutFallback(below) for a, below in branches.items() if a is not None}}


def holdsMajority(tree: Tree) -> bool:
    """Whether a subtree is a leaf, or has a None branch. The book's trees have none."""
    return not isinstance(tree, dict) or None in next(iter(tree.values()))


def subtrees(tree: Tree) -> list[Tree]:
    """Every subtree, the leaves too, level by level."""
    found = [tree]
    for subtree in found:  # the list grows as it is read
        if isinstance(subtree, dict):
            [branches] = subtree.values()
            found.extend(branches.values())
    return found


def knownValues(dataSet: list[Row], labels: list[str]) -> Known:
    """The values that each feature has in these rows."""
    known: Known = {label: {} for label in labels}
    return known | dict(zip(labels, map(dict.fromkeys, zip(*dataSet))))


def askedValues(tree: Tree) -> Known:
    """The values or thresholds that the tree names for each feature that it asks."""
    asked: Known = {}
    for subtree in subtrees(tree):
        if isinstance(subtree, dict):
            [(question, branches)] = subtree.items()
            named = question[2:] if isinstance(question, tuple) else branches
            values = dict.fromkeys(value for value in named if value is not None)
            asked.setdefault(featureOf(question), {}).update(values)
    return asked


def questionsUpward(node: Node, path: Path = ()) -> Iterator[tuple[Path, Node]]:
    """(path, node) where a question is asked, each after those below it."""
    if node.children:
        [question] = node.tree
        for answer, child in node.children.items():
            yield from questionsUpward(child, (*path, (question, answer)))
        yield path, node
