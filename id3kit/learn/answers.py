"""A row's way through a tree that has its training counts, where a '?' follows every branch."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from id3kit.grow import MISSING, Row, Tree, answerTo, classify, featureOf, winners, withWeights
from id3kit.learn.checks import checkLikeTraining
from id3kit.prune import Node, byShare, classShares, sendDown, withTraining

MAJORITY = "the node's majority"
EVERY_BRANCH = "every branch"


class Step(NamedTuple):
    """A node that a row reaches, and the branch by which it leaves. A leaf has no question."""

    node: Node
    forks: int  # how many missing values it has been shared out at, above this node
    question: Any = None
    value: Any = None
    answer: Any = None
    guess: str = ""  # MAJORITY or EVERY_BRANCH, where its value has no branch


def rootOf(tree: Tree, dataSet: list[Row], labels: list[str]) -> Node:
    """With no rows it has no counts, and a '?' takes its node's majority."""
    return sendDown(tree, withWeights(dataSet), labels, byShare)


def steps(node: Node, labels: list[str], row: Row, forks: int = 0) -> Iterator[Step]:
    while node.children:
        [question] = node.tree
        value = row[labels.index(featureOf(question))]
        answer = answerTo(question, value)
        if answer in node.children:
            yield Step(node, forks, question, value, answer)
            node = node.children[answer]
        elif answer == MISSING and node.counts:
            for branch, child in node.children.items():
                yield Step(node, forks, question, value, branch, EVERY_BRANCH)
                yield from steps(child, labels, row, forks + 1)
            return
        else:
            yield Step(node, forks, question, value, answer, MAJORITY)
            return
    yield Step(node, forks)


def firstGap(root: Node, labels: list[str], row: Row) -> Node | None:
    """The node at which a '?' finds no branch of its own."""
    if MISSING in row:
        for step in steps(root, labels, row):
            if step.guess and step.value == MISSING:
                return step.node
    return None


def answerFor(root: Node, labels: list[str], row: Row) -> Any:
    """The most probable class. In a tie, the one seen first where the row was shared out."""
    gap = firstGap(root, labels, row)
    if not gap or not gap.counts:
        return classify(root.tree, labels, row)
    shares = classShares(gap, labels, row)
    return winners(gap.counts, lambda kind: shares.get(kind, 0))[0]


def probabilitiesOf(root: Node, labels: list[str], row: Row) -> dict:
    """With a 0 for each class that the row cannot have."""
    return dict.fromkeys(root.counts, 0.0) | classShares(root, labels, row)


def classProbabilities(
    tree: Tree, cases: list[Row], labels: list[str], dataSet: list[Row]
) -> list[dict]:
    """{class: probability} for each case, by the counts of `dataSet`, the rows that grew the tree.

    >>> tree, dataSet = {"f": {"a": "y", "b": "n"}}, [["a", "y"]] * 3 + [["b", "n"]]
    >>> classProbabilities(tree, [["b"], ["?"]], ["f"], dataSet)
    [{'y': 0.0, 'n': 1.0}, {'y': 0.75, 'n': 0.25}]
    """
    if not all(isinstance(row, (list, tuple)) and len(row) >= len(labels) for row in cases):
        raise ValueError("cases must be a list of rows, each with a value for every label")
    checkLikeTraining(tree, [[*row[: len(labels)], "any class"] for row in cases], labels)
    root = withTraining(tree, dataSet, labels)
    return [probabilitiesOf(root, list(labels), row) for row in cases]
