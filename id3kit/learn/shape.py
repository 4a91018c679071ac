"""What a tree looks like: its size, its parts, and the values that it names."""

from typing import Any

from id3kit.grow import featureOf
from id3kit.prune import Node


def getNumLeafs(myTree: Any) -> int:
    """The number of leaves, not counting None branches.

    >>> getNumLeafs({"f": {"a": "yes", "b": "no", None: "no"}})
    2
    """
    if not isinstance(myTree, dict):
        return 1
    [branches] = myTree.values()
    return sum(getNumLeafs(branches[answer]) for answer in branches if answer is not None)


def getTreeDepth(myTree: Any) -> int:
    """The most questions on one path.

    >>> getTreeDepth({"f": {"a": "yes", "b": "no"}})
    1
    """
    if not isinstance(myTree, dict):
        return 0
    [branches] = myTree.values()
    return 1 + max(getTreeDepth(subtree) for subtree in branches.values())


def withoutFallback(tree: Any) -> Any:
    """The tree as the books print it, without None branches."""
    if not isinstance(tree, dict):
        return tree
    [(question, branches)] = tree.items()
    return {question: {a: withoutFallback(below) for a, below in branches.items() if a is not None}}


def holdsMajority(tree: Any) -> bool:
    """Whether a subtree is a leaf, or has a None branch. The book's trees have none."""
    return not isinstance(tree, dict) or None in next(iter(tree.values()))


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


def questionsUpward(node: Node, path: tuple = ()) -> list[tuple[tuple, Node]]:
    """(path, node) where a question is asked, each after those below it.

    A path is the (question, answer) pairs that lead to a node.
    """
    found = []
    for answer, child in node.children.items():
        found += questionsUpward(child, (*path, (next(iter(node.tree)), answer)))
    return [*found, (path, node)] if node.children else []
