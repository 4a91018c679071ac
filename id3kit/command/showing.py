"""The steps that show a tree, and how it came about."""

from argparse import Namespace

from id3kit.command.console import Paragraph
from id3kit.command.learning import Model, Parts, keywordsOf
from id3kit.command.outputs import write
from id3kit.grow import Tree
from id3kit.learn.keywords import hasGaps, settle
from id3kit.learn.score import scoreAt
from id3kit.learn.shape import askedValues, withoutFallback
from id3kit.read.schema import Schema
from id3kit.read.table import Table
from id3kit.show.layout import walk
from id3kit.show.picture import rendererFor, sizeNotes
from id3kit.show.text import rulesText, sizeText, treeLines
from id3kit.show.working import workingText
from id3kit.words import plural

SCREENFUL = 60  # lines


def describeSaved(model: Model) -> Paragraph:
    asked = askedValues(model.root.tree)
    return Paragraph(f"a saved tree that asks {plural(len(asked), 'feature')}")


def describeTable(table: Table, options: Namespace) -> Paragraph:
    if not hasGaps(table.dataSet):
        return Paragraph(table.summary, table.notes)
    way = "spread over the branches" if options.missing == "spread" else "a value of its own"
    return Paragraph(f"{table.summary}; ? is {way}", table.notes)


def describeParts(parts: Parts, options: Namespace) -> list[Paragraph]:
    lines = []
    for (rows, names), use in [(parts.test, "testing"), (parts.validation, "pruning")]:
        if rows and not (use == "pruning" and parts.file):
            line = f"Held out for {use}, with seed {options.seed}: {plural(len(rows), 'row')}"
            lines.append(f"{line}  {{{', '.join(names)}}}" if names else line)
    return [Paragraph("\n".join(lines))] if lines else []


def explainGrowing(tree: Tree, parts: Parts, schema: Schema, options: Namespace) -> Paragraph:
    rows, names = parts.training
    settings = settle(rows, schema.labels, keywordsOf(schema, options))
    return Paragraph(workingText(tree, rows, schema.labels, settings, names))


def showTree(model: Model, options: Namespace) -> Paragraph:
    if options.format == "dict":
        return Paragraph(repr(withoutFallback(model.original)))
    boxes = model.boxes()
    if options.format == "rules":
        return Paragraph(rulesText(boxes))
    lines = treeLines(boxes)
    size = sizeText(boxes)
    scoring = options.test or options.holdout or options.cv or options.classify
    if len(lines) > SCREENFUL and scoring and not options.format:
        lines = [f"The tree ({len(lines)} lines) is left out: --format tree shows it."]
    if model.rows:
        right = sum(box.counts.get(box.node.tree, 0) for box in walk(boxes) if not box.children)
        if options.missing == "spread":  # the leaves hold parts of rows, and a row has one answer
            right = scoreAt(model.root, model.rows, model.schema.labels).right
        size += f", {right}/{len(model.rows)} training rows right"
    return Paragraph("\n".join([*lines, "", size]))


def draw(model: Model, filename: str) -> Paragraph:
    boxes = model.boxes()
    write(filename, rendererFor(filename)(boxes).encode())
    return Paragraph("", sizeNotes(boxes, "--max-depth"))
