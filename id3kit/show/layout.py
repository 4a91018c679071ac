"""A finished tree, laid out for showing: a box for each node, with its words and counts."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from id3kit.grow import (
    MISSING,
    Counts,
    Question,
    Row,
    Rows,
    Tree,
    answerTo,
    checkRows,
    featureOf,
    withWeights,
)
from id3kit.learn.checks import checkChoice
from id3kit.learn.shape import Known, Path, askedValues, knownValues
from id3kit.prune import Node, byAnswer, byShare, sendDown
from id3kit.show.means import isRegression, withMeansRounded
from id3kit.words import listing, showCounts, showNumber, showValue, showWeight


class Box(NamedTuple):
    node: Node
    path: Path
    conditions: tuple[str, ...]  # the same in words
    branch: str  # the words on the branch that leads here
    question: Any  # None at a leaf
    counts: Counts  # with the classes in the root's order
    children: list[Box]
    emptyBranches: int = 0  # above 0, this leaf stands for so many values that no row brought


def branchText(question: Question, side: Any, known: Known) -> str:
    """'清晰', '<= 0.3815', '= 青年' or '!= 青年'. Of two values, the other is given by name."""
    if not isinstance(question, tuple) or side == MISSING:
        return showValue(side)
    feature, test, operand = question
    if test == "<=":
        return f"{'<=' if side else '>'} {showNumber(operand)}"
    if side:
        return f"= {showValue(operand)}"
    values = known[feature]
    if len(values) - (MISSING in values) == 2:
        return "= " + listing(value for value in values if value not in (operand, MISSING))
    return f"!= {showValue(operand)}"


def conditionText(question: Question, side: Any, known: Known) -> str:
    return withFeature(question, branchText(question, side, known))


def withFeature(question: Question, branch: str) -> str:
    """'纹理 = 清晰' or '密度 <= 0.3815': a two-way branch has its own sign, unless it is '?'."""
    gap = " " if isinstance(question, tuple) and branch != MISSING else " = "
    return showValue(featureOf(question)) + gap + branch


def titleOf(box: Box) -> str:
    return showValue(box.node.tree if box.question is None else f"{featureOf(box.question)}?")


def countsText(box: Box) -> str:
    if box.emptyBranches:
        return "no rows: the node's majority"
    if list(box.counts) == [box.node.tree]:
        return showWeight(box.counts[box.node.tree])
    return showCounts(box.counts)


def layOut(
    tree: Tree, dataSet: list[Row] | None, labels: list[str] | None, missing: str = "spread"
) -> Box:
    """The root's box, for the library's arguments: a tree alone, or with its training rows."""
    checkChoice("missing", missing, ("value", "spread"))
    if dataSet is None or len(dataSet) == 0:
        dataSet = []
        labels = list(askedValues(tree))
    else:
        labels = [] if labels is None else list(labels)
        checkRows(dataSet, labels)
    if isRegression(tree, dataSet):
        tree = withMeansRounded(tree)
        dataSet = [[*row[:-1], "rows"] for row in dataSet]  # one count, in place of one for each y
    divide = spreadOnlyGaps if missing == "spread" else byAnswer
    root = sendDown(tree, withWeights(dataSet), labels, divide)
    return boxesOf(root, knownValues(dataSet, labels))


def spreadOnlyGaps(rows: Rows, labels: list[str], question: Question, answers: Collection) -> dict:
    """byShare, but a value that the node never saw goes down no branch."""
    axis = labels.index(featureOf(question))
    placed = {MISSING, *answers}
    rows = [(row, weight) for row, weight in rows if answerTo(question, row[axis]) in placed]
    return byShare(rows, labels, question, answers)


def boxesOf(root: Node, known: Known) -> Box:
    """The root's box."""
    classOrder = {kind: place for place, kind in enumerate(root.counts)}

    def visit(node: Node, path: Path, conditions: tuple, branch: str, empty: int = 0) -> Box:
        kinds = sorted(node.counts, key=classOrder.__getitem__)
        counts = {kind: node.counts[kind] for kind in kinds}
        question = None
        children = []
        if node.children:
            [question] = node.tree
            for side, child, text, count in branchesOf(node, known):
                words = (*conditions, withFeature(question, text))
                children.append(visit(child, (*path, (question, side)), words, text, count))
        return Box(node, path, conditions, branch, question, counts, children, empty)

    return visit(root, (), (), "")


def branchesOf(node: Node, known: Known) -> Iterator[tuple[Any, Node, str, int]]:
    """(answer, child, its words, 0); and last, for the answers that no row brought, one leaf."""
    [(question, branches)] = node.tree.items()
    for side, child in node.children.items():
        if side is not None:
            yield side, child, branchText(question, side, known), 0
    if not node.counts or None not in branches:
        return
    sides = (True, False) if isinstance(question, tuple) else known[question]
    taken = {*branches, MISSING}  # with no branch of its own, a '?' follows them all
    count = len(sides) - sum(side in sides for side in taken)
    if count:
        texts = (branchText(question, side, known) for side in sides if side not in taken)
        yield None, Node(branches[None], {}, {}), listing(texts, count, most=6), count


def walk(root: Box) -> Iterator[Box]:
    """Every box, each before its children, as a book goes through them."""
    stack = [root]
    while stack:
        box = stack.pop()
        yield box
        stack += reversed(box.children)
