"""The working of pruning: each node beside the leaf that could take its place."""

from __future__ import annotations

from id3kit.grow import featureOf
from id3kit.prune import Node, errors, leafWins, majorityOf, pruneDownward, pruneUpward
from id3kit.show.layout import conditionText
from id3kit.words import showValue


def placeOf(node: Node, known: dict) -> str:
    return " AND ".join(conditionText(asked, side, known) for asked, side in node.path) or "Root"


def questionsUpward(node: Node) -> list[Node]:
    """The nodes that ask, each after those below it."""
    below = [each for child in node.children.values() for each in questionsUpward(child)]
    return [*below, node] if node.children else []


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
            asSubtree = sum(map(errors, children))
        else:
            asSubtree = sum(pruneUpward(child, errors, cutTies=False)[1] for child in children)
        verdict = "cut" if leafWins(asLeaf, asSubtree, cutTies=when == "pre") else "keep"
        tie = " (a tie is no improvement)" if asLeaf == asSubtree else ""
        lines.append(
            f"  {placeOf(node, known)}: {rows - asSubtree}/{rows} asking {askedAt(node)}, "
            f"{rows - asLeaf}/{rows} as the leaf {showValue(majorityOf(node.tree))}: {verdict}{tie}"
        )
    return "\n".join(lines)


def askedAt(node: Node) -> str:
    [question] = node.tree
    return showValue(featureOf(question))
