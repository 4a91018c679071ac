"""A finished tree, laid out for showing: each node with its path, its rows and their counts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from id3kit.read.cells import MISSING
from id3kit.splits import classWeights, featureOf, partition, withWeights
from id3kit.words import listing, showCounts, showNumber, showValue, showWeight
from trees import checkDataSet, classify


class Node(NamedTuple):
    branch: str  # the words on the branch that leads here
    path: tuple[str, ...]  # the conditions from the root to here
    question: Any  # None at a leaf
    kind: Any  # the class of a leaf
    rows: list  # weighted, as in splits.py
    counts: dict
    children: list[Node]
    emptyBranches: int = 0  # above 0, this leaf stands for so many values that no row brought


def branchesOf(tree: dict) -> dict:
    """A node's branches, without the None one."""
    [branches] = tree.values()
    return {side: subtree for side, subtree in branches.items() if side is not None}


def majorityOf(tree: Any) -> Any:
    """The class that a node would be as a leaf, or None if it has no None branch."""
    return next(iter(tree.values())).get(None) if isinstance(tree, dict) else tree


def getNumLeafs(myTree: Any) -> int:
    """The number of leaves, not counting None branches."""
    return sum(map(getNumLeafs, branchesOf(myTree).values())) if isinstance(myTree, dict) else 1


def getTreeDepth(myTree: Any) -> int:
    """The most questions on one path."""
    if not isinstance(myTree, dict):
        return 0
    return 1 + max(map(getTreeDepth, branchesOf(myTree).values()), default=0)


def countRight(tree: Any, rows: list, labels: list) -> int:
    return sum(classify(tree, labels, row) == row[-1] for row in rows)


def knownValues(dataSet: list, labels: list) -> dict:
    return {label: dict.fromkeys(column) for label, column in zip(labels, zip(*dataSet))}


def branchText(question: Any, side: Any, known: dict) -> str:
    """'清晰', '<= 0.3815', '= 青年' or '!= 青年'. Of two values, the other is given by name."""
    if not isinstance(question, tuple) or side == MISSING:
        return showValue(side)
    feature, test, operand = question
    if test == "<=":
        return f"{'<=' if side else '>'} {showNumber(operand)}"
    values = known.get(feature, ())
    if not side and len(values) - (MISSING in values) == 2:
        return "= " + listing(value for value in values if value not in (operand, MISSING))
    return f"{'=' if side else '!='} {showValue(operand)}"


def conditionText(question: Any, side: Any, known: dict) -> str:
    return withFeature(question, branchText(question, side, known))


def withFeature(question: Any, branch: str) -> str:
    """'纹理 = 清晰' or '密度 <= 0.3815': a two-way branch has its own sign, unless it is '?'."""
    gap = " " if isinstance(question, tuple) and branch != MISSING else " = "
    return showValue(featureOf(question)) + gap + branch


def countsText(node: Node) -> str:
    if node.emptyBranches:
        return "no rows: the node's majority"
    if list(node.counts) == [node.kind]:
        return showWeight(node.counts[node.kind])
    return showCounts(node.counts)


def layOut(tree: Any, dataSet: Any = None, labels: Any = None, missing: str = "value") -> Node:
    """Send the training rows, if there are any, down the tree."""
    if dataSet:
        checkDataSet(dataSet, labels or [])
    known = knownValues(dataSet, labels) if dataSet else {}
    rows = withWeights(dataSet or [])
    classOrder = {kind: place for place, kind in enumerate(classWeights(rows))}
    spread = missing == "spread"

    def visit(tree: Any, rows: list, branch: str, path: tuple) -> Node:
        weights = classWeights(rows)
        counts = {kind: weights[kind] for kind in sorted(weights, key=classOrder.__getitem__)}
        if not isinstance(tree, dict):
            return Node(branch, path, None, tree, rows, counts, [])
        [question], branches = tree, branchesOf(tree)
        groups = (
            partition(rows, labels.index(featureOf(question)), question, spread) if rows else {}
        )
        children = []
        for side, subtree in branches.items():
            text = branchText(question, side, known)
            below = (*path, withFeature(question, text))
            children.append(visit(subtree, groups.get(side, []), text, below))
        if rows and majorityOf(tree) is not None:
            children += emptyBranches(tree, branches, path)
        return Node(branch, path, question, None, rows, counts, children)

    def emptyBranches(tree: dict, branches: dict, path: tuple) -> list[Node]:
        [question] = tree
        sides = {True: None, False: None} if isinstance(question, tuple) else known[question]
        count = len(sides) - sum(side in sides for side in branches) - (spread and MISSING in sides)
        if count <= 0:
            return []
        empty = (s for s in sides if s not in branches and not (spread and s == MISSING))
        text = listing((branchText(question, side, known) for side in empty), count, most=6)
        below = (*path, withFeature(question, text))
        return [Node(text, below, None, majorityOf(tree), [], {}, [], count)]

    return visit(tree, rows, "", ())


def walk(root: Node) -> Iterator[Node]:
    """Every node, each before its children, as a book goes through them."""
    stack = [root]
    while stack:
        node = stack.pop()
        yield node
        stack += reversed(node.children)
