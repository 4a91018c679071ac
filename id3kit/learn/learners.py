"""growTree and the kinds of pruning: the study texts, behind keywords and checks."""

from collections.abc import Collection
from math import inf
from typing import Any

from id3kit import grow, prune
from id3kit.grow import NOISE, Counts, Impurity, Row, Rows, Split, Table, Tree, gini
from id3kit.learn import weka
from id3kit.learn.checks import checkChoice, checkPrunable, warnOfNumbersAsText
from id3kit.learn.keywords import J48, Keywords, Settings, settle
from id3kit.learn.noise import exceeds, reaches
from id3kit.learn.splits import allowedSplits

CONFIDENCE = 0.25
BY_VALIDATION = ("pre", "post", "reduced")


def countTable(dataSet: list[Row], axis: int) -> Table:
    """{value: {class: count}} for column `axis`, to check a tally by hand."""
    if len(dataSet) > 0:
        grow.checkRows(dataSet)
    return grow.valueTable(grow.withWeights(dataSet), axis)


def growTree(
    dataSet: list[Row],
    labels: list[str],
    *,
    algorithm: str = "id3",
    impurity: str | Impurity | None = None,
    numeric: Collection[str] | None = None,
    missing: str | None = None,
    maxDepth: int | None = None,
    minRows: float | None = None,
    minGain: float | None = None,
    minLeaf: float | None = None,
    thresholdPenalty: bool = False,
    wekaRules: bool = False,
) -> Tree:
    """A tree for `classify`, from rows that have their class last and the names of the features.

    algorithm         'id3', 'c45' or 'cart'
    impurity          'entropy', 'gini', 'error' or a function; by default the algorithm's own
    numeric           the features to cut at a threshold; by default numbers that are not codes
    missing           'value' gives '?' a branch, and 'spread' shares its rows among the others;
                      by default 'spread' for c45 on rows that have a '?', and otherwise 'value'
    maxDepth          at most so many questions on a path
    minRows           split only a node of this weight or more
    minGain           split only for a gain above this
    minLeaf           ask only what gives two branches of this weight or more
    thresholdPenalty  a threshold pays for having been picked from many
    wekaRules         J48's own rules of growing

    >>> growTree([[1.0, "no"], [2.0, "yes"], [3.0, "yes"]], ["size"], algorithm="cart")
    {('size', '<=', 1.5): {True: 'no', False: 'yes', None: 'yes'}}
    """
    limits = maxDepth, minRows, minGain, minLeaf
    keywords = Keywords(algorithm, impurity, numeric, missing, *limits, thresholdPenalty, wekaRules)
    settings = settle(dataSet, labels, keywords)
    if numeric is None:
        warnOfNumbersAsText(dataSet, labels)
    return growFrom(grow.withWeights(dataSet), list(labels), settings)


def growFrom(rows: Rows, labels: list[str], settings: Settings, depth: int = 0) -> Tree:
    """grow.growNode under the settings. All that it refuses is a tree past DEPTH_LIMIT."""

    def choose(rows: Rows, labels: list[str]) -> list[Split]:
        if settings.minRows and tooLight(grow.classCounts(rows), settings):
            return []
        best = bestSplits(allowedSplits(rows, labels, settings, every=False), settings)
        if best and tooWeak(best[0], settings):
            return []
        return best

    tree = grow.growNode(rows, labels, choose, settings.maxDepth, depth)
    return collapse(tree) if settings.spread else tree


def bestSplits(splits: list[Split], settings: Settings) -> list[Split]:
    """The algorithm's choice, followed by any that tie with it."""
    if settings.algorithm != "c45":
        return grow.highestGain(splits)
    if settings.rules == weka.Rules():
        return grow.highestGainRatio(splits)
    return grow.winners(weka.contest(splits, settings.rules)[1], grow.gainRatio)


def tooLight(counts: Counts, settings: Settings) -> bool:
    return not reaches(grow.size(counts), settings.minRows)


def tooWeak(split: Split, settings: Settings) -> bool:
    return not exceeds(split.gain, settings.minGain)


def collapse(tree: Tree) -> Tree:
    """Without the questions whose branches all end in one class."""
    if not isinstance(tree, dict):
        return tree
    [(question, branches)] = tree.items()
    below = {answer: collapse(subtree) for answer, subtree in branches.items()}
    first, *others = [below[answer] for answer in below if answer is not None]
    if not isinstance(first, dict) and all(other == first for other in others):
        return first
    return {question: below}


def pruneTree(tree: Tree, validation: list[Row], labels: list[str], when: str = "post") -> Tree:
    """'pre' and 'post' act on a strict improvement. 'reduced' is 'post' with the ties cut too."""
    checkChoice("when", when, BY_VALIDATION)
    checkPrunable(tree, validation, labels)
    return cutByValidation(prune.withValidation(tree, validation, labels), when)


def cutByValidation(node: prune.Node, when: str) -> Tree:
    if when == "pre":
        return prune.pruneDownward(node)
    return prune.reduceErrors(node, cutTies=when == "reduced")


def pruneByError(
    tree: Tree, dataSet: list[Row], labels: list[str], confidence: float = CONFIDENCE
) -> Tree:
    """Error-based pruning, on the training rows alone. A lower confidence cuts more."""
    checkPrunable(tree, dataSet, labels)
    return cutByError(prune.withTraining(tree, dataSet, labels), confidence, NOISE)[0]


def cutByError(node: prune.Node, confidence: float, slack: float) -> tuple[Tree, float]:
    """(the pruned subtree, its estimated errors), where a leaf may cost `slack` more."""
    if not 0 < confidence <= 0.5:
        raise ValueError(f"the confidence must be above 0 and at most 0.5, not {confidence}")
    return prune.pruneUpward(node, lambda each: prune.errorCost(each, confidence), slack)


def pruneByCost(
    tree: Tree, dataSet: list[Row], labels: list[str], alpha: float, impurity: Impurity = gini
) -> Tree:
    """Cost-complexity pruning: the smallest subtree with the least R(T) + alpha * leaves."""
    if not 0 <= alpha < inf:
        raise ValueError(f"alpha must be 0 or more, not {alpha}")
    checkPrunable(tree, dataSet, labels)
    return prune.pruneByCost(tree, dataSet, labels, alpha, impurity)


def growJ48(
    dataSet: list[Row], labels: list[str], confidence: float = CONFIDENCE, **keywords: Any
) -> Tree:
    """C4.5 as Weka's J48 runs it: growTree with the keywords in J48, then pruning by error.

    >>> growJ48([[1.0, "no"], [2.0, "yes"], [3.0, "yes"]], ["size"])
    'yes'
    """
    tree = growTree(dataSet, labels, **(J48 | keywords))
    root = prune.withTraining(tree, dataSet, labels)
    return cutByError(root, confidence, weka.PRUNING_SLACK)[0]
