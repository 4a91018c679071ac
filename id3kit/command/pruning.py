"""The step that prunes, and what it has to say."""

from argparse import Namespace
from typing import NamedTuple

from id3kit.command.console import Paragraph
from id3kit.command.learning import Parts
from id3kit.command.paths import guessNotes
from id3kit.evaluate import getNumLeafs
from id3kit.grow import NOISE, Row, Tree, classify
from id3kit.learn.answers import rootOf
from id3kit.learn.keywords import impurityOf
from id3kit.learn.learners import cutByError, pruneByCost, pruneTree
from id3kit.learn.links import chooseAlpha, rightAtEachAlpha, weakestLinks
from id3kit.learn.shape import Known, askedValues, knownValues
from id3kit.learn.weka import PRUNING_SLACK
from id3kit.prune import Node, withValidation
from id3kit.read.schema import Schema
from id3kit.show.pruning import costCuts, errorCuts, showAlpha, validationCuts
from id3kit.words import plural, showShare


class Pruned(NamedTuple):
    tree: Tree
    method: str = ""  # in words, where the validation score does not say it all
    working: str = ""  # each decision, under --explain


def prune(
    grown: Tree, parts: Parts, labels: list[str], options: Namespace, explain: bool
) -> Pruned:
    if not options.prune:
        return Pruned(grown)
    if parts.file:
        parts.file.require(askedValues(grown))
    known = knownValues(parts.training.rows, labels) if explain else None
    if options.prune == "error":
        return byError(rootOf(grown, parts.training.rows, labels), options, known)
    if options.prune == "cost":
        return byCost(grown, parts, labels, options, known)
    tree = pruneTree(grown, parts.validation.rows, labels, options.prune)
    if known is None:
        return Pruned(tree)
    root = withValidation(grown, parts.validation.rows, labels)
    return Pruned(tree, working=validationCuts(root, options.prune, known))


def byError(root: Node, options: Namespace, known: Known | None) -> Pruned:
    """Here and below, `known` is given only where the working is wanted."""
    slack = PRUNING_SLACK if options.wekaRules else NOISE
    tree, _ = cutByError(root, options.confidence, slack)
    working = errorCuts(root, options.confidence, slack, known) if known else ""
    return Pruned(tree, f"estimated errors, at confidence {options.confidence}", working)


def byCost(
    grown: Tree, parts: Parts, labels: list[str], options: Namespace, known: Known | None
) -> Pruned:
    training, validation = parts.training.rows, parts.validation.rows
    impurity = impurityOf(options.algorithm or "id3", options.impurity)
    steps = weakestLinks(grown, training, labels, impurity) if validation or known else {}
    rightAt = {}
    alpha = shown = options.alpha
    if validation:
        rightAt = rightAtEachAlpha(grown, steps, validation, labels)
        alpha = chooseAlpha(rightAt)
        shown = float(showAlpha(alpha, steps))
    tree = pruneByCost(grown, training, labels, alpha, impurity)
    working = costCuts(steps, rightAt, known) if known else ""
    return Pruned(tree, f"cost-complexity, at alpha {shown}", working)


def describePruning(grown: Tree, pruned: Pruned, parts: Parts, schema: Schema) -> Paragraph:
    """The working, and then the size or the score, before and after."""
    lines = [pruned.working, ""] if pruned.working else []
    if pruned.method:
        before = plural(getNumLeafs(grown), "leaf", "leaves")
        after = getNumLeafs(pruned.tree)
        lines.append(f"Pruned by {pruned.method}: {before} before, {after} after.")
    if parts.validation.rows:
        lines.append(validationLine([grown, pruned.tree], parts.validation.rows, schema.labels))
    file = parts.file  # its rows meet no counts, as pruning gives a '?' its node's majority
    notes = file.notes + guessNotes(rootOf(grown, [], schema.labels), schema, file) if file else []
    return Paragraph("\n".join(lines), notes)


def validationLine(trees: list[Tree], rows: list[Row], labels: list[str]) -> str:
    before, after = (sum(classify(t, labels, row) == row[-1] for row in rows) for t in trees)
    line = f"Validation rows right: {showShare(before, len(rows))} before pruning, "
    line += f"{showShare(after, len(rows))} after."
    if after > before:
        return f"{line} The second figure flatters, since those rows chose the cuts."
    if after < before:
        return f"{line} Pre-pruning looks only one question ahead, so it can lose."
    return line
