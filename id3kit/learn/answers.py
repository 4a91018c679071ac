"""A row's way through a tree that has its training counts, where a '?' follows every branch."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from id3kit.grow import (
    MISSING,
    Row,
    Rows,
    Tree,
    answerTo,
    classify,
    featureOf,
    size,
    winners,
    withWeights,
)
from id3kit.learn.checks import checkLikeTraining
from id3kit.prune import Node, byAnswer, byShare, classShares, sendDown, withTraining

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


def answersFor(root: Node, labels: list[str], rows: Iterable[Row]) -> list:
    """The most probable classes. In a tie, the one seen first where the row was shared out."""
    answers: list = []
    shared = {}  # by its place, each row that has a gap, with a last cell for its shares
    for place, row in enumerate(rows):
        gap = firstGap(root, labels, row)
        if gap and gap.counts:
            shared[place] = [*row, defaultdict(float, dict.fromkeys(gap.counts, 0.0))]
            answers.append(None)
        else:
            answers.append(classify(root.tree, labels, row))
    addShares(root, withWeights(list(shared.values())), labels)
    for place, (*_, shares) in shared.items():
        answers[place] = winners(shares, shares.get)[0]
    return answers


def addShares(node: Node, rows: Rows, labels: list[str]) -> None:
    """Add each row's classShares to its last cell. Together, they weigh each node only once."""
    if not rows or not node.counts:
        return
    ending = rows
    if node.children:
        [question] = node.tree
        groups = byAnswer(rows, labels, question, {*node.children, MISSING})
        ending = groups.pop(None)  # a value with no branch stops here
        if MISSING not in node.children:
            gaps = groups.pop(MISSING)
            whole = size(node.counts)
            for answer, child in node.children.items():
                share = size(child.counts) / whole
                groups[answer] += [(row, weight * share) for row, weight in gaps]
        for answer, group in groups.items():
            addShares(node.children[answer], group, labels)
    for kind, count in node.counts.items():
        share = count / size(node.counts)
        for row, weight in ending:
            row[-1][kind] += weight * share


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
