"""From lines to a grid: remarks and titles skipped, the header found, all rows of one length."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile, islice
from operator import itemgetter
from typing import NamedTuple

from id3kit.grow import MISSING
from id3kit.read import margins
from id3kit.read.arff import isArff, readArff
from id3kit.read.cells import fold
from id3kit.read.lines import PROSE, SPACES, Records, errorAt, quoteLine, splitLines
from id3kit.read.margins import SAMPLE, Hints, fits
from id3kit.words import plural

ONE_LIST = r"""(\[|\(['"])(?=.*(['"]|,.*,))[^\])\n]*[\])][\]), ]*(#.*)?$"""
PYTHON_LISTS = rf"(?m)^ *(\w+ *= *)?(\[ *[\[(]|\[ *$|{ONE_LIST})"
LATEX = r"(?m)\\begin\{tabular|&.*\\\\ *(\\hline *)?$"
ONLY_ROWS = "keep only the rows, one on each line"
NO_TABLES = [  # (the pattern, what it is, how to make a table of it)
    (PYTHON_LISTS, "Python lists", "without brackets and quotes"),
    (r"(?m)^( *[({<]+[^][(){}<>\n]*[)}>]+,? *\n+){2}", "lists in brackets", "without brackets"),
    (r"^\{\\rtf", "rich text", "and save them as plain text"),
    (LATEX, "LaTeX", r"with commas for & and no \\ or \hline"),
]


class Grid(NamedTuple):
    filename: str
    header: list[str]  # empty if there is none
    headerLine: int
    rows: Records
    delimiter: str
    notes: list[str]
    spare: int = 0  # empty columns that were dropped from the end
    headerNoted: bool = False  # a note already says how the header was read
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


def readGrid(filename: str, text: str, delimiter: str, hints: Hints) -> Grid:
    if isArff(text):
        names, types, records = readArff(filename, text, hints.optional)
        return Grid(filename, names, 1, records, ",", [], declared=types)
    refuseSourceCode(filename, text[:2000])
    records = splitLines(filename, text, delimiter)
    dropUnusedName(records, hints.optional)
    marked = [line for line, cells in records.items() if cells[0].startswith("#")]
    lines = text.split("\n") if marked else []
    marked = [line for line in marked if lines[line - 1].lstrip().startswith("#")]  # not in quotes
    prose = {line for line in marked if re.match(PROSE, lines[line - 1])}
    width, spare = usualWidth([cells for line, cells in records.items() if line not in prose])

    remarks = margins.findRemarks(records, marked, prose, width, hints.isKnown) if marked else []
    numpyHeader = margins.markedHeader(records, marked, remarks, width, hints)
    records.update(numpyHeader)
    remarks = [line for line in remarks if line not in numpyHeader]
    for line in remarks:
        del records[line]
    if not records:
        raise ValueError(f"{filename} is empty: it needs a row for each example")

    mayBeTitle = delimiter == SPACES and hints.header is None and not numpyHeader
    titles, header = margins.findTop(records, text, width, hints, mayBeTitle)
    unnamed = [line for line in header if len(header) == 1 and len(records[line]) == width - 1 > 1]
    records.update(header)
    for line in [*titles, *(line for line in header if not header[line])]:
        del records[line]
    trimRows(filename, records, width, text, delimiter)
    if (guessed := hints.header is None and not hints.isKnown) or header:
        margins.refuseReordered(filename, records)
    if guessed and margins.hasWideTitle(records, text, bool(header)):
        cause = "the next line looks like the header: delete this one, or see --header, --no-header"
        raise errorAt(filename, next(iter(records)), cause)
    headerLine = next(iter(records)) if header else 0
    names = records.pop(headerLine, [])
    repeats = margins.findRepeats(records, names) if names else []
    for line in repeats:
        del records[line]
    if not records:
        raise errorAt(filename, headerLine, "a header with no rows (if it is a row: --no-header)")

    notes = []
    for numbers, what in [
        (remarks, "skipped as a remark (if data, quote its first cell)"),
        (list(numpyHeader), "read as the header (if a remark: --no-header)"),
        (unnamed, "read as a header with no name for the row numbers"),
        (titles, "skipped as a title"),
        (repeats, "skipped as the header again (if data: --no-header)"),
    ]:
        if numbers:
            more = f", and {plural(len(numbers) - 1, 'more line')}" if numbers[1:] else ""
            quoted = quoteLine(text, numbers[0])
            notes.append(f"{filename}, line {numbers[0]}: {what}: {quoted}{more}")
    headerNoted = bool(numpyHeader or repeats)
    return Grid(filename, names, headerLine, records, delimiter, notes, spare, headerNoted)


def refuseSourceCode(filename: str, start: str) -> None:
    for pattern, what, how in NO_TABLES if re.search(r"[(\[{<\\]", start) else []:  # a quick look
        if re.search(pattern, start):
            raise ValueError(f"{filename} holds {what}: {ONLY_ROWS}, {how}")


def dropUnusedName(records: Records, name: str) -> None:
    """Take a name out of the top line, if every row is one cell short for lack of its column."""
    lines = (cells for cells in records.values() if name and not cells[0].startswith("#"))
    top, *rows = list(dropwhile(lambda cells: len(cells) == 1, lines)) or [[]]  # past any title
    if rows and all(len(cells) == len(top) - 1 for cells in rows):
        top[:] = [cell for cell in top if fold(cell) != fold(name)]


def usualWidth(rows: list[list[str]]) -> tuple[int, int]:
    """How many cells most rows have, less the empty columns at the end; and how many of those."""
    widths = Counter(length for length in map(len, rows) if length > 1)
    full = width = widths.most_common(1)[0][0] if widths else 1
    while width > 1 and not any(any(cells[width - 1 : width]) for cells in rows):
        width -= 1
    return width, full - width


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


def dropUnclassified(grid: Grid, axis: int, name: str, classes: dict) -> str:
    """Take the rows whose class is '?' out of the grid, and say how many. An empty one is wrong."""
    if "" in classes:
        cause = f"the row has no class in column {name}: fill it in, write ?, or see --target"
        raise grid.errorIn(axis, "", cause)
    lines = [line for line, cells in grid.rows.items() if classes[cells[axis]] == MISSING]
    if len(lines) == len(grid.rows):
        raise grid.error(f"no row has a class in column {name}: see --target and --predict")
    for line in lines:
        del grid.rows[line]
    return f"{plural(len(lines), 'row')} with no class left out" if lines else ""
