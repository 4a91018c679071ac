"""The working of pruning: each node beside the leaf that could take its place."""

from __future__ import annotations

from functools import partial
from math import ceil, inf

from id3kit.grow import featureOf
from id3kit.prune import (
    Node,
    errorCost,
    errors,
    leafWins,
    majorityOf,
    pruneDownward,
    pruneUpward,
    questionsUpward,
    stumpErrors,
)
from id3kit.show.layout import conditionText
from id3kit.words import align, decimals, listing, showValue, showWeight


def placeOf(path: tuple, known: dict) -> str:
    return " AND ".join(conditionText(asked, side, known) for asked, side in path) or "Root"


def questionsDownward(node: Node) -> list[Node]:
    """The nodes that ask, each before those below it, as far as pre-pruning gets."""
    if not isinstance(pruneDownward(node), dict):
        return [node] if node.children else []
    return [node, *(each for child in node.children.values() for each in questionsDownward(child))]


def validationCuts(root: Node, when: str, known: dict) -> str:
    """`root` holds the validation rows."""
    lines = ["Pruning, by the validation rows that reach each node and are right:"]
    for node in questionsDownward(root) if when == "pre" else questionsUpward(root):
        children, asLeaf, rows = node.children.values(), errors(node), len(node.rows)
        if when == "pre":
            asSubtree = stumpErrors(node)
        else:
            asSubtree = sum(pruneUpward(child, errors, cutTies=False)[1] for child in children)
        verdict = "cut" if leafWins(asLeaf, asSubtree, cutTies=when == "pre") else "keep"
        tie = " (a tie is no improvement)" if asLeaf == asSubtree else ""
        lines.append(
            f"  {placeOf(node.path, known)}: {rows - asSubtree}/{rows} asking {askedAt(node)}, "
            f"{rows - asLeaf}/{rows} as the leaf {showValue(majorityOf(node.tree))}: {verdict}{tie}"
        )
    return "\n".join(lines)


def askedAt(node: Node) -> str:
    [question] = node.tree
    return showValue(featureOf(question))


def errorCuts(root: Node, confidence: float, known: dict) -> str:
    """`root` holds the training rows."""
    cost = partial(errorCost, confidence=confidence)
    lines = ["Pruning, by the errors that each branch is estimated to make:"]
    for node in questionsUpward(root):
        parts = [pruneUpward(child, cost, cutTies=True)[1] for child in node.children.values()]
        wrong = f"{showWeight(errors(node))} of {showWeight(sum(node.counts.values()))} wrong"
        lines.append(
            f"  {placeOf(node.path, known)}: {' + '.join(map(decimals, parts))} = "
            f"{decimals(sum(parts))} asking {askedAt(node)}, {decimals(cost(node))} as the leaf "
            f"{showValue(majorityOf(node.tree))} ({wrong}): "
            + ("cut" if leafWins(cost(node), sum(parts), cutTies=True) else "keep")
        )
    return "\n".join(lines)


def costCuts(steps: dict, rightAt: dict, known: dict) -> str:
    """The steps of weakestLinks, with the validation rows that are right at each, if any."""
    leaves = 1 + sum(link.leaves for links in steps.values() for link in links)
    rows = [["alpha", "leaves", "right" if rightAt else "", "cut at"]]
    for alpha, links in steps.items():
        leaves -= sum(link.leaves for link in links)
        places = listing((placeOf(link.paths[0], known) for link in links), len(links), most=3)
        shown = f"{alpha:.4f}" if alpha == 0 or alpha >= 0.001 else f"{alpha:.3e}"
        rows.append([shown, str(leaves), str(rightAt.get(alpha, "")), places])
    title = "Weakest links: alpha = (risk as a leaf - risk as a subtree) / (its leaves - 1)"
    return "\n".join([title, *align(rows, left=[3])])


def showAlpha(alpha: float, steps: dict) -> str:
    """Rounded up, and only so far that it still gives the same tree."""
    limit = min((step for step in steps if step > alpha), default=inf)
    roundings = (ceil(alpha * 10**digits) / 10**digits for digits in range(4, 16))
    return str(next((rounded for rounded in roundings if rounded < limit), alpha))
