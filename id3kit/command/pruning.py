"""The step that prunes, and what it has to say."""

from argparse import Namespace
from typing import Any, NamedTuple

from id3kit.command.console import Paragraph
from id3kit.command.learning import Parts
from id3kit.command.paths import guessNotes
from id3kit.grow import NOISE, classify
from id3kit.learn.answers import rootOf
from id3kit.learn.keywords import impurityOf
from id3kit.learn.learners import cutByError, pruneByCost, pruneTree
from id3kit.learn.links import chooseAlpha, rightAtEachAlpha, weakestLinks
from id3kit.learn.shape import askedValues, getNumLeafs
from id3kit.learn.weka import PRUNING_SLACK
from id3kit.prune import withValidation
from id3kit.read.schema import Schema
from id3kit.show.layout import KnownValues
from id3kit.show.pruning import costCuts, errorCuts, showAlpha, validationCuts
from id3kit.words import plural, showShare


class Pruned(NamedTuple):
    tree: Any
    method: str = ""  # in words, where the validation score does not say it all
    working: str = ""  # each decision, under --explain


def prune(grown: Any, parts: Parts, labels: list, options: Namespace, explain: bool) -> Pruned:
    if not options.prune:
        return Pruned(grown)
    if parts.file:
        parts.file.require(askedValues(grown))
    training, validation = parts.training.rows, parts.validation.rows
    known, working = KnownValues(training, labels), ""
    if options.prune == "error":
        root, slack = rootOf(grown, training, labels), PRUNING_SLACK if options.wekaRules else NOISE
        tree, _ = cutByError(root, options.confidence, slack)
        working = errorCuts(root, options.confidence, slack, known) if explain else ""
        return Pruned(tree, f"estimated errors, at confidence {options.confidence}", working)
    if options.prune == "cost":
        impurity = impurityOf(options.algorithm or "id3", options.impurity)
        steps = weakestLinks(grown, training, labels, impurity) if validation or explain else {}
        rightAt = rightAtEachAlpha(grown, steps, validation, labels) if validation else {}
        alpha = chooseAlpha(rightAt) if rightAt else options.alpha
        tree = pruneByCost(grown, training, labels, alpha, impurity)
        method = f"cost-complexity, at alpha {float(showAlpha(alpha, steps)) if rightAt else alpha}"
        return Pruned(tree, method, costCuts(steps, rightAt, known) if explain else "")
    if explain:
        working = validationCuts(withValidation(grown, validation, labels), options.prune, known)
    return Pruned(pruneTree(grown, validation, labels, options.prune), "", working)


def describePruning(grown: Any, pruned: Pruned, parts: Parts, schema: Schema) -> Paragraph:
    """The working, and then the size or the score, before and after."""
    lines = [pruned.working, ""] if pruned.working else []
    if pruned.method:
        before, after = plural(getNumLeafs(grown), "leaf", "leaves"), getNumLeafs(pruned.tree)
        lines.append(f"Pruned by {pruned.method}: {before} before, {after} after.")
    if parts.validation.rows:
        lines.append(validationLine([grown, pruned.tree], parts.validation.rows, schema.labels))
    file = parts.file  # its rows meet no counts, as pruning gives a '?' its node's majority
    notes = file.notes + guessNotes(rootOf(grown, [], schema.labels), schema, file) if file else []
    return Paragraph("\n".join(lines), notes)


def validationLine(trees: list, rows: list, labels: list) -> str:
    before, after = (sum(classify(t, labels, row) == row[-1] for row in rows) for t in trees)
    line = f"Validation rows right: {showShare(before, len(rows))} before pruning, "
    line += f"{showShare(after, len(rows))} after."
    if after > before:
        return f"{line} The second figure flatters, since those rows chose the cuts."
    if after < before:
        return f"{line} Pre-pruning looks only one question ahead, so it can lose."
    return line
