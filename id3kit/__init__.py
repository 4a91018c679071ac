"""What the command needs beyond the book, as plain functions on the same lists and dicts."""

from id3kit.draw import drawTree
from id3kit.explain import explainTree
from id3kit.grow import growTree
from id3kit.nodes import getNumLeafs, getTreeDepth
from id3kit.prune import pruneTree
from id3kit.score import crossValidate, formatScore, scoreTree
from id3kit.show import formatRules, formatTree, withoutFallback
from id3kit.splits import gini
from id3kit.table import readTable

__all__ = [
    "crossValidate",
    "drawTree",
    "explainTree",
    "formatRules",
    "formatScore",
    "formatTree",
    "getNumLeafs",
    "getTreeDepth",
    "gini",
    "growTree",
    "pruneTree",
    "readTable",
    "scoreTree",
    "withoutFallback",
]
