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
from id3kit.read.lines import SPACES, Records, errorAt, quoteLine, splitLines
from id3kit.read.margins import SAMPLE, Hints, fits
from id3kit.read.types import Verdict
from id3kit.words import plural

ONE_LIST = r"""(\[|\(['"])(?=.*(['"]|,.*,))[^\])\n]*[\])][\]), ]*(#.*)?$"""
PYTHON_LISTS = rf"(?m)^ *(\w+ *= *)?(\[ *[\[(]|\[ *$|{ONE_LIST})"
LATEX = r"(?m)\\begin\{tabular|&.*\\\\ *(\\hline *)?$"
ONLY_ROWS = "keep only the rows, one on each line"
NO_TABLES = [  # (the pattern, what it is, how to make a table of it)
    (r"^\{\\rtf", "rich text", "and save them as plain text"),
    (PYTHON_LISTS, "Python lists", "without brackets and quotes"),
    (r"(?m)^( *[({<]+[^][(){}<>\n]*[)}>]+,? *\n+){2}", "lists in brackets", "without brackets"),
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
    declared: Sequence[Verdict] = ()  # the types of an ARFF file's columns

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
    marked, prose = margins.findMarked(records, text)
    width, spare = usualWidth([cells for line, cells in records.items() if line not in prose])

    remarks = margins.findRemarks(records, marked, prose, width, hints.isKnown)
    numpyHeader = margins.markedHeader(records, marked, remarks, width, hints)
    records.update(numpyHeader)
    remarks = [line for line in remarks if line not in numpyHeader]
    dropLines(records, remarks)
    if not records:
        raise ValueError(f"{filename} is empty: it needs a row for each example")

    mayBeTitle = delimiter == SPACES and hints.header is None and not numpyHeader
    titles, header = margins.findTop(records, text, width, hints, mayBeTitle)
    unnamed = [line for line in header if len(header) == 1 and len(records[line]) == width - 1 > 1]
    records.update(header)
    dropLines(records, titles)
    dropLines(records, [line for line in header if not header[line]])
    trimRows(filename, records, width, text, delimiter)

    guessed = hints.header is None and not hints.isKnown
    if guessed or header:
        margins.refuseReordered(filename, records)
    if guessed and margins.hasWideTitle(records, text, bool(header)):
        first, second = islice(records, 2)
        fix = f"delete line {first} or, if line {second} is a row, see --header, --no-header"
        raise errorAt(filename, first, f"the next line looks like the header: {fix}")
    headerLine = next(iter(records)) if header else 0
    names = records.pop(headerLine, [])
    repeats = margins.findRepeats(records, names) if names else []
    dropLines(records, repeats)
    if not records:
        raise errorAt(filename, headerLine, "a header with no rows (if it is a row: --no-header)")

    linesByNote = {
        "skipped as a remark (if data, quote its first cell)": remarks,
        "read as the header (if a remark: --no-header)": list(numpyHeader),
        "read as a header with no name for the row numbers": unnamed,
        "skipped as a title": titles,
        "skipped as the header again (if data: --no-header)": repeats,
    }
    notes = [noteOn(filename, text, lines, what) for what, lines in linesByNote.items() if lines]
    headerNoted = bool(numpyHeader or repeats)
    return Grid(filename, names, headerLine, records, delimiter, notes, spare, headerNoted)


def dropLines(records: Records, lines: list[int]) -> None:
    for line in lines:
        del records[line]


def noteOn(filename: str, text: str, lines: list[int], what: str) -> str:
    first, *others = lines
    more = f", and {plural(len(others), 'more line')}" if others else ""
    return f"{filename}, line {first}: {what}: {quoteLine(text, first)}{more}"


def refuseSourceCode(filename: str, start: str) -> None:
    if not re.search(r"[(\[{<\\]", start):  # which spares compiling the patterns
        return
    for pattern, what, how in NO_TABLES:
        if re.search(pattern, start):
            raise ValueError(f"{filename} holds {what}: {ONLY_ROWS}, {how}")


def dropUnusedName(records: Records, name: str) -> None:
    """Take a name out of the top line, if every row is one cell short for lack of its column."""
    if not name:
        return
    unmarked = (cells for cells in records.values() if not cells[0].startswith("#"))
    lines = dropwhile(lambda cells: len(cells) == 1, unmarked)  # past any title
    top = next(lines, [])
    rows = list(lines)
    if rows and all(len(cells) == len(top) - 1 for cells in rows):
        top[:] = [cell for cell in top if fold(cell) != fold(name)]


def usualWidth(rows: list[list[str]]) -> tuple[int, int]:
    """How many cells most rows have, less the empty columns at the end; and how many of those."""
    widths = Counter(length for length in map(len, rows) if length > 1)
    full = max(widths, key=lambda length: widths[length], default=1)
    width = full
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
                if margins.isShortHeader(records, line, width):
                    fix = f"the header may lack a name for the class; {fix}"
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
    dropLines(grid.rows, lines)
    return f"{plural(len(lines), 'row')} with no class left out" if lines else ""
