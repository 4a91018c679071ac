"""A tree as text: indented, as rules, or as the book's dict."""

from id3kit.grow import Row, Tree
from id3kit.show.layout import Box, countsText, layOut, titleOf, walk
from id3kit.words import plural


def formatTree(
    tree: Tree,
    dataSet: list[Row] | None = None,
    labels: list[str] | None = None,
    missing: str = "spread",
) -> str:
    """One line for each node. Given the training rows, it shows counts and empty branches."""
    return "\n".join(treeLines(layOut(tree, dataSet, labels, missing)))


def formatRules(
    tree: Tree,
    dataSet: list[Row] | None = None,
    labels: list[str] | None = None,
    missing: str = "spread",
) -> str:
    """One IF ... THEN line for each leaf. Given the training rows, it shows counts."""
    return rulesText(layOut(tree, dataSet, labels, missing))


def boxText(box: Box) -> str:
    counts = countsText(box)
    return f"{titleOf(box)}  ({counts})" if counts else titleOf(box)


def treeLines(box: Box, start: str = "", indent: str = "") -> list[str]:
    lines = [start + boxText(box)]
    for child in box.children:
        fork, below = ("└── ", "    ") if child is box.children[-1] else ("├── ", "│   ")
        link = " → " if child.question is None else ": "
        lines += treeLines(child, indent + fork + child.branch + link, indent + below)
    return lines


def rulesText(root: Box) -> str:
    leaves = [box for box in walk(root) if not box.children and not box.emptyBranches]
    return "\n".join(f"IF {tightest(box) or 'TRUE'} THEN {boxText(box)}" for box in leaves)


def tightest(box: Box) -> str:
    """The conditions, less each bound of a number that a later one on the same side tightens."""
    kept = {}
    for place, (question, side) in enumerate(box.path):
        isBound = isinstance(question, tuple) and question[1] == "<="
        kept[(question[0], side) if isBound else place] = place
    return " AND ".join(box.conditions[place] for place in sorted(kept.values()))


def sizeText(root: Box) -> str:
    ends = [box for box in walk(root) if box.question is None]
    text = plural(sum(not box.emptyBranches for box in ends), "leaf", "leaves")
    if empty := sum(box.emptyBranches for box in ends):
        text += " and " + plural(empty, "empty branch", "empty branches")
    return f"{text}, depth {max(len(box.path) for box in ends)}"
