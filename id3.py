"""The command: python id3.py watermelon.txt. The algorithm itself is in trees.py."""

from __future__ import annotations

import sys
from argparse import Namespace
from typing import Any

import id3kit
from id3kit.command import console
from id3kit.command.options import HOW_TO_START, parseOptions, pick, readingOf
from id3kit.grow import Growing, growTree
from id3kit.read.table import Table, loadTable
from id3kit.show.layout import countRight, layOut
from id3kit.show.text import formatRules, sizeText, treeLines, withoutFallback
from trees import storeTree

SCREENFUL = 60  # lines


def run(options: Namespace) -> tuple[list[str], list[str]]:
    """Do all that was asked. Returns paragraphs for standard output, and lines for the other."""
    # Imports stand where they are needed, since the plain command spends most of its time on them.
    if (
        options.prune
        or options.predict
        or options.test
        or options.classify
        or options.cv is not None
    ):
        from id3kit.command import using

    # Get a tree.
    if options.load:
        from id3kit.read.saved import loadTree

        original, tree, table = loadTree(options.load)
    else:
        table = loadTable(options.TABLE, readingOf(options))
        growing = pick(options, Growing._fields) | {"numeric": table.numeric}
        original = tree = grown = growTree(table.dataSet, table.labels, **growing)
    dataSet, labels, preface = table.dataSet, table.labels, [table.summary]
    if options.prune:
        tree, report = using.pruneOn(grown, table, options)
        original = tree
        preface += report
    if options.explain:
        weighed = grown if options.prune == "post" else tree
        preface.insert(1, id3kit.explainTree(weighed, dataSet, labels, **growing))

    # Show it. The first three print alone, so their preface goes to standard error.
    if options.predict:
        results = [using.predict(tree, table, options)]
    elif options.format == "dict":
        results = [repr(withoutFallback(original))]
    elif options.format == "rules":
        results = [formatRules(tree, dataSet, labels, options.missing)]
    else:
        results, preface = [*preface, describeTree(tree, table, options)], []

    # Use it.
    if options.test:
        results.append(using.test(tree, table, options))
    if options.cv is not None:
        results.append(using.runFolds(table, options, growing))
    if options.classify:
        results.append(using.classifyOne(tree, table, options))
    if options.draw:
        id3kit.drawTree(tree, options.draw, dataSet, labels, options.missing)
    if options.save:
        storeTree(original, options.save)
    return results, preface + [f"note: {note}" for note in dict.fromkeys(table.notes)]


def describeTree(tree: Any, table: Table, options: Namespace) -> str:
    root = layOut(tree, table.dataSet, table.labels, options.missing)
    lines, size = treeLines(root), sizeText(root)
    if len(lines) > SCREENFUL and (options.test or options.cv or options.classify):
        lines = [f"The tree ({len(lines)} lines) is left out under --test, --cv and --classify."]
    if table.dataSet:
        right = countRight(tree, table.dataSet, table.labels)
        size += f", {right}/{len(table.dataSet)} training rows right"
    return console.lineArt("\n".join([*lines, "", size]))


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
