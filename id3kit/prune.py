"""Pruning against validation rows, as a pass over a finished tree (Zhou, section 4.3)."""

from __future__ import annotations

from typing import Any, NamedTuple

from id3kit.grow import checkChoice
from id3kit.show.layout import branchesOf, conditionText, majorityOf
from id3kit.splits import featureOf, partition
from id3kit.words import showValue
from trees import checkDataSet


class Decision(NamedTuple):
    path: tuple  # of (question, answer)
    question: Any
    majority: Any
    rows: int
    rightAsLeaf: int
    rightAsSplit: int
    cut: bool


def pruneTree(tree: Any, validation: list, labels: list, when: str = "post") -> Any:
    """A new, pruned tree. `when` is 'pre' or 'post'; either acts only on a strict improvement."""
    return prune(tree, validation, labels, when)[0]


def prune(tree: Any, validation: list, labels: list, when: str) -> tuple[Any, list[Decision]]:
    checkDataSet(validation, labels)
    checkChoice("when", when, ("pre", "post"))
    decisions = []

    def right(rows: list, kind: Any) -> int:
        return sum(row[-1] == kind for row in rows)

    def visit(tree: Any, rows: list, path: tuple) -> tuple[Any, int]:
        """The pruned subtree, and how many of these rows it gets right."""
        majority = majorityOf(tree)
        if majority is None:
            raise ValueError("pruning needs each node's majority: grow with fallback=True")
        asLeaf = right(rows, majority)
        if not isinstance(tree, dict):
            return tree, asLeaf
        [question], branches = tree, branchesOf(tree)
        groups = partition(rows, labels.index(featureOf(question)), question)

        def cut(asSplit: int, verdict: bool) -> bool:
            decisions.append(
                Decision(path, question, majority, len(rows), asLeaf, asSplit, verdict)
            )
            return verdict

        # How the rows fare after this one question, if every branch is a leaf.
        scores = {s: right(groups[s], majorityOf(branches.get(s, majority))) for s in groups}
        if when == "pre" and cut(sum(scores.values()), sum(scores.values()) <= asLeaf):
            return majority, asLeaf
        for side, subtree in branches.items():
            below = (*path, (question, side))
            branches[side], scores[side] = visit(subtree, groups.get(side, []), below)
        if when == "post" and cut(sum(scores.values()), sum(scores.values()) < asLeaf):
            return majority, asLeaf
        return {question: {**branches, None: majority}}, sum(scores.values())

    return visit(tree, validation, ())[0], decisions


def formatDecisions(decisions: list[Decision], known: dict) -> str:
    lines = ["Pruning, by the validation rows that reach each node and are right:"]
    for path, question, majority, rows, asLeaf, asSplit, cut in decisions:
        where = " AND ".join(conditionText(asked, side, known) for asked, side in path) or "Root"
        lines.append(
            f"  {where}: {asSplit}/{rows} asking {showValue(featureOf(question))}, "
            f"{asLeaf}/{rows} as the leaf {showValue(majority)}: {'cut' if cut else 'keep'}"
            + (" (a tie is no improvement)" if asLeaf == asSplit else "")
        )
    return "\n".join(lines)
