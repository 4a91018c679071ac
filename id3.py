"""The command: python id3.py watermelon.txt. The algorithm itself is in trees.py."""

from __future__ import annotations

import sys

if sys.version_info < (3, 9):
    sys.exit("error: the command needs Python 3.9 or newer; trees.py runs on this one")

import gc
from argparse import Namespace

from id3kit.command import console, learning, showing, using
from id3kit.command.console import Report
from id3kit.command.options import HOW_TO_START, parseOptions, readingOf
from id3kit.read.saved import saveTree
from id3kit.read.table import loadTable
from id3kit.show.picture import writePicture


def run(options: Namespace) -> tuple[list[Report], list[Report]]:
    """Do all that was asked. Returns how the tree came about, and the results."""
    if options.load:
        model = learning.load(options.load)
        preface = [showing.describeSaved(model)]
    else:
        # Read.
        table = loadTable(options.TABLE, readingOf(options))
        validation = learning.readValidation(table.schema, options)
        preface = [Report(table.summary, table.notes)]
        # Grow and prune.
        grown = learning.grow(table.dataSet, table.schema, options)
        pruned = learning.prune(grown, validation, table.schema, options)
        model = learning.modelOf(pruned, table.dataSet, table.schema, options)
        if options.explain:
            preface.append(showing.explainGrowing(grown, model, options))
        if validation:
            preface.append(showing.describePruning(grown, model, validation, options))

    # Show and use.
    results = [
        using.predict(model, options) if options.predict else showing.showTree(model, options)
    ]
    if options.test:
        results.append(using.test(model, options))
    if options.cv is not None:
        results.append(using.runFolds(table, validation, options))
    if options.classify:
        results.append(using.classifyOne(model, options))
    if options.draw:
        writePicture(model.root, options.draw)
    if options.save:
        saveTree(model.original, model.schema, options.save)
    return preface, results


def main(arguments: list[str] | None = None) -> int:
    """Returns the exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    console.escapeWhatCannotBeShown()
    gc.disable()  # rows and trees hold no cycles, and looking for them takes long on a large table
    try:
        if arguments:
            options = parseOptions(arguments)
            alone = options.predict or options.format in ("dict", "rules")
            console.report(*run(options), alone)
        else:
            console.show(HOW_TO_START)
        return 0
    except ValueError as error:
        problem = str(error)
    except MemoryError:  # nothing can be printed until this block has let go of the rows
        problem = "out of memory: try fewer rows or columns, or --max-depth"
    except BrokenPipeError:  # the reader has seen enough, as with `| head`
        return 1
    except OSError as error:
        problem = f"{error.filename or 'cannot write'}: {error.strerror}"
    except KeyboardInterrupt:
        return 130
    finally:
        gc.enable()
    console.tell(f"error: {problem}")
    return 1


if __name__ == "__main__":
    sys.exit(main())
