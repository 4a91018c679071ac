"""A tree from regress.py, whose leaves are means and not classes."""

from collections import Counter

from id3kit.grow import Row, Tree
from id3kit.learn.codes import fewAndWhole
from id3kit.learn.shape import holdsMajority, subtrees


def isRegression(tree: Tree, dataSet: list[Row]) -> bool:
    """Floats below thresholds with no None branch, unless the rows have them as a few classes."""
    leaves = set()
    for part in subtrees(tree):
        if isinstance(part, float):
            leaves.add(part)
        elif holdsMajority(part) or not isinstance(next(iter(part)), tuple):
            return False
    classes = Counter(row[-1] for row in dataSet if isinstance(row[-1], float))
    return not (leaves <= classes.keys() and fewAndWhole(classes))


def withMeansRounded(tree: Tree) -> Tree:
    """To three decimals or, below 1, three digits that count."""
    if not isinstance(tree, dict):
        return round(tree, 3) if abs(tree) >= 1 else float(f"{tree:.3g}")
    [(question, branches)] = tree.items()
    return {question: {side: withMeansRounded(below) for side, below in branches.items()}}
