"""A tree as a picture: a self-contained SVG, or DOT for Graphviz."""

from __future__ import annotations

import os
from colorsys import hls_to_rgb
from html import escape
from itertools import accumulate
from typing import Any

from id3kit.show.layout import Node, countsText, layOut, walk
from id3kit.show.text import titleOf
from id3kit.words import textWidth

# A fixed-width font comes first, so that the size of a text is known without measuring it.
FONTS = (
    "Consolas, Menlo, DejaVu Sans Mono, Microsoft YaHei, PingFang SC, Noto Sans CJK SC, monospace"
)
FONT_SIZE, COLUMN, LINE, PADDING, GAP = 14, 8.6, 18, 8, 14  # in pixels
WRAP = 20  # columns
INK, QUESTION_FILL = "#333333", "#f3f4f6"


def drawTree(
    tree: Any, filename: str, dataSet: Any = None, labels: Any = None, missing: str = "value"
) -> None:
    """Write a .svg or a .dot file. Given the training rows, it shows counts and empty branches."""
    render = {".svg": toSvg, ".dot": toDot}.get(os.path.splitext(filename)[1].lower())
    if render is None:
        raise ValueError(f"cannot draw {filename}: the name must end in .svg or .dot")
    picture = render(layOut(tree, dataSet, labels, missing))
    with open(filename, "w", encoding="utf-8", newline="\n") as file:
        file.write(picture)


def fillColours(root: Node) -> dict:
    """A pale colour for each class, with the hues as far apart as they can be."""
    classes = dict.fromkeys(node.kind for node in walk(root) if node.question is None)
    colours = {None: QUESTION_FILL}  # a question has no class
    for index, kind in enumerate(classes):
        colour = hls_to_rgb((0.57 + index / len(classes)) % 1, 0.82, 0.7)
        colours[kind] = "#" + bytes(round(255 * part) for part in colour).hex()
    return colours


def wrap(text: str) -> list[str]:
    """Lines of at most WRAP columns, broken at a space where there is one."""
    lines = []
    while textWidth(text[: WRAP + 1]) > WRAP:
        end = sum(width <= WRAP for width in accumulate(map(textWidth, text[:WRAP])))
        end = text.rfind(", ", 0, end + 1) + 1 or text.rfind(" ", 0, end + 1) + 1 or end
        lines.append(text[:end].rstrip())
        text = text[end:].lstrip()
    return [*lines, text] if text else lines


def nodeLines(node: Node) -> tuple[list[str], list[str], list[str]]:
    """The lines on the branch above a node, in its title, and of its counts."""
    counts = "no rows" if node.emptyBranches else countsText(node)
    return wrap(node.branch), wrap(titleOf(node)), wrap(f"({counts})" if counts else "")


def blockWidth(lines: list[str]) -> float:
    return COLUMN * max(map(textWidth, lines), default=0) + 2 * PADDING


def measure(root: Node, texts: dict) -> tuple[dict, list[int], list[int]]:
    """The width of each subtree, by its id, and the tallest label and box at each depth."""
    nodes = list(walk(root))
    depths = 1 + max(len(node.path) for node in nodes)
    strips: dict[int, float] = {}
    labelHeights, boxHeights = [0] * depths, [0] * depths
    for node in reversed(nodes):
        label, title, counts = texts[id(node)]
        below = sum(strips[id(child)] for child in node.children)
        strips[id(node)] = max(blockWidth(label + title + counts) + GAP, below)
        depth = len(node.path)
        labelHeights[depth] = max(labelHeights[depth], LINE * len(label))
        boxHeights[depth] = max(boxHeights[depth], LINE * len(title + counts) + PADDING)
    return strips, labelHeights, boxHeights


def toSvg(root: Node) -> str:
    """Each subtree has a strip of the page to itself and each depth a band, so nothing overlaps."""
    colours = fillColours(root)
    texts = {id(node): nodeLines(node) for node in walk(root)}
    strips, labelHeights, boxHeights = measure(root, texts)
    edges, shapes = [], []

    def place(node: Node, left: float, top: float) -> float:
        """Draw a subtree in the strip that starts at `left`. Returns the middle of its root."""
        label, title, counts = texts[id(node)]
        depth, strip = len(node.path), strips[id(node)]
        boxTop = top + labelHeights[depth] + (GAP if depth else 0)
        boxHeight = LINE * len(title + counts) + PADDING
        fork = boxTop + boxHeights[depth] + GAP
        childLeft = left + (strip - sum(strips[id(child)] for child in node.children)) / 2
        middles = []
        for child in node.children:
            middles.append(place(child, childLeft, fork + GAP))
            childLeft += strips[id(child)]
        half = (blockWidth(label + title + counts) + GAP) / 2
        middle = len(middles) // 2
        x = (middles[middle] + middles[-1 - middle]) / 2 if middles else left
        x = min(max(x, left + half), left + strip - half)
        for child, childX in zip(node.children, middles):
            end = fork + 2 * GAP + labelHeights[depth + 1]
            route = f"M{x:.1f} {boxTop + boxHeight}V{fork}H{childX:.1f}V{end}"
            edges.append(f'<path d="{route}" fill="none" stroke="{INK}"{dashes(child)}/>')
        if label:
            shapes.append(svgBlock(x, top, LINE * len(label), [], label, 'fill="white"'))
        corners = 12 if node.question is None else 0
        style = f'rx="{corners}" fill="{colours[node.kind]}" stroke="{INK}"{dashes(node)}'
        shapes.append(svgBlock(x, boxTop, boxHeight, title, counts, style))
        return x

    place(root, GAP / 2, GAP)
    width = round(strips[id(root)] + GAP)
    height = sum(labelHeights) + sum(boxHeights) + GAP * (3 * len(boxHeights) - 1)
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONTS}" font-size="{FONT_SIZE}" '
        'text-anchor="middle">'
    )
    paper = f'<rect width="{width}" height="{height}" fill="white"/>'  # for dark pages
    return "\n".join([opening, paper, *edges, *shapes, "</svg>\n"])


def dashes(node: Node) -> str:
    return ' stroke-dasharray="4 3"' if node.emptyBranches else ""


def svgBlock(x: float, top: float, height: float, bold: list, plain: list, style: str) -> str:
    """A rectangle with lines of text in its middle."""
    lines = bold + plain
    width = blockWidth(lines)
    parts = [
        f'<rect x="{x - width / 2:.1f}" y="{top}" width="{width:.1f}" height="{height}" {style}/>'
    ]
    for index, line in enumerate(lines):
        y = top + (height - LINE * len(lines)) / 2 + LINE * index + FONT_SIZE
        weight = ' font-weight="bold"' if index < len(bold) else ""
        parts.append(f'<text x="{x:.1f}" y="{y:.0f}"{weight}>{escape(line)}</text>')
    return f"<g>{''.join(parts)}</g>"


def toDot(root: Node) -> str:
    def quote(lines: list[str]) -> str:
        # Graphviz reads \N as a command and &lt; as a letter, even between quotes.
        special = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
        return '"' + "\\n".join(line.translate(special) for line in lines) + '"'

    colours = fillColours(root)
    numbers = {id(node): number for number, node in enumerate(walk(root))}
    lines = ["digraph tree {", "  ordering=out;"]
    lines += [f'  node [shape=box, fontname="{FONTS}"];', f'  edge [fontname="{FONTS}"];']
    for node in walk(root):
        _, title, counts = nodeLines(node)
        style = (
            "filled" + ",rounded" * (node.question is None) + ",dashed" * bool(node.emptyBranches)
        )
        look = f'style="{style}", fillcolor="{colours[node.kind]}"'
        lines.append(f"  {numbers[id(node)]} [label={quote(title + counts)}, {look}];")
        for child in node.children:
            look = f"label={quote(wrap(child.branch))}" + ", style=dashed" * bool(
                child.emptyBranches
            )
            lines.append(f"  {numbers[id(node)]} -> {numbers[id(child)]} [{look}];")
    return "\n".join([*lines, "}\n"])
