"""A tree as a picture: a self-contained SVG, or DOT for Graphviz."""

import os
import re
import warnings
from collections.abc import Callable
from colorsys import hls_to_rgb
from html import escape
from itertools import accumulate
from math import sqrt

from id3kit.grow import Row, Tree
from id3kit.show.layout import Box, countsText, layOut, titleOf, walk
from id3kit.words import textWidth

# A fixed-width font comes first, so that the size of a text is known without measuring it.
FONTS = "Consolas, Menlo, DejaVu Sans Mono, "
FONTS += "Microsoft YaHei, PingFang SC, Noto Sans CJK SC, monospace"
FONT_SIZE, COLUMN, LINE, PADDING, GAP = 14, 8.6, 18, 8, 14  # in pixels
MOST_PIXELS, MOST_AREA = 32_000, 10**8  # a larger page is scaled down, as viewers would refuse it
WRAP = 20  # columns
INK, QUESTION_FILL = "#333333", "#f3f4f6"


class Picture:
    """A drawn tree, which Jupyter shows in place. Its str is the SVG."""

    def __init__(self, root: Box) -> None:
        self.root = root

    def __str__(self) -> str:
        return toSvg(self.root)

    def __repr__(self) -> str:
        return "<a picture of a tree: a notebook shows it, and .save('tree.svg') writes it>"

    _repr_svg_ = __str__  # what Jupyter asks for

    def save(self, filename: str) -> None:
        whole = rendererFor(filename)(self.root).encode()  # before an older file is touched
        with open(filename, "wb") as file:
            file.write(whole)


def drawTree(
    tree: Tree,
    filename: str | None = None,
    dataSet: list[Row] | None = None,
    labels: list[str] | None = None,
    missing: str = "spread",
) -> Picture:
    """With a file name, it also writes a .svg or .dot. With the training rows, it shows counts."""
    if isinstance(filename, list):
        raise ValueError("with no file name, write drawTree(tree, dataSet=dataSet, labels=labels)")
    picture = Picture(layOut(tree, dataSet, labels, missing))
    for note in sizeNotes(picture.root, "maxDepth"):
        warnings.warn(note, stacklevel=2)
    if filename is not None:
        picture.save(filename)
    return picture


def sizeNotes(root: Box, option: str) -> list[str]:
    leaves = sum(not box.children for box in walk(root))
    advice = f"a tree that is grown with {option}, or pruned, would be smaller"
    return [f"the picture has {leaves} leaves, too many to read: {advice}"] if leaves > 100 else []


def rendererFor(filename: str) -> Callable[[Box], str]:
    render = {".svg": toSvg, ".dot": toDot}.get(os.path.splitext(filename)[1].lower())
    if render is None:
        raise ValueError(f"cannot draw {filename}: the name must end in .svg or .dot")
    return render


def fillColours(root: Box) -> dict:
    """For each box, by its id. A class has a pale colour, with the hues far apart."""
    classes = dict.fromkeys(box.node.tree for box in walk(root) if box.question is None)
    colours = {}
    for index, kind in enumerate(classes):
        colour = hls_to_rgb((0.57 + index / len(classes)) % 1, 0.82, 0.7)
        colours[kind] = "#" + bytes(round(255 * part) for part in colour).hex()
    return {id(b): QUESTION_FILL if b.children else colours[b.node.tree] for b in walk(root)}


def wrap(text: str) -> list[str]:
    """Lines of at most WRAP columns, broken at a space where there is one."""
    lines = []
    while textWidth(text[: WRAP + 1]) > WRAP:
        end = sum(width <= WRAP for width in accumulate(map(textWidth, text[:WRAP])))
        end = text.rfind(", ", 0, end + 1) + 1 or text.rfind(" ", 0, end + 1) + 1 or end
        lines.append(text[:end].rstrip())
        text = text[end:].lstrip()
    return [*lines, text] if text else lines


def wrapCounts(text: str) -> list[str]:
    """Like wrap, but a count stays on the line where the name of its class ends."""
    lines: list[str] = []
    for part in re.split(r"(?<=\d,) ", text):
        if lines and textWidth(f"{lines[-1]} {part}") <= WRAP:
            lines[-1] += f" {part}"
        else:
            name, colon, count = part.rpartition(": ")
            lines += wrap(name) or [""]
            lines[-1] += colon + count
    return lines


def boxLines(box: Box) -> tuple[list[str], list[str], list[str]]:
    """The lines on the branch above a node, in its title, and of its counts."""
    counts = "no rows" if box.emptyBranches else countsText(box)
    return wrap(box.branch), wrap(titleOf(box)), wrapCounts(f"({counts})") if counts else []


def blockWidth(lines: list[str]) -> float:
    return COLUMN * max(map(textWidth, lines), default=0) + 2 * PADDING


def measure(root: Box, texts: dict) -> tuple[dict, list[int], list[int]]:
    """The width of each subtree, by its id, and the tallest label and box at each depth."""
    boxes = list(walk(root))
    depths = 1 + max(len(box.path) for box in boxes)
    strips: dict[int, float] = {}
    labelHeights = [0] * depths
    boxHeights = [0] * depths
    for box in reversed(boxes):
        label, title, counts = texts[id(box)]
        below = sum(strips[id(child)] for child in box.children)
        strips[id(box)] = max(blockWidth(label + title + counts) + GAP, below)
        depth = len(box.path)
        labelHeights[depth] = max(labelHeights[depth], LINE * len(label))
        boxHeights[depth] = max(boxHeights[depth], LINE * len(title + counts) + PADDING)
    return strips, labelHeights, boxHeights


def toSvg(root: Box) -> str:
    """Each subtree has a strip of the page to itself and each depth a band, so nothing overlaps."""
    colours = fillColours(root)
    texts = {id(box): boxLines(box) for box in walk(root)}
    strips, labelHeights, boxHeights = measure(root, texts)
    edges, shapes = [], []

    def place(box: Box, left: float, top: float) -> float:
        """Draw a subtree in the strip that starts at `left`. Returns the middle of its root."""
        label, title, counts = texts[id(box)]
        depth = len(box.path)
        strip = strips[id(box)]
        boxTop = top + labelHeights[depth] + (GAP if depth else 0)
        boxHeight = LINE * len(title + counts) + PADDING
        fork = boxTop + boxHeights[depth] + GAP
        childLeft = left + (strip - sum(strips[id(child)] for child in box.children)) / 2
        middles = []
        for child in box.children:
            middles.append(place(child, childLeft, fork + GAP))
            childLeft += strips[id(child)]
        half = (blockWidth(label + title + counts) + GAP) / 2
        middle = len(middles) // 2
        x = (middles[middle] + middles[-1 - middle]) / 2 if middles else left
        x = min(max(x, left + half), left + strip - half)
        for child, childX in zip(box.children, middles):
            end = fork + 2 * GAP + labelHeights[depth + 1]
            route = f"M{x:.1f} {boxTop + boxHeight}V{fork}H{childX:.1f}V{end}"
            edges.append(f'<path d="{route}" fill="none" stroke="{INK}"{dashes(child)}/>')
        if label:
            shapes.append(svgBlock(x, top, LINE * len(label), [], label, 'fill="white"'))
        corners = 12 if box.question is None else 0
        style = f'rx="{corners}" fill="{colours[id(box)]}" stroke="{INK}"{dashes(box)}'
        shapes.append(svgBlock(x, boxTop, boxHeight, title, counts, style))
        return x

    place(root, GAP / 2, GAP)
    width = round(strips[id(root)] + GAP)
    height = sum(labelHeights) + sum(boxHeights) + GAP * (3 * len(boxHeights) - 1)
    scale = min(1, MOST_PIXELS / width, MOST_PIXELS / height, sqrt(MOST_AREA / (width * height)))
    page = f'width="{round(scale * width) or 1}" height="{round(scale * height) or 1}"'
    view = f'viewBox="0 0 {width} {height}"'
    font = f'font-family="{FONTS}" font-size="{FONT_SIZE}" text-anchor="middle"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {page} {view} {font}>'
    paper = f'<rect width="{width}" height="{height}" fill="white"/>'  # for dark pages
    return "\n".join([opening, paper, *edges, *shapes, "</svg>\n"])


def dashes(box: Box) -> str:
    return ' stroke-dasharray="4 3"' if box.emptyBranches else ""


def svgBlock(x: float, top: float, height: float, bold: list, plain: list, style: str) -> str:
    """A rectangle with lines of text in its middle."""
    lines = bold + plain
    width = blockWidth(lines)
    frame = f'x="{x - width / 2:.1f}" y="{top}" width="{width:.1f}" height="{height}"'
    parts = [f"<rect {frame} {style}/>"]
    for index, line in enumerate(lines):
        y = top + (height - LINE * len(lines)) / 2 + LINE * index + FONT_SIZE
        weight = ' font-weight="bold"' if index < len(bold) else ""
        parts.append(f'<text x="{x:.1f}" y="{y:.0f}"{weight}>{escape(line)}</text>')
    return f"<g>{''.join(parts)}</g>"


def toDot(root: Box) -> str:
    def quote(lines: list[str]) -> str:
        # Graphviz reads \N as a command and &lt; as a letter, even between quotes.
        special = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
        return '"' + "\\n".join(line.translate(special) for line in lines) + '"'

    colours = fillColours(root)
    numbers = {id(box): number for number, box in enumerate(walk(root))}
    lines = ["digraph tree {", "  ordering=out;"]
    lines += [f'  node [shape=box, fontname="{FONTS}"];', f'  edge [fontname="{FONTS}"];']
    for box in walk(root):
        _, title, counts = boxLines(box)
        style = "filled" if box.children else "filled,rounded"
        style += ",dashed" if box.emptyBranches else ""
        look = f'style="{style}", fillcolor="{colours[id(box)]}"'
        lines.append(f"  {numbers[id(box)]} [label={quote(title + counts)}, {look}];")
        for child in box.children:
            look = f"label={quote(wrap(child.branch))}"
            look += ", style=dashed" if child.emptyBranches else ""
            lines.append(f"  {numbers[id(box)]} -> {numbers[id(child)]} [{look}];")
    return "\n".join([*lines, "}\n"])
