"""The command: python id3.py watermelon.txt. The algorithm itself is in trees.py."""

import sys

if sys.version_info < (3, 15):
    sys.exit("error: the command needs Python 3.15 or newer")

# These load on first use, after start() has made every import lazy. Older Pythons cannot parse
# the keyword `lazy`, and would not get as far as the line above.
__lazy_modules__ = [
    "id3kit.command", "id3kit.command.console", "id3kit.command.options", "id3kit.command.outputs",
    "id3kit.read.saved", "id3kit.read.table",
]  # fmt: skip

import gc
from argparse import Namespace
from collections.abc import Callable

from id3kit.command import console, learning, pruning, showing, using
from id3kit.command.console import Paragraph
from id3kit.command.options import HOW_TO_START, parseOptions, printsAlone, readingOf
from id3kit.command.outputs import checkOutputs, write
from id3kit.read.saved import savedBytes
from id3kit.read.table import loadTable


def run(options: Namespace, say: Callable) -> tuple[list[Paragraph], list[Paragraph]]:
    """Do all that was asked. Returns how the tree came about, and the results."""
    checkOutputs(options)
    if options.load:
        model = learning.load(options.load)
        preface = [showing.describeSaved(model)]
    else:
        say("reading the table")
        table = loadTable(options.TABLE, readingOf(options))
        options = learning.withMissingSettled(options, table)
        schema = table.schema
        parts = learning.divide(table, options)
        preface = [showing.describeTable(table, options), *showing.describeParts(parts, options)]

        say("growing the tree")
        grown = learning.grow(parts.training.rows, schema, options)
        say("pruning")
        pruned = pruning.prune(grown, parts, schema.labels, options, options.explain)
        model = learning.modelOf(pruned.tree, parts.training.rows, schema)
        if options.explain:
            say("writing out the working")
            # Pre-pruning stops the growth. Every other kind comes after it, so all of it is shown.
            explained = pruned.tree if options.prune == "pre" else grown
            preface.append(showing.explainGrowing(explained, parts, schema, options))
        if options.prune:
            preface.append(pruning.describePruning(grown, pruned, parts, schema))

    say("laying out the tree")
    results = [] if options.predict else [showing.showTree(model, options)]

    say("scoring, drawing or saving")
    if options.predict:
        results.append(using.predict(model, options))
    if options.test:
        results.append(using.test(model, options))
    if options.holdout:
        results.append(using.testHeldOut(model, parts))
    if options.cv is not None:
        results.append(using.runFolds(parts, model.schema, options, say))
    if options.classify:
        results.append(using.classifyOne(model, options))
    if options.draw:
        preface.append(showing.draw(model, options.draw))
    if options.save:
        write(options.save, savedBytes(model.original, model.root, model.schema))
    return preface, results


def main(arguments: list[str] | None = None) -> int:
    """Returns the exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    console.prepareStreams()
    try:
        if arguments:
            options = parseOptions(arguments)
            with console.progress() as say:
                preface, results = run(options, say)
            console.printAll(preface, results, alone=printsAlone(options))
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
    console.tell(f"error: {problem}")
    return 1


def start() -> None:
    """The command as a process of its own, which may set Python up for itself."""
    sys.set_lazy_imports("all")  # load only the modules that this run needs
    gc.disable()  # rows and trees hold no cycles, and looking for them takes long on a large table
    status = main()
    gc.freeze()  # or Python looks for them after all, on its way out
    sys.exit(status)


if __name__ == "__main__":
    start()
