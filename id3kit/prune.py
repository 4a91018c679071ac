"""Pruning, and C4.5's answer for a missing value. It needs grow.py, and uses that file's words.

Each kind of pruning sends rows down a finished tree, and compares every node with the leaf that
could take its place. The result is a new tree. Parts 3, 4 and 5 can each be left out.
The tree must have None branches: it comes from buildTree, or createTree with fallback=True.
"""

from math import sqrt
from statistics import NormalDist  # for part 4 only; it needs Python 3.8
from typing import Any, Callable, NamedTuple

# Pasted below grow.py, delete the next line. In a folder beside grow.py, delete its "id3kit."
from id3kit.grow import MISSING, NOISE, addUp, answerTo, checkRows, classCounts, featureOf, gini, size, splitRows, withWeights

# 1. Which rows reach each node?


class Node(NamedTuple):
    """A place in a tree, with the classes of the rows that reach it."""

    tree: Any  # the subtree that starts here
    counts: dict
    children: dict  # {answer: Node}


def byAnswer(rows: list, labels: list, question: Any, branches: dict) -> dict:
    """{answer: rows}, as classify sends them: a row with no branch goes to the None branch."""
    axis = labels.index(featureOf(question))
    groups: dict = {answer: [] for answer in [*branches, None]}
    for row, weight in rows:
        answer = answerTo(question, row[axis])
        groups[answer if answer in branches else None].append((row, weight))
    return groups


def byShare(rows: list, labels: list, question: Any, branches: dict) -> dict:
    """{answer: rows}, as growing sent them: a row that has no branch is spread over the others."""
    groups = byAnswer(rows, labels, question, branches)
    if groups.pop(None):  # take that group out and, if it had rows, spread them
        sizes = {answer: size(classCounts(group)) for answer, group in groups.items() if group}
        groups.update(splitRows(rows, labels, question, sizes))
    return groups


def sendDown(tree: Any, rows: list, labels: list, divide: Callable) -> Node:
    """Every node with its counts. `divide` is byAnswer or byShare."""
    children = {}
    if isinstance(tree, dict):
        [(question, branches)] = tree.items()  # a node has exactly one key
        for answer, group in divide(rows, labels, question, branches).items():
            children[answer] = sendDown(branches.get(answer), group, labels, divide)
    return Node(tree, classCounts(rows), children)


def withTraining(tree: Any, dataSet: list, labels: list) -> Node:
    """The root, with the counts of the rows that grew it."""
    checkRows(dataSet, labels)
    return sendDown(tree, withWeights(dataSet), list(labels), byShare)


def withValidation(tree: Any, validation: list, labels: list) -> Node:
    """The root, with the counts of the validation rows."""
    checkRows(validation, labels)
    return sendDown(tree, withWeights(validation), list(labels), byAnswer)


def majorityOf(tree: Any) -> Any:
    """The class that a subtree would be as a leaf. Its None branch holds that."""
    if not isinstance(tree, dict):
        return tree
    [branches] = tree.values()
    return branches[None]


def errors(node: Node) -> float:
    """The weight of the rows that a node would get wrong as a leaf."""
    return size(node.counts) - node.counts.get(majorityOf(node.tree), 0)


# 2. Against validation rows (Zhou, section 4.3): a leaf costs the rows that it gets wrong.


def stumpErrors(node: Node) -> float:
    """The errors of a stump: the node asks its question, and each of its children is a leaf."""
    return sum(errors(child) for child in node.children.values())


def pruneDownward(node: Node) -> Any:
    """Pre-pruning, from the root down: keep a question only if it errs less than a leaf would."""
    if not node.children or stumpErrors(node) >= errors(node):
        return majorityOf(node.tree)
    [(question, branches)] = node.tree.items()
    pruned = {answer: pruneDownward(child) for answer, child in node.children.items()}
    return {question: {**branches, **pruned}}


def pruneUpward(node: Node, leafCost: Callable, slack: float) -> tuple:
    """Post-pruning, from the leaves up. It gives (the pruned subtree, the cost of its leaves).

    A leaf replaces the subtree if the leaf's cost < the subtree's cost + slack.
    """
    asLeaf = leafCost(node)
    if not node.children:
        return node.tree, asLeaf
    [(question, branches)] = node.tree.items()
    pruned, asSubtree = dict(branches), 0
    for answer, child in node.children.items():
        pruned[answer], cost = pruneUpward(child, leafCost, slack)
        asSubtree += cost
    if asLeaf - asSubtree < slack:
        return majorityOf(node.tree), asLeaf
    return {question: pruned}, asSubtree


def prePrune(tree: Any, validation: list, labels: list) -> Any:
    """The same tree as from stopping wherever a question does not raise validation accuracy."""
    return pruneDownward(withValidation(tree, validation, labels))


def postPrune(tree: Any, validation: list, labels: list, cutTies: bool = False) -> Any:
    """A leaf replaces a subtree if it errs less (Zhou) or, with cutTies, no more (Mitchell).

    >>> postPrune({"f": {"a": "yes", "b": "no", None: "yes"}}, [["b", "yes"]], ["f"])
    'yes'
    """
    root = withValidation(tree, validation, labels)
    return pruneUpward(root, errors, NOISE if cutTies else 0)[0]


# 3. CART's pruning (Breiman; Li Hang, section 5.5.2): a leaf costs its risk, plus alpha.


def risk(node: Node, total: int, impurity: Callable) -> float:
    """R(t) = the node's share of all the rows * its impurity.

    >>> risk(Node("yes", {"yes": 2, "no": 2}, {}), 8, gini)
    0.25
    """
    return size(node.counts) / total * impurity(node.counts.values()) if node.counts else 0


def pruneByCost(tree: Any, dataSet: list, labels: list, alpha: float, impurity: Any = gini) -> Any:
    """Cost-complexity pruning: the smallest subtree with the least R(T) + alpha * leaves."""
    root = withTraining(tree, dataSet, labels)
    return pruneUpward(root, lambda node: risk(node, len(dataSet), impurity) + alpha, NOISE)[0]


# 4. C4.5's pruning: a leaf costs the errors that it is expected to make on new rows.


def estimatedErrors(weight: float, wrong: float, confidence: float = 0.25) -> float:
    """weight * the upper confidence limit of the error rate, where `wrong` rows were wrong.

    From Quinlan, C4.5: Programs for Machine Learning (1993), chapter 4, as Weka's J48 computes it.

    >>> [round(estimatedErrors(n, e), 3) for n, e in [(6, 0), (9, 0), (1, 0), (16, 1)]]
    [1.238, 1.285, 0.75, 2.476]
    """
    if weight == 0:
        return 0
    if wrong < 1:  # exact for no error, and in a straight line from there to one error
        forNone = weight * (1 - confidence ** (1 / weight))
        return forNone + wrong * (estimatedErrors(weight, 1, confidence) - forNone)
    rate = min(1, (wrong + 0.5) / weight)  # the half is the correction for continuity
    z = -NormalDist().inv_cdf(confidence)
    margin = z * sqrt(rate * (1 - rate) / weight + (z / (2 * weight)) ** 2)
    return weight * (rate + z * z / (2 * weight) + margin) / (1 + z * z / weight)  # Wilson's bound


def errorCost(node: Node, confidence: float) -> float:
    """The estimated errors of a node as a leaf."""
    return estimatedErrors(size(node.counts), errors(node), confidence)


def pruneByError(tree: Any, dataSet: list, labels: list, confidence: float = 0.25) -> Any:
    """Error-based pruning, on the training rows alone. A lower confidence cuts more."""
    root = withTraining(tree, dataSet, labels)
    return pruneUpward(root, lambda node: errorCost(node, confidence), NOISE)[0]


# 5. C4.5's answer for a row with missing values.


def classShares(node: Node, labels: list, row: list) -> dict:
    """{class: probability}, from the root that withTraining gives. A '?' follows every branch."""
    if node.children:
        [question] = node.tree
        answer = answerTo(question, row[labels.index(featureOf(question))])
        if answer in node.children:
            return classShares(node.children[answer], labels, row)
        if answer == MISSING and node.counts:
            parts = []
            for child in node.children.values():
                share = size(child.counts) / size(node.counts)
                below = classShares(child, labels, row)
                parts.append({kind: share * below[kind] for kind in below})
            return addUp(parts)
    return {kind: weight / size(node.counts) for kind, weight in node.counts.items()}
