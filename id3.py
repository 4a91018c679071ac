"""The command: python id3.py watermelon.txt. The algorithm itself is in trees.py."""

from __future__ import annotations

import sys
from argparse import Namespace
from itertools import count
from typing import Any

from id3kit import console
from id3kit.answers import formatPath, guessNotes
from id3kit.cases import parseCase, readCases
from id3kit.draw import drawTree
from id3kit.explain import explainTree
from id3kit.grid import Reading
from id3kit.grow import Growing, growTree
from id3kit.nodes import layOut
from id3kit.options import HOW_TO_START, parseOptions
from id3kit.prune import formatDecisions, prune, pruneTree
from id3kit.saved import loadTree
from id3kit.score import countRight, crossValidate, formatScore, scoreTree
from id3kit.show import formatRules, sizeText, treeLines, withoutFallback
from id3kit.table import Table, loadTable
from id3kit.text import showShare, showValue
from trees import classify, storeTree

SCREENFUL = 60  # lines


def run(options: Namespace) -> tuple[list[str], list[str]]:
    """Do all that was asked. Returns paragraphs for standard output, and lines for the other."""
    reading = Reading(**pick(options, Reading._fields))
    if options.load:
        saved, tree, table = loadTree(options.load)
    else:
        table = loadTable(options.TABLE, reading)
        saved = tree = growTree(table.dataSet, table.labels, **growing(options, table))
    dataSet, labels, notes = table.dataSet, table.labels, table.notes
    remarks, results, validation = [table.summary], [], []

    def otherRows(filename: str, needed: Any, needClass: bool = True) -> dict[str, list]:
        cases, readersNotes = readCases(filename, needed, table, reading, needClass)
        notes.extend(readersNotes)
        return cases

    if options.prune:
        cases = otherRows(options.validate, tree)
        validation = list(cases.values())
        saved = tree = pruneAndTell(tree, validation, table, options, remarks)
        notes += guessNotes(tree, table, cases)
    elif options.explain:
        remarks.append(explainTree(tree, dataSet, labels, **growing(options, table)))

    if options.predict:
        cases = otherRows(options.predict, tree, needClass=False)
        notes += guessNotes(tree, table, cases)
        results.append("\n".join(showValue(classify(tree, labels, row)) for row in cases.values()))
    elif options.format == "dict":
        results.append(repr(withoutFallback(saved)))
    elif options.format == "rules":
        results.append(formatRules(tree, dataSet, labels, options.missing))
    else:
        results, remarks = [*remarks, *describeTree(tree, table, options)], []

    if options.test:
        cases = otherRows(options.test, tree)
        notes += guessNotes(tree, table, cases)
        score = scoreTree(tree, list(cases.values()), labels)
        results.append(f"Test on {options.test}: {formatScore(score)}")
    if options.cv is not None:
        results.append(runFolds(table, validation, options))
    if options.classify:
        row, parsersNotes = parseCase(options.classify, tree, table)
        notes += parsersNotes + guessNotes(tree, table, {"--classify": row})
        results.append(formatPath(tree, table, row))
    if options.draw:
        drawTree(tree, options.draw, dataSet, labels, options.missing)
    if options.save:
        storeTree(saved, options.save)
    return results, remarks + [f"note: {note}" for note in notes]


def pick(options: Namespace, names: tuple[str, ...]) -> dict:
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def growing(options: Namespace, table: Table) -> dict:
    return pick(options, Growing._fields) | {"numeric": table.numeric}


def pruneAndTell(tree: Any, rows: list, table: Table, options: Namespace, remarks: list) -> Any:
    pruned, decisions = prune(tree, rows, table.labels, options.prune)
    if options.explain:
        weighed = pruned if options.prune == "pre" else tree
        remarks.append(explainTree(weighed, table.dataSet, table.labels, **growing(options, table)))
        remarks.append(formatDecisions(decisions, table.known))
    before, after = (
        showShare(countRight(t, rows, table.labels), len(rows)) for t in (tree, pruned)
    )
    remarks.append(
        f"Validation rows right: {before} before pruning, {after} after. "
        "The second figure flatters, since those rows chose the cuts."
    )
    return pruned


def describeTree(tree: Any, table: Table, options: Namespace) -> list[str]:
    root = layOut(tree, table.dataSet, table.labels, options.missing)
    lines, size = treeLines(root), sizeText(root)
    if len(lines) > SCREENFUL and (options.test or options.cv or options.classify):
        lines = [
            f"The tree ({len(lines)} lines) is left out: see it without --test, --cv, --classify."
        ]
    if table.dataSet:
        right = countRight(tree, table.dataSet, table.labels)
        size += f", {right}/{len(table.dataSet)} training rows right"
    return [console.lineArt("\n".join(lines)), size]


def runFolds(table: Table, validation: list, options: Namespace) -> str:
    folds = count(1)

    def learn(rows: list, labels: list) -> Any:
        with console.progress(f"fold {next(folds)} of {options.cv}"):
            tree = growTree(rows, labels, **growing(options, table))
            return pruneTree(tree, validation, labels, options.prune) if validation else tree

    score = crossValidate(table.dataSet, table.labels, options.cv, learn)
    return f"{options.cv}-fold cross-validation: {formatScore(score)}"


def main(arguments: list[str]) -> int:
    console.escapeWhatCannotBeShown()
    try:
        results, remarks = run(parseOptions(arguments)) if arguments else ([HOW_TO_START], [])
        for remark in remarks:
            console.tell(remark)
        console.show("\n\n".join(results))
        return 0
    except ValueError as error:
        console.tell(f"error: {error}")
    except BrokenPipeError:  # the reader has seen enough, as with `| head`
        pass
    except OSError as error:
        console.tell(f"error: {error.filename or 'cannot write'}: {error.strerror}")
    except KeyboardInterrupt:
        return 130
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
