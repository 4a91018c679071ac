"""The steps that put rows to a finished tree."""

from argparse import Namespace

from id3kit.command.console import Paragraph, progress
from id3kit.command.learning import Model, Part, Parts, grow, withValidationRows
from id3kit.command.options import readingOfCases
from id3kit.command.paths import THE_REST, guessNotes, steps
from id3kit.command.pruning import prune
from id3kit.grow import answerTo, classify, featureOf
from id3kit.read.cases import Cases, readCases
from id3kit.read.onecase import parseCase
from id3kit.read.schema import Schema
from id3kit.score import dealFolds, scoreTree, sumOfFolds
from id3kit.shape import askedValues
from id3kit.show.layout import KnownValues, conditionText
from id3kit.show.scores import formatScore
from id3kit.words import plural, showCounts, showValue


def casesFor(model: Model, filename: str, options: Namespace, needClass: bool) -> Cases:
    cases = readCases(filename, model.schema, readingOfCases(options), needClass)
    cases.require(askedValues(model.tree))
    return cases._replace(notes=cases.notes + guessNotes(model.tree, model.schema, cases))


def predict(model: Model, options: Namespace) -> Paragraph:
    cases = casesFor(model, options.predict, options, needClass=False)
    answers = [classify(model.tree, model.schema.labels, row) for row in cases.rows.values()]
    return Paragraph("\n".join(map(showValue, answers)), cases.notes)


def test(model: Model, options: Namespace) -> Paragraph:
    cases = casesFor(model, options.test, options, needClass=True)
    score = scoreTree(model.tree, list(cases.rows.values()), model.schema.labels)
    against = "" if cases.target == model.schema.target else f", against its column {cases.target}"
    return Paragraph(
        f"Test on {showValue(options.test + against)}: {formatScore(score)}", cases.notes
    )


def testHeldOut(model: Model, parts: Parts) -> Paragraph:
    score = scoreTree(model.tree, parts.test.rows, model.schema.labels)
    return Paragraph(f"Test on the held-out rows: {formatScore(score)}")


def runFolds(parts: Parts, schema: Schema, options: Namespace) -> Paragraph:
    scores: list = []
    labels, guessed = schema.labels, 0
    for rows, heldOut in dealFolds(parts.learning.rows, options.cv, options.seed):
        fold = withValidationRows(Part(rows, []), Part(heldOut, []), parts.file, options)
        with progress(f"fold {len(scores) + 1} of {options.cv}"):
            grown = grow(fold.training.rows, schema, options)
            tree = prune(grown, fold, labels, options, explain=False).tree
        scores.append(scoreTree(tree, heldOut, labels))
        known = KnownValues(fold.training.rows, labels)
        guessed += sum(any(s.guess for s in steps(tree, labels, row, known)) for row in heldOut)
    text = f"{options.cv}-fold cross-validation: {formatScore(sumOfFolds(scores))}"
    if guessed:
        rowCount = plural(guessed, "row")
        text += f'\nWith no branch of their own, {rowCount} took a majority or "the rest".'
    return Paragraph(text)


def classifyOne(model: Model, options: Namespace) -> Paragraph:
    """The conditions that the case meets and, alone on the last line, its class."""
    labels, known = model.schema.labels, model.schema.values
    row, given, notes = parseCase(options.classify, model.schema)
    lines = ["The path of this case, and its class:"]
    box = model.boxes
    for _, question, value, guess in steps(model.tree, labels, row, known):
        if (name := featureOf(question)) not in given:
            need = f"--classify: the path needs {name}: add {name}=VALUE, or {name}=? if unknown"
            raise ValueError("; ".join([need, *notes]))
        asked = name if guess == THE_REST else question
        condition = conditionText(asked, answerTo(asked, value), known)
        lines.append(f"  {condition}" + (f"  (no branch of its own: {guess})" if guess else ""))
        taken = (question, answerTo(question, value))
        box = next((child for child in box.children if child.path[-1] == taken), box)
    if box.counts:
        lines.append(f"  training rows here: {showCounts(box.counts)}")
    notes += guessNotes(model.tree, model.schema, Cases("--classify", {0: row}, "", {}, []))
    return Paragraph("\n".join([*lines, showValue(classify(model.tree, labels, row))]), notes)
