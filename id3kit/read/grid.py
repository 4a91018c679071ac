"""From lines to a grid: remarks and titles skipped, the header found, all rows of one length."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from id3kit.read.arff import isArff, readArff
from id3kit.read.cells import fold
from id3kit.read.header import IDENTIFIER, countsUp, isClearHeader
from id3kit.read.lines import PROSE, SPACES, Records, errorAt, firstLines, quoteLine, splitLines
from id3kit.words import plural

SAMPLE = 1000  # rows that a header is judged by
ONE_LIST = r"""(\[|\(['"])(?=.*(['"]|,.*,))[^\])\n]*[\])][\]), ]*(#.*)?$"""
PYTHON_LISTS = rf"(?m)^ *(\w+ *= *)?(\[ *[\[(]|\[ *$|{ONE_LIST})"
LATEX = r"(?m)\\begin\{tabular|&.*\\\\ *(\\hline *)?$"


class Grid(NamedTuple):
    filename: str
    header: list[str]  # empty if there is none
    headerLine: int
    rows: Records
    delimiter: str
    notes: list[str]
    spare: int = 0  # empty columns that were dropped from the end
    declared: Sequence[str] = ()  # the types of an ARFF file's columns

    def width(self) -> int:
        return len(next(iter(self.rows.values())))

    def column(self, axis: int) -> list[str]:
        return list(map(itemgetter(axis), self.rows.values()))

    def sample(self) -> list[list[str]]:
        return list(islice(self.rows.values(), SAMPLE))

    def error(self, cause: str) -> ValueError:
        return errorAt(self.filename, self.headerLine or next(iter(self.rows)), cause)

    def errorIn(self, axis: int, cell: str, cause: str) -> ValueError:
        line = next(line for line, cells in self.rows.items() if cells[axis] == cell)
        return errorAt(self.filename, line, cause)


def readGrid(
    filename: str,
    text: str,
    delimiter: str,
    hasHeader: Callable[[list], bool],
    isKnown: Callable[[str], bool] | None = None,
    headerStated: bool = False,
) -> Grid:
    """`hasHeader` is given the first rows, and says whether the top one names the columns.

    For a second file, `isKnown` says whether a cell is a name or a value of the training table.
    """
    if isArff(text):
        names, types, records = readArff(filename, text)
        return Grid(filename, names, 1, records, ",", [], declared=types)
    refuseSourceCode(filename, text[:2000])
    records = splitLines(filename, text, delimiter)
    marked = [line for line, cells in records.items() if cells[0].startswith("#")]
    lines = text.split("\n") if marked else []
    marked = [line for line in marked if lines[line - 1].lstrip().startswith("#")]  # not in quotes
    prose = {line for line in marked if re.match(PROSE, lines[line - 1])}
    width, spare = usualWidth([cells for line, cells in records.items() if line not in prose])

    remarks = findRemarks(records, marked, prose, width, isKnown) if marked else []
    numpyHeader = findMarkedHeader(records, marked, remarks, width, hasHeader)
    remarks = [line for line in remarks if line != numpyHeader]
    for line in remarks:
        del records[line]
    if not records:
        raise ValueError(f"{filename} is empty: it needs a row for each example")

    mayBeTitle = delimiter == SPACES and not headerStated and not numpyHeader
    titles, header = findTop(records, text, width, hasHeader, isKnown, mayBeTitle)
    for line in titles:
        del records[line]
    trimRows(filename, records, width, text, delimiter)
    headerLine = next(iter(records)) if header else 0
    names = records.pop(headerLine, [])
    repeats = findRepeats(records, names) if names else []
    for line in repeats:
        del records[line]
    if not records:
        raise errorAt(filename, headerLine, "a header with no rows (if it is a row: --no-header)")

    notes = []
    for numbers, what in [
        (remarks, "skipped as a remark (if data, quote its first cell)"),
        ([numpyHeader] if numpyHeader else [], "read as the header (if a remark: --no-header)"),
        (titles, "skipped as a title"),
        (repeats, "skipped as the header again (if data: --no-header)"),
    ]:
        if numbers:
            more = f", and {plural(len(numbers) - 1, 'more line')}" if numbers[1:] else ""
            quoted = quoteLine(text, numbers[0])
            notes.append(f"{filename}, line {numbers[0]}: {what}: {quoted}{more}")
    return Grid(filename, names, headerLine, records, delimiter, notes, spare)


def refuseSourceCode(filename: str, start: str) -> None:
    advice = "keep only the rows, one on each line"
    if ("[" in start or "(" in start) and re.search(PYTHON_LISTS, start):
        raise ValueError(f"{filename} holds Python lists: {advice}, without brackets and quotes")
    if "\\" in start and re.search(LATEX, start):
        raise ValueError(
            rf"{filename} holds LaTeX: {advice}, with commas for & and no \\ or \hline"
        )


def usualWidth(rows: list[list[str]]) -> tuple[int, int]:
    """How many cells most rows have, less the empty columns at the end; and how many of those."""
    widths = Counter(length for length in map(len, rows) if length > 1)
    full = width = widths.most_common(1)[0][0] if widths else 1
    while width > 1 and not any(any(cells[width - 1 : width]) for cells in rows):
        width -= 1
    return width, full - width


def fits(cells: list[str], width: int) -> bool:
    return len(cells) == width or (len(cells) > width and not any(cells[width:]))


def fullRows(rows: Iterable[list[str]], width: int) -> list[list[str]]:
    return [cells[:width] for cells in islice(rows, SAMPLE) if fits(cells, width)]


def findRemarks(
    records: Records, marked: list[int], prose: set, width: int, isKnown: Callable | None
) -> list[int]:
    """Of the lines that start with #: prose, lines of another width, and rows commented out."""

    def shape(cell: str) -> str:
        return re.sub(r"\d[\d.,]*", "0", cell)  # D3 is like D1, though it comes only once

    values = {cells[0] for cells in records.values() if fits(cells, width)}
    shapes = {shape(cell) for cell in values if cell and cell[0] != "#"}
    remarks = []
    for line in marked:
        first = records[line][0]
        rest = first.lstrip("# ")
        misfit = not fits(records[line], width) and first not in values and not rest.isdigit()
        commentedOut = shape(rest) in shapes or (isKnown and isKnown(rest))
        if line in prose or misfit or (commentedOut and not (isKnown and isKnown(first))):
            remarks.append(line)
    return remarks


def findRepeats(records: Records, header: list[str]) -> list[int]:
    """The lines that are the header again, or look like it, as in two files joined."""
    names = list(map(fold, header))
    lasts = {cell for cell in set(map(itemgetter(-1), records.values())) if fold(cell) == names[-1]}
    alike = [line for line, cells in records.items() if cells[-1] in lasts]
    return [line for line in alike if list(map(fold, records[line])) == names]


def findMarkedHeader(
    records: Records, marked: list[int], remarks: list[int], width: int, hasHeader: Callable
) -> int:
    """The line of a header that starts with #, as NumPy writes it, or 0. Its # is taken off."""
    top = [line for line, mark in zip(records, marked) if line == mark]
    if not top:
        return 0
    cells = records[top[-1]]
    names = cells[1:] if cells[0] == "#" else [re.sub("^# (?!of )", "", cells[0]), *cells[1:]]
    skipped = {*top, *remarks}
    below = fullRows((row for line, row in records.items() if line not in skipped), width)
    if not fits(names, width) or isClearHeader(below, by=width):
        return 0
    if not hasHeader([[names[0].lstrip("#"), *names[1:width]], *below]):
        return 0
    cells[:] = names
    return top[-1]


def findTop(
    records: Records,
    text: str,
    width: int,
    hasHeader: Callable,
    isKnown: Callable | None,
    mayBeTitle: bool,
) -> tuple[list[int], bool]:
    """The lines above the table, and whether it starts with a header, which is filled out."""
    numbers, top = list(islice(records, 2 * SAMPLE)), list(islice(records.values(), 2 * SAMPLE))
    start = next((i for i, cells in enumerate(top) if fits(cells, width) and any(cells[1:])), 0)
    rows = fullRows(top[start:], width)
    if mayBeTitle and isClearHeader(rows[1:], by=width) and hasHeader(rows):
        start += 1  # a title that happens to have a word for each column
    elif start and not isClearHeader(rows):
        at, names = mendHeader(top[:start], rows, firstLines(text, numbers[start - 1])[-1])
        if names and (not isKnown or any(map(isKnown, names))) and hasHeader([names, *rows]):
            start, top[at][:] = at, names
    rows = fullRows(top[start:], width)
    header = bool(rows) and hasHeader(rows)
    titles = []
    for line, cells in zip(numbers, top[:start]):
        oneCell = len(cells) == 1 or (not any(cells[1:]) and (header or width > 2))
        isCase = not header and isKnown and isKnown(cells[0])
        if (oneCell and not isCase) or (header and isClearHeader(rows)):
            titles.append(line)
    if header and not top[start][0] and top[start + 1 :] and not any(top[start + 1][1:]):
        top[start][0] = records.pop(numbers[start + 1])[0]  # pandas names its index a line lower
    return titles, header


def mendHeader(above: list[list[str]], rows: list, lastLine: str) -> tuple[int, list[str]]:
    """Which of the short lines above the rows may be their header, and its names if one may."""
    width, last = len(rows[0]), above[-1]
    if len(above) > 1 and not any(last[1:]) and len(above[-2]) == width - 1 > 1:
        return len(above) - 2, ["", *above[-2]]  # pandas, with a named index
    if len(last) == 1 and len(last[0].split()) == width:
        return len(above) - 1, last[0].split()  # typed with spaces
    numbered = countsUp([row[0] for row in rows]) and not IDENTIFIER.fullmatch(last[0])
    if len(last) == width - 1 and (numbered or lastLine.startswith("  ")):
        return len(above) - 1, ["", *last]  # the row numbers have no name
    return 0, []


def trimRows(filename: str, records: Records, width: int, text: str, delimiter: str) -> None:
    """Drop the empty cells past the width, and refuse a row of another length."""
    for line, cells in records.items():
        if len(cells) != width:
            if not fits(cells, width):
                cause = f"{plural(len(cells), 'cell')}, where the other rows have {width}"
                fix = f"mend {quoteLine(text, line)}{otherFix(records, delimiter)}"
                raise errorAt(filename, line, f"{cause}: {fix}")
            del cells[width:]


def otherFix(records: Records, delimiter: str) -> str:
    if delimiter == SPACES:
        return ", or quote a value that holds a space"
    if delimiter == "\t" and len({len(" ".join(row).split()) for row in records.values()}) == 1:
        return ", or, as extra tabs line up the columns, use --delimiter space"
    return ", or see --delimiter"
