"""Pruning: making leaves of the subtrees that do not earn their keep.

Each kind sends rows down a finished tree, and then compares every node with the leaf that could
take its place. The result is a new tree. It needs trees.py and grow.py.
"""

from math import inf, sqrt
from numbers import Real
from statistics import NormalDist
from typing import Any, Callable, Iterable, NamedTuple

from id3kit.grow import MISSING, checkChoice, classWeights, exceeds, featureOf, gini
from id3kit.grow import growTree, partition, spreadPartition, withWeights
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
        groups = divide(rows, labels.index(featureOf(question)), question) if rows else {}
        for answer in groups.keys() - branches.keys():  # values that training never brought here
            groups.setdefault(None, []).extend(groups[answer])
        for answer, subtree in branches.items():
            if answer is not None or None in groups:  # None is a child only if rows took it
                below = (*path, (question, answer))
                children[answer] = sendDown(subtree, groups.get(answer, []), labels, spread, below)
    return Node(tree, path, rows, classWeights(rows), children)


def questionsUpward(node: Node) -> list:
    """The nodes that ask a question, each after those below it."""
    if not node.children:
        return []
    found = []
    for child in node.children.values():
        found += questionsUpward(child)
    return [*found, node]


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


def stumpErrors(node: Node) -> float:
    """The same if it asks its question, and each of its children is a leaf."""
    return sum(errors(child) for child in node.children.values())


def subtreeErrors(node: Node) -> float:
    """The weight of the rows that its leaves get wrong."""
    return sum(map(subtreeErrors, node.children.values())) if node.children else errors(node)


# 1. The two directions.


def pruneDownward(node: Node) -> Any:
    """From the root down: keep a question only if its children, as leaves, err less than it does.

    That gives the tree that stopping the growth at such a node would give.
    """
    if not node.children or stumpErrors(node) >= errors(node):
        return majorityOf(node.tree)
    [(question, branches)] = node.tree.items()
    pruned = {answer: pruneDownward(child) for answer, child in node.children.items()}
    return {question: {**branches, **pruned}}


def leafWins(asLeaf: float, asSubtree: float, cutTies: bool) -> bool:
    """Whether a leaf costs less than the subtree, or as much where ties are cut."""
    return not exceeds(asLeaf, asSubtree) if cutTies else exceeds(asSubtree, asLeaf)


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


# 3. C4.5's pruning (Quinlan): a leaf costs the errors that it is expected to make on new rows.

J48 = {"algorithm": "c45", "minLeaf": 2, "thresholdPenalty": True, "missing": "spread"}
CONFIDENCE = 0.25


def estimatedErrors(weight: float, wrong: float, confidence: float = CONFIDENCE) -> float:
    """weight * the upper confidence limit of the error rate, where `wrong` rows were wrong.

    >>> [round(estimatedErrors(n, e), 3) for n, e in [(6, 0), (9, 0), (1, 0), (16, 1)]]
    [1.238, 1.285, 0.75, 2.476]
    """
    if weight == 0:
        return 0
    if wrong < 1:  # exact for no error, and in a straight line from there to one error
        forNone = weight * (1 - confidence ** (1 / weight))
        return forNone + wrong * (estimatedErrors(weight, 1, confidence) - forNone)
    rate = min(1, (wrong + 0.5) / weight)
    z = -NormalDist().inv_cdf(confidence)
    margin = z * sqrt(rate * (1 - rate) / weight + (z / (2 * weight)) ** 2)
    return weight * (rate + z * z / (2 * weight) + margin) / (1 + z * z / weight)  # Wilson's bound


def errorCost(node: Node, confidence: float) -> float:
    """The estimated errors of a node as a leaf."""
    return estimatedErrors(sum(node.counts.values()), errors(node), confidence)


def pruneByError(tree: Any, dataSet: list, labels: list, confidence: float = CONFIDENCE) -> Any:
    """Error-based pruning, on the training rows alone. A lower confidence cuts more."""
    if not 0 < confidence <= 0.5:
        raise ValueError(f"the confidence must be above 0 and at most 0.5, not {confidence}")
    root = startPruning(tree, dataSet, labels, spread=True)
    pruned, _ = pruneUpward(root, lambda node: errorCost(node, confidence), cutTies=True)
    return pruned


def growJ48(dataSet: list, labels: list, confidence: float = CONFIDENCE, **options: Any) -> Any:
    """C4.5 as Weka's J48 runs it: grown with the options in J48, and then pruned by error.

    >>> growJ48([[1.0, "no"], [2.0, "yes"], [3.0, "yes"]], ["size"])
    'yes'
    """
    tree = growTree(dataSet, labels, **{**J48, **options})
    return pruneByError(tree, dataSet, labels, confidence)


# 4. CART's pruning (Breiman; Li Hang, section 5.5.2): a leaf costs its risk, plus alpha.


def risk(node: Node, total: int, impurity: Callable) -> float:
    """R(t) = the node's share of all the rows * its impurity."""
    weights = node.counts.values()
    if not weights:
        return 0
    return sum(weights) / total * impurity(weights)


def pruneByCost(
    tree: Any, dataSet: list, labels: list, alpha: float, impurity: Callable = gini
) -> Any:
    """Cost-complexity pruning: the smallest subtree with the least R(T) + alpha * leaves."""
    if not 0 <= alpha < inf:
        raise ValueError(f"alpha must be 0 or more, not {alpha}")
    root = startPruning(tree, dataSet, labels, spread=True)
    pruned, _ = pruneUpward(root, lambda n: risk(n, len(dataSet), impurity) + alpha, cutTies=True)
    return pruned


class Link(NamedTuple):
    """Questions that are cut together, as soon as alpha outweighs what they save."""

    alpha: float  # g(t) = saving / leaves
    saving: float  # by how much they lower the risk
    leaves: int  # how many leaves they add
    paths: list  # where they are


def linksBelow(node: Node, total: int, impurity: Callable) -> list:
    """The links of a subtree, the weakest first.

    The books cut the lowest g(t) and work out every g(t) again. This finds the same links in one
    pass: a lower link with a higher alpha is still there when this node is cut, so it goes with it.
    """
    if not node.children:
        return []
    children = node.children.values()
    links = [link for child in children for link in linksBelow(child, total, impurity)]
    links.sort(key=lambda link: link.alpha)
    saving = risk(node, total, impurity) - sum(risk(child, total, impurity) for child in children)
    leaves, paths = len(children) - 1, [node.path]
    while links and not exceeds(saving / leaves, links[-1].alpha):
        lower = links.pop()
        saving += lower.saving
        leaves += lower.leaves
        paths += lower.paths
    return [*links, Link(saving / leaves, saving, leaves, paths)]


def weakestLinks(tree: Any, dataSet: list, labels: list, impurity: Callable = gini) -> dict:
    """{alpha: the links that are cut when it is reached}, from 0 until only the root is left.

    >>> tree = {"f": {"a": "yes", "b": "no", None: "yes"}}
    >>> list(weakestLinks(tree, [["a", "yes"], ["b", "no"]], ["f"]))
    [0.0, 0.5]
    """
    root = startPruning(tree, dataSet, labels, spread=True)
    alpha = 0.0
    steps: dict = {alpha: []}
    for link in linksBelow(root, len(dataSet), impurity):
        if exceeds(link.alpha, alpha):
            alpha = link.alpha
        steps.setdefault(alpha, []).append(link)
    return steps


def rightAtEachAlpha(tree: Any, steps: dict, validation: list, labels: list) -> dict:
    """{alpha: how many validation rows are right}, for the steps that weakestLinks gives."""
    root = startPruning(tree, validation, labels, spread=False)
    saved = {}  # {path: the errors that its question saves, beside a leaf in its place}
    for node in questionsUpward(root):
        saved[node.path] = errors(node) - stumpErrors(node)
    right = len(validation) - subtreeErrors(root)
    rightAt = {}
    for alpha, links in steps.items():
        right -= sum(saved[path] for link in links for path in link.paths)
        rightAt[alpha] = right
    return rightAt


def chooseAlpha(rightAt: dict) -> float:
    """The alpha that gets the most rows right; in a tie the highest, for the smaller tree."""
    return max(rightAt, key=lambda alpha: (rightAt[alpha], alpha))


def bestAlpha(
    tree: Any, dataSet: list, validation: list, labels: list, impurity: Callable = gini
) -> float:
    """The alpha for pruneByCost that does best on the validation rows."""
    steps = weakestLinks(tree, dataSet, labels, impurity)
    return chooseAlpha(rightAtEachAlpha(tree, steps, validation, labels))


# The rest is no part of pruning: it checks that the tree and the rows go together.


def startPruning(tree: Any, dataSet: list, labels: list, spread: bool) -> Node:
    """The root, with the rows sent down."""
    checkLikeTraining(tree, dataSet, labels)
    if any(majorityOf(subtree) is None for subtree in subtrees(tree)):
        raise ValueError("pruning needs each node's majority: give createTree fallback=True")
    return sendDown(tree, withWeights(dataSet), list(labels), spread)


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
    """How the numbers among these values are held: as numbers, or as text."""
    forms = set()
    for value in values:
        if isinstance(value, (float, Real)):  # float is only there as it is quicker to test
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
