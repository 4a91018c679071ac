"""growTree and the kinds of pruning: the study texts, behind keywords and checks."""

from math import inf
from typing import Any

from id3kit import grow, prune
from id3kit.grow import NOISE, Split, gini
from id3kit.learn import weka
from id3kit.learn.checks import checkChoice, checkPrunable
from id3kit.learn.keywords import J48, Options, settleOptions
from id3kit.learn.splits import allowedSplits

CONFIDENCE = 0.25
BY_VALIDATION = ("pre", "post", "reduced")


def countTable(dataSet: list, axis: int) -> dict:
    """{value: {class: count}} for column `axis`, to check a tally by hand."""
    if len(dataSet) > 0:
        grow.checkRows(dataSet)
    return grow.valueTable(grow.withWeights(dataSet), axis)


def growTree(dataSet: list, labels: list, **options: Any) -> Any:
    """A tree for `classify`. The keywords are the fields of keywords.Options.

    >>> growTree([[1.0, "no"], [2.0, "yes"], [3.0, "yes"]], ["size"], algorithm="cart")
    {('size', '<=', 1.5): {True: 'no', False: 'yes', None: 'yes'}}
    """
    settled = settleOptions(dataSet, labels, options)
    return growFrom(grow.withWeights(dataSet), list(labels), settled, depth=0)


def growFrom(rows: list, labels: list, options: Options, depth: int) -> Any:
    """grow.growNode, with a chooser that is made from the options."""

    def choose(rows: list, labels: list) -> list:
        if options.minRows and tooLight(grow.classCounts(rows), options):
            return []
        best = bestSplits(allowedSplits(rows, labels, options, every=False), options)
        return [] if best and tooWeak(best[0], options) else best

    maxDepth = inf if options.maxDepth is None else options.maxDepth
    tree = grow.growNode(rows, labels, choose, maxDepth, depth)
    return collapse(tree) if options.missing == "spread" else tree


def bestSplits(splits: list[Split], options: Options) -> list[Split]:
    """The algorithm's choice, followed by any that tie with it."""
    if options.algorithm != "c45":
        return grow.highestGain(splits)
    if options.wekaRules == weka.Rules():
        return grow.highestGainRatio(splits)
    return grow.winners(weka.contest(splits, options.wekaRules)[1], grow.gainRatio)


def tooLight(counts: dict, options: Options) -> bool:
    return options.minRows is not None and grow.size(counts) < options.minRows - NOISE


def tooWeak(split: Split, options: Options) -> bool:
    return options.minGain is not None and split.gain <= options.minGain + NOISE


def collapse(tree: Any) -> Any:
    """Without the questions whose branches all end in one class."""
    if not isinstance(tree, dict):
        return tree
    [(question, branches)] = tree.items()
    below = {answer: collapse(subtree) for answer, subtree in branches.items()}
    first, *others = [below[answer] for answer in below if answer is not None]
    if not isinstance(first, dict) and all(other == first for other in others):
        return first
    return {question: below}


def pruneTree(tree: Any, validation: list, labels: list, when: str = "post") -> Any:
    """'pre' and 'post' act on a strict improvement. 'reduced' is 'post' with the ties cut too."""
    checkChoice("when", when, BY_VALIDATION)
    checkPrunable(tree, validation, labels)
    if when == "pre":
        return prune.prePrune(tree, validation, labels)
    return prune.postPrune(tree, validation, labels, cutTies=when == "reduced")


def pruneByError(tree: Any, dataSet: list, labels: list, confidence: float = CONFIDENCE) -> Any:
    """Error-based pruning, on the training rows alone. A lower confidence cuts more."""
    checkPrunable(tree, dataSet, labels)
    return cutByError(prune.withTraining(tree, dataSet, labels), confidence, NOISE)[0]


def cutByError(node: prune.Node, confidence: float, slack: float) -> tuple:
    """(the pruned subtree, its estimated errors), where a leaf may cost `slack` more."""
    if not 0 < confidence <= 0.5:
        raise ValueError(f"the confidence must be above 0 and at most 0.5, not {confidence}")
    return prune.pruneUpward(node, lambda each: prune.errorCost(each, confidence), slack)


def pruneByCost(tree: Any, dataSet: list, labels: list, alpha: float, impurity: Any = gini) -> Any:
    """Cost-complexity pruning: the smallest subtree with the least R(T) + alpha * leaves."""
    if not 0 <= alpha < inf:
        raise ValueError(f"alpha must be 0 or more, not {alpha}")
    checkPrunable(tree, dataSet, labels)
    return prune.pruneByCost(tree, dataSet, labels, alpha, impurity)


def growJ48(dataSet: list, labels: list, confidence: float = CONFIDENCE, **options: Any) -> Any:
    """C4.5 as Weka's J48 runs it: grown with the options in J48, and then pruned by error.

    >>> growJ48([[1.0, "no"], [2.0, "yes"], [3.0, "yes"]], ["size"])
    'yes'
    """
    tree = growTree(dataSet, labels, **{**J48, **options})
    return cutByError(prune.withTraining(tree, dataSet, labels), confidence, weka.PRUNING_SLACK)[0]
