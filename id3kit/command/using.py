"""The steps that put rows to a finished tree."""

from argparse import Namespace
from collections.abc import Callable

from id3kit.command.console import Paragraph
from id3kit.command.learning import Model, Part, Parts, grow, withValidationRows
from id3kit.command.options import readingOfCases
from id3kit.command.paths import guessAt, guessNotes, notesOnWays, pathLines
from id3kit.command.pruning import prune
from id3kit.evaluate import dealFolds
from id3kit.grow import featureOf
from id3kit.learn.answers import EVERY_BRANCH, answersFor, probabilitiesOf, rootOf, steps
from id3kit.learn.keywords import hasGaps
from id3kit.learn.score import scoreAt, sumOfFolds
from id3kit.learn.shape import askedValues, knownValues
from id3kit.read.cases import Cases, parseCase, readCases
from id3kit.read.schema import Schema
from id3kit.show.scores import formatScore
from id3kit.words import plural, showCounts, showValue


def casesFor(model: Model, filename: str, options: Namespace, needClass: bool) -> Cases:
    cases = readCases(filename, model.schema, readingOfCases(options), needClass)
    cases.require(askedValues(model.root.tree))
    return cases._replace(notes=cases.notes + guessNotes(model.root, model.schema, cases))


def predict(model: Model, options: Namespace) -> Paragraph:
    cases = casesFor(model, options.predict, options, needClass=False)
    answers = answersFor(model.root, model.schema.labels, cases.rows.values())
    return Paragraph("\n".join(map(showValue, answers)), cases.notes)


def test(model: Model, options: Namespace) -> Paragraph:
    cases = casesFor(model, options.test, options, needClass=True)
    score = scoreAt(model.root, list(cases.rows.values()), model.schema.labels)
    against = "" if cases.target == model.schema.target else f", against its column {cases.target}"
    text = f"Test on {showValue(options.test + against)}: {formatScore(score)}"
    return Paragraph(text, cases.notes)


def testHeldOut(model: Model, parts: Parts) -> Paragraph:
    score = scoreAt(model.root, parts.test.rows, model.schema.labels)
    return Paragraph(f"Test on the held-out rows: {formatScore(score)}")


def runFolds(parts: Parts, schema: Schema, options: Namespace, say: Callable) -> Paragraph:
    labels = schema.labels
    scores = []
    guessed = 0
    for n, (rows, heldOut) in enumerate(dealFolds(parts.learning.rows, options.cv, options.seed)):
        fold = withValidationRows(Part(rows, []), Part(heldOut, []), parts.file, options)
        say(f"cross-validating: fold {n + 1} of {options.cv}")
        grown = grow(fold.training.rows, schema, options)
        tree = prune(grown, fold, labels, options, explain=False).tree
        root = rootOf(tree, fold.training.rows if hasGaps(heldOut) else [], labels)
        scores.append(scoreAt(root, heldOut, labels))
        known = knownValues(fold.training.rows, labels)
        for row in heldOut:
            guesses = {guessAt(step, known) for step in steps(root, labels, row)}
            guessed += bool(guesses - {"", EVERY_BRANCH})
    text = f"{options.cv}-fold cross-validation: {formatScore(sumOfFolds(scores))}"
    if guessed:
        rowCount = plural(guessed, "row")
        text += f'\nWith no branch of their own, {rowCount} took a majority or "the rest".'
    return Paragraph(text)


def classifyOne(model: Model, options: Namespace) -> Paragraph:
    """The branches taken, the probabilities and, alone on the last line, the class."""
    root, labels = model.root, model.schema.labels
    row, given, notes = parseCase(options.classify, model.schema)
    way = list(steps(root, labels, row))
    needed = [featureOf(step.question) for step in way if step.node.children and not step.forks]
    for name in needed:
        if name not in given:
            need = f"--classify: the path needs {name}: add {name}=VALUE, or {name}=? if unknown"
            raise ValueError("; ".join([need, *notes]))
    notes += notesOnWays([("--classify", way)], model.schema)
    lines = ["The path of this case, and its class:", *pathLines(way, model.schema.values)]
    if root.counts:
        lines.append(f"  probability: {showCounts(probabilitiesOf(root, labels, row))}")
    [answer] = answersFor(root, labels, [row])
    return Paragraph("\n".join([*lines, showValue(answer)]), notes)
