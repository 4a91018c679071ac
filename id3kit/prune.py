"""Pruning: making leaves of the subtrees that do not earn their keep.

Each kind sends rows down a finished tree, and then compares every node with the leaf that could
take its place. The result is a new tree. It needs trees.py and grow.py.
"""

from math import isclose
from numbers import Real
from typing import Any, Callable, Iterable, NamedTuple

from id3kit.grow import (
    MISSING,
    NOISE,
    checkChoice,
    classWeights,
    featureOf,
    partition,
    spreadPartition,
    withWeights,
)
from trees import checkDataSet


class Node(NamedTuple):
    """A place in a tree, with the rows that reach it."""

    tree: Any  # the subtree that starts here
    path: tuple  # the (question, answer) pairs that lead here
    rows: list
    counts: dict
    children: dict  # {answer: Node}. Rows with no branch of their own go to the answer None.


def sendDown(tree: Any, rows: list, labels: list, spread: bool = False, path: tuple = ()) -> Node:
    """Every node with its rows. With `spread`, a '?' that has no branch goes down all of them."""
    children = {}
    if isinstance(tree, dict):
        [(question, branches)] = tree.items()
        divide = spreadPartition if spread and MISSING not in branches else partition
        groups = divide(rows, list(labels).index(featureOf(question)), question) if rows else {}
        for answer in groups.keys() - branches.keys():
            groups.setdefault(None, []).extend(groups[answer])
        for answer, subtree in branches.items():
            if answer is not None or None in groups:
                below = (*path, (question, answer))
                children[answer] = sendDown(subtree, groups.get(answer, []), labels, spread, below)
    return Node(tree, path, rows, classWeights(rows), children)


def majorityOf(tree: Any) -> Any:
    """The class that a subtree would be as a leaf: its None branch, if it has one.

    >>> majorityOf({"f": {"a": "yes", "b": "no", None: "no"}}), majorityOf("yes")
    ('no', 'yes')
    """
    if not isinstance(tree, dict):
        return tree
    [branches] = tree.values()
    return branches.get(None)


def errors(node: Node) -> float:
    """The weight of the rows that a node would get wrong as a leaf."""
    return sum(node.counts.values()) - node.counts.get(majorityOf(node.tree), 0)


# 1. The two directions.


def pruneDownward(node: Node) -> Any:
    """From the root down: keep a question only if, with leaves for branches, it errs less."""
    if not node.children or sum(map(errors, node.children.values())) >= errors(node):
        return majorityOf(node.tree)
    [(question, branches)] = node.tree.items()
    pruned = {answer: pruneDownward(child) for answer, child in node.children.items()}
    return {question: {**branches, **pruned}}


def leafWins(asLeaf: float, asSubtree: float, cutTies: bool) -> bool:
    """Whether a leaf costs less than the subtree, or as much where ties are cut."""
    if isclose(asLeaf, asSubtree, rel_tol=NOISE, abs_tol=NOISE):
        return cutTies
    return asLeaf < asSubtree


def pruneUpward(node: Node, leafCost: Callable, cutTies: bool) -> tuple:
    """From the leaves up: (the pruned subtree, its cost). A subtree costs what its leaves do."""
    asLeaf = leafCost(node)
    if not node.children:
        return node.tree, asLeaf
    [(question, branches)] = node.tree.items()
    pruned, asSubtree = dict(branches), 0
    for answer, child in node.children.items():
        pruned[answer], cost = pruneUpward(child, leafCost, cutTies)
        asSubtree += cost
    if leafWins(asLeaf, asSubtree, cutTies):
        return majorityOf(node.tree), asLeaf
    return {question: pruned}, asSubtree


# 2. Against validation rows (Zhou, section 4.3): a leaf costs the rows that it gets wrong.


def pruneTree(tree: Any, validation: list, labels: list, when: str = "post") -> Any:
    """Pre-pruning ('pre') or post-pruning ('post'). Either acts only on a strict improvement.

    >>> pruneTree({"f": {"a": "yes", "b": "no", None: "yes"}}, [["b", "yes"]], ["f"])
    'yes'
    """
    checkChoice("when", when, ("pre", "post"))
    root = startPruning(tree, validation, labels, spread=False)
    if when == "pre":
        return pruneDownward(root)
    pruned, _ = pruneUpward(root, errors, cutTies=False)
    return pruned


# The rest is no part of pruning: it checks that the tree and the rows go together.


def startPruning(tree: Any, dataSet: list, labels: list, spread: bool) -> Node:
    checkLikeTraining(tree, dataSet, labels)
    if any(majorityOf(subtree) is None for subtree in subtrees(tree)):
        raise ValueError("pruning needs each node's majority: grow with fallback=True")
    return sendDown(tree, withWeights(dataSet), labels, spread)


def checkLikeTraining(tree: Any, dataSet: list, labels: list) -> None:
    """Refuse a column of 10 where the tree has '10', or the reverse: no branch would match."""
    checkDataSet(dataSet, labels)
    asked = askedValues(tree)
    for axis, feature in enumerate(labels):
        inTree = numberForms(asked.get(feature, ()))
        inRows = numberForms({row[axis] for row in dataSet}) if inTree else set()
        if inRows and inRows.isdisjoint(inTree):
            raise ValueError(
                f"{feature} has {inRows.pop()} in these rows, but {inTree.pop()} in the tree: "
                "read them as the training rows, with readTable(file, like=(dataSet, labels))"
            )


def numberForms(values: Iterable) -> set:
    forms = set()
    for value in values:
        if isinstance(value, Real):
            forms.add("numbers")
        elif isinstance(value, str) and value.lstrip("-").replace(".", "", 1).isdigit():
            forms.add("digits as text")
    return forms


def subtrees(tree: Any) -> list:
    """Every subtree, the leaves too, level by level."""
    found = [tree]
    for subtree in found:  # the list grows as it is read
        if isinstance(subtree, dict):
            [branches] = subtree.values()
            found.extend(branches.values())
    return found


def askedValues(tree: Any) -> dict:
    """{feature: the values or thresholds that the tree names for it, as the keys of a dict}."""
    asked: dict = {}
    for subtree in subtrees(tree):
        if isinstance(subtree, dict):
            [(question, branches)] = subtree.items()
            named = question[2:] if isinstance(question, tuple) else branches
            values = dict.fromkeys(value for value in named if value is not None)
            asked.setdefault(featureOf(question), {}).update(values)
    return asked
