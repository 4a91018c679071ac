"""The weakest links of cost-complexity pruning: each alpha at which a tree shrinks."""

from typing import NamedTuple

from id3kit.grow import Impurity, Row, Tree, gini
from id3kit.learn.checks import checkPrunable
from id3kit.learn.noise import exceeds, reaches
from id3kit.learn.shape import Path, questionsUpward
from id3kit.prune import Node, errors, risk, stumpErrors, withTraining, withValidation


class Link(NamedTuple):
    """Questions that are cut together, as soon as alpha outweighs what they save."""

    alpha: float  # g(t) = saving / leaves
    saving: float  # by how much they lower the risk
    leaves: int  # how many leaves they add
    paths: list[Path]  # where they are


type Steps = dict[float, list[Link]]  # the links that are cut at each alpha


def linksBelow(node: Node, path: Path, total: int, impurity: Impurity) -> list[Link]:
    """The links of a subtree, the weakest first.

    The books cut the lowest g(t) and work out every g(t) again. This finds the same links in one
    pass: a lower link with a higher alpha is still there when this node is cut, so it goes with it.
    """
    if not node.children:
        return []
    [question] = node.tree
    links = []
    for answer, child in node.children.items():
        links += linksBelow(child, (*path, (question, answer)), total, impurity)
    links.sort(key=lambda link: link.alpha)

    asStump = sum(risk(child, total, impurity) for child in node.children.values())
    saving = risk(node, total, impurity) - asStump
    leaves = len(node.children) - 1
    paths = [path]
    while links and reaches(links[-1].alpha, saving / leaves):
        lower = links.pop()
        saving += lower.saving
        leaves += lower.leaves
        paths += lower.paths
    return [*links, Link(saving / leaves, saving, leaves, paths)]


def weakestLinks(
    tree: Tree, dataSet: list[Row], labels: list[str], impurity: Impurity = gini
) -> Steps:
    """{alpha: the links that are cut when it is reached}, from 0 until only the root is left.

    >>> tree = {"f": {"a": "yes", "b": "no", None: "yes"}}
    >>> list(weakestLinks(tree, [["a", "yes"], ["b", "no"]], ["f"]))
    [0.0, 0.5]
    """
    checkPrunable(tree, dataSet, labels)
    root = withTraining(tree, dataSet, labels)
    alpha = 0.0
    steps: Steps = {alpha: []}
    for link in linksBelow(root, (), len(dataSet), impurity):
        if exceeds(link.alpha, alpha):
            alpha = link.alpha
        steps.setdefault(alpha, []).append(link)
    return steps


def rightAtEachAlpha(
    tree: Tree, steps: Steps, validation: list[Row], labels: list[str]
) -> dict[float, float]:
    """{alpha: how many validation rows are right}, for the steps that weakestLinks gives."""
    checkPrunable(tree, validation, labels)
    root = withValidation(tree, validation, labels)
    # The errors that each question saves, beside a leaf in its place.
    saved = {path: errors(node) - stumpErrors(node) for path, node in questionsUpward(root)}
    right = len(validation) - errors(root) + sum(saved.values())
    rightAt = {}
    for alpha, links in steps.items():
        right -= sum(saved[path] for link in links for path in link.paths)
        rightAt[alpha] = right
    return rightAt


def chooseAlpha(rightAt: dict[float, float]) -> float:
    """The alpha that gets the most rows right; in a tie the highest, for the smaller tree."""
    return max(rightAt, key=lambda alpha: (rightAt[alpha], alpha))


def bestAlpha(
    tree: Tree,
    dataSet: list[Row],
    validation: list[Row],
    labels: list[str],
    impurity: Impurity = gini,
) -> float:
    """The alpha for pruneByCost that does best on the validation rows."""
    steps = weakestLinks(tree, dataSet, labels, impurity)
    return chooseAlpha(rightAtEachAlpha(tree, steps, validation, labels))
