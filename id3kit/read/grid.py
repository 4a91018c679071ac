"""From records to a grid: titles skipped, the header found, all rows of one length."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from id3kit.read.cells import IDENTIFIER, allNumbers, countsUp, isBlank, toNumber
from id3kit.read.lines import SPACES, Record, errorAt, findDelimiter, readLines, splitLines
from id3kit.words import plural

OTHER_FIXES = {
    SPACES: "quote a value that holds a space",
    "\t": "if extra tabs line up the columns, use --delimiter space",
}


class Reading(NamedTuple):
    """The command's reading options. A column is given by name, or by number from 1."""

    encoding: str = "utf-8"
    delimiter: str | None = None
    header: bool | None = None
    names: Sequence[str] = ()
    target: str | int | None = None
    features: Sequence[str | int] = ()
    ignore: Sequence[str | int] = ()
    numeric: Sequence[str | int] = ()
    categorical: Sequence[str | int] = ()


class Grid(NamedTuple):
    filename: str
    header: list[str]  # empty if there is none
    headerLine: int
    rows: list[list[str]]
    lines: list[int]  # where each row is in the file
    decimalComma: bool
    notes: list[str]


def guessHeader(rows: list[list[str]]) -> tuple[bool, int]:
    """Whether the first row is a header, and by how many columns. At 0 or less, it is in doubt."""
    others = [row for row in rows[1:1000] if row != rows[0]]  # a header may be pasted twice
    aboveNumbers = numbers = recurring = apart = 0
    for (top, *below), *rest in zip(zip(*rows[:1000]), *others):
        values = set(rest)
        alone = top not in values and 1 < len(values) <= len(rest) / 2  # the others recur
        if isBlank(top, amongNumbers=True):
            aboveNumbers += bool(below) and countsUp(below)  # pandas' unnamed index
        elif toNumber(top, decimalComma=True) is not None:
            numbers += 1
        elif allNumbers(values, decimalComma=True):
            aboveNumbers += 1
        else:
            recurring += top in below
            apart += alone
    lead = aboveNumbers + apart - numbers - recurring
    classAlone = alone  # of the last column: it is what a header's last cell looks like
    if aboveNumbers or not (numbers or recurring):
        return True, lead if aboveNumbers or classAlone else 0
    if recurring == 1 and apart == len(rows[0]) - 1 > 2:  # such as 好瓜 above 好瓜 and 坏瓜
        return True, 0
    return False, 0 if classAlone else -lead


def isClearHeader(rows: list[list[str]], by: int = 1) -> bool:
    header, lead = guessHeader(rows) if rows else (False, 0)
    return header and lead >= by


def usualWidth(records: list[Record]) -> int:
    """How many cells most lines have, without the empty columns at the end."""
    widths = Counter(len(cells) for _, cells in records if len(cells) > 1)
    width = widths.most_common(1)[0][0] if widths else 1
    while width > 1 and not any(any(cells[width - 1 : width]) for _, cells in records):
        width -= 1
    return width


def fits(cells: list[str], width: int) -> bool:
    return len(cells) == width or (len(cells) > width and not any(cells[width:]))


def readGrid(filename: str, reading: Reading, hasHeader: Callable[[list], bool]) -> Grid:
    """`hasHeader` is given the first full rows, and says whether the top one names the columns."""
    lines = readLines(filename, reading.encoding)
    delimiter = reading.delimiter or findDelimiter(lines)
    records = splitLines(filename, lines, delimiter)
    if not records:
        raise ValueError(f"{filename} is empty: it needs a row for each example")
    width = usualWidth(records)

    def fullRows() -> list[list[str]]:
        return [cells[:width] for _, cells in records[start : start + 1000] if fits(cells, width)]

    # The table starts at the first full row. What is above it may be a title.
    start = next((i for i, (_, row) in enumerate(records) if fits(row, width) and any(row[1:])), 0)
    mayBeTitle = delimiter == SPACES and reading.header is None
    if mayBeTitle and isClearHeader(fullRows()[1:], by=width) and hasHeader(fullRows()):
        start += 1  # a title that happens to have a word for each column
    elif start and not isClearHeader(fullRows()):
        start = mendHeader(records, start, fullRows(), lines)
    header = hasHeader(fullRows())
    titles = [
        (line, cells)
        for line, cells in records[:start]
        if len(cells) == 1
        or (not any(cells[1:]) and (header or width > 2))
        or (header and isClearHeader(fullRows()))
    ]
    notes = [
        f'{filename}, line {n}: skipped as a title: "{lines[n - 1].strip()}"' for n, _ in titles
    ]
    records[:start] = [record for record in records[:start] if record not in titles]
    if header and not records[0][1][0] and len(records) > 1 and not any(records[1][1][1:]):
        records[0][1][0] = records.pop(1)[1][0]  # pandas names its index on a line of its own

    trimRows(filename, records, width, lines, delimiter)
    headerLine, names = records.pop(0) if header else (0, [])
    if not records:
        raise errorAt(filename, headerLine, "a header with no rows (if it is a row: --no-header)")
    rows, numbers = [cells for _, cells in records], [line for line, _ in records]
    return Grid(filename, names, headerLine, rows, numbers, delimiter == ";", notes)


def trimRows(filename: str, records: list[Record], width: int, lines: list, delimiter: str) -> None:
    """Drop the empty cells past the width, and refuse a row of another length."""
    for line, cells in records:
        if not fits(cells, width):
            cause = f"{plural(len(cells), 'cell')}, where the other rows have {width}"
            fix = OTHER_FIXES.get(delimiter, "see --delimiter")
            quoted = lines[line - 1].strip()[:80]
            raise errorAt(filename, line, f'{cause}: mend "{quoted}", or {fix}')
        del cells[width:]


def mendHeader(records: list[Record], start: int, rows: list, lines: list[str]) -> int:
    """Fill out a header above records[start] that is not a full row. Returns the new start."""
    width, (line, cells) = len(rows[0]), records[start - 1]
    if start > 1 and not any(cells[1:]) and len(records[start - 2][1]) == width - 1 > 1:
        records[start - 2][1].insert(0, "")  # pandas, with a named index
        return start - 2
    numbered = countsUp([row[0] for row in rows]) and not IDENTIFIER.fullmatch(cells[0])
    if len(cells) == 1 and len(cells[0].split()) == width:  # typed with spaces
        cells[:] = cells[0].split()
    elif len(cells) == width - 1 and (numbered or lines[line - 1].startswith("  ")):
        cells.insert(0, "")  # the row numbers have no name
    else:
        return start
    return start - 1
