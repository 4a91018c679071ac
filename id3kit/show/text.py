"""A tree as text: indented, as rules, or as the book's dict."""

from __future__ import annotations

from typing import Any

from id3kit.show.layout import Node, branchesOf, countsText, layOut, walk
from id3kit.splits import featureOf
from id3kit.words import plural, showValue


def formatTree(tree: Any, dataSet: Any = None, labels: Any = None, missing: str = "value") -> str:
    """One line for each node. Given the training rows, it shows counts and empty branches."""
    return "\n".join(treeLines(layOut(tree, dataSet, labels, missing)))


def formatRules(tree: Any, dataSet: Any = None, labels: Any = None, missing: str = "value") -> str:
    """One IF ... THEN line for each leaf. Given the training rows, it shows counts."""
    return "\n".join(
        f"IF {' AND '.join(node.path) or 'TRUE'} THEN {nodeText(node)}"
        for node in walk(layOut(tree, dataSet, labels, missing))
        if node.question is None and not node.emptyBranches
    )


def withoutFallback(tree: Any) -> Any:
    """The tree as the books print it, without None branches."""
    if not isinstance(tree, dict):
        return tree
    [question] = tree
    return {question: {side: withoutFallback(sub) for side, sub in branchesOf(tree).items()}}


def titleOf(node: Node) -> str:
    return showValue(node.kind if node.question is None else f"{featureOf(node.question)}?")


def nodeText(node: Node) -> str:
    counts = countsText(node)
    return f"{titleOf(node)}  ({counts})" if counts else titleOf(node)


def treeLines(node: Node, start: str = "", indent: str = "") -> list[str]:
    lines = [start + nodeText(node)]
    for child in node.children:
        fork, below = ("└── ", "    ") if child is node.children[-1] else ("├── ", "│   ")
        link = " → " if child.question is None else ": "
        lines += treeLines(child, indent + fork + child.branch + link, indent + below)
    return lines


def sizeText(root: Node) -> str:
    ends = [node for node in walk(root) if node.question is None]
    text = plural(sum(not node.emptyBranches for node in ends), "leaf", "leaves")
    if empty := sum(node.emptyBranches for node in ends):
        text += " and " + plural(empty, "empty branch", "empty branches")
    return f"{text}, depth {max(len(node.path) for node in ends)}"
