"""What goes beyond the book, as plain functions on the same lists and dicts."""

from id3kit.grow import countTable, entropy, errorRate, gini, growTree, remainder
from id3kit.prune import J48, bestAlpha, growJ48, pruneByCost, pruneByError, pruneTree, weakestLinks
from id3kit.read import readSchema, readTable
from id3kit.score import crossValidate, getNumLeafs, getTreeDepth, holdOut, scoreTree
from id3kit.show.picture import drawTree
from id3kit.show.scores import formatScore
from id3kit.show.text import formatRules, formatTree, withoutFallback
from id3kit.show.working import explainTree

__all__ = [
    "readTable", "readSchema",
    "entropy", "gini", "errorRate", "countTable", "remainder", "growTree",
    "pruneTree", "pruneByError", "growJ48", "J48", "pruneByCost", "weakestLinks", "bestAlpha",
    "scoreTree", "holdOut", "crossValidate",
    "formatTree", "formatRules", "formatScore", "explainTree", "drawTree",
    "getNumLeafs", "getTreeDepth", "withoutFallback",
]  # fmt: skip
