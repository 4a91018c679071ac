"""What goes beyond the book, as plain functions on the same lists and dicts."""

from id3kit.grow import countTable, entropy, gini, growTree, remainder
from id3kit.prune import pruneTree
from id3kit.read import readSchema, readTable
from id3kit.score import crossValidate, scoreTree
from id3kit.show.layout import getNumLeafs, getTreeDepth
from id3kit.show.picture import drawTree
from id3kit.show.scores import formatScore
from id3kit.show.text import formatRules, formatTree, withoutFallback
from id3kit.show.working import explainTree

__all__ = [
    "readTable", "readSchema",
    "entropy", "gini", "countTable", "remainder", "growTree",
    "pruneTree",
    "scoreTree", "crossValidate",
    "formatTree", "formatRules", "formatScore", "explainTree", "drawTree",
    "getNumLeafs", "getTreeDepth", "withoutFallback",
]  # fmt: skip
