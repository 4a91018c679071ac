"""What goes beyond the book, as plain functions on the same lists and dicts.

Nothing here may import trees: the book's readers have a trees.py of their own beside their script.
"""

from id3kit.evaluate import getNumLeafs, getTreeDepth
from id3kit.grow import entropy, errorRate, gini, remainder
from id3kit.learn.answers import classProbabilities
from id3kit.learn.keywords import J48
from id3kit.learn.learners import (
    countTable,
    growJ48,
    growTree,
    pruneByCost,
    pruneByError,
    pruneTree,
)
from id3kit.learn.links import bestAlpha, weakestLinks
from id3kit.learn.score import crossValidate, holdOut, scoreTree
from id3kit.learn.shape import withoutFallback
from id3kit.read import readSchema, readTable
from id3kit.show.picture import drawTree
from id3kit.show.scores import formatScore
from id3kit.show.text import formatRules, formatTree
from id3kit.show.working import explainTree

__all__ = [
    "readTable", "readSchema", "entropy", "gini", "errorRate", "countTable", "remainder",
    "growTree", "growJ48", "J48", "getNumLeafs", "getTreeDepth", "withoutFallback",
    "pruneTree", "pruneByError", "pruneByCost", "weakestLinks", "bestAlpha",
    "classProbabilities", "scoreTree", "holdOut", "crossValidate",
    "formatTree", "formatRules", "formatScore", "explainTree", "drawTree",
]  # fmt: skip
