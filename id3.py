"""The command: python id3.py watermelon.txt. The algorithm itself is in trees.py."""

from __future__ import annotations

import sys

if sys.version_info < (3, 9):
    sys.exit("error: the command needs Python 3.9 or newer; trees.py runs on this one")

from argparse import Namespace

from id3kit import explainTree, withoutFallback
from id3kit.command import console, using
from id3kit.command.options import HOW_TO_START, parseOptions, readingOf
from id3kit.read.saved import loadTree
from id3kit.read.table import loadTable
from id3kit.show.layout import layOut
from id3kit.show.picture import writePicture
from id3kit.show.text import rulesText
from trees import storeTree


def run(options: Namespace) -> tuple[list[str], list[str]]:
    """Do all that was asked. Returns paragraphs for standard output, and lines for the other."""
    # Read, grow and prune.
    if options.load:
        original, tree, table = loadTree(options.load)
    else:
        table = loadTable(options.TABLE, readingOf(options))
        original = tree = grown = using.grow(table.dataSet, table, options)
    dataSet, labels, preface = table.dataSet, table.labels, [table.summary]
    if options.prune:
        tree, report = using.prune(grown, table, options)
        original = tree
        preface += report
    if options.explain:
        weighed = grown if options.prune == "post" else tree
        preface.insert(1, explainTree(weighed, dataSet, labels, **using.growingOf(options, table)))

    # Show. The first three print alone, so their preface goes to standard error.
    root = layOut(tree, dataSet, labels, options.missing)
    if options.predict:
        results = [using.predict(tree, table, options)]
    elif options.format == "dict":
        results = [repr(withoutFallback(original))]
    elif options.format == "rules":
        results = [rulesText(root)]
    else:
        results, preface = [*preface, using.describeTree(root, table, options)], []

    # Use.
    if options.test:
        results.append(using.test(tree, table, options))
    if options.cv is not None:
        results.append(using.runFolds(table, options))
    if options.classify:
        results.append(using.classifyOne(tree, table, options))
    if options.draw:
        writePicture(root, options.draw)
    if options.save:
        storeTree(original, options.save)
    return results, preface + [f"note: {note}" for note in dict.fromkeys(table.notes)]


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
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
    sys.exit(main())
