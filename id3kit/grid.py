"""From records to a grid: titles skipped, the header found, all rows of one length."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from id3kit.cells import allNumbers, countsUp, isBlank, toNumber
from id3kit.records import SPACES, Record, errorAt, findDelimiter, readLines, splitLines
from id3kit.text import plural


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


def guessHeader(rows: list[list[str]]) -> tuple[bool, bool]:
    """Whether the first row is a header, and whether the evidence is clear."""
    aboveNumbers = numbers = recurring = apart = 0
    for top, *below in zip(*rows[:1000]):
        values = set(below)
        if isBlank(top, amongNumbers=True):
            aboveNumbers += bool(below) and countsUp(below)  # pandas' unnamed index
        elif toNumber(top, decimalComma=True) is not None:
            numbers += 1
        elif allNumbers(values, decimalComma=True):
            aboveNumbers += 1
        elif top in values:
            recurring += 1
        elif 1 < len(values) <= len(below) / 2:  # the other values recur, and this one does not
            apart += 1
    header = aboveNumbers > 0 or (not numbers and (not recurring or apart > recurring))
    lead = aboveNumbers + apart - numbers - recurring
    return header, lead > 0 if header else lead < 0


def isClearHeader(rows: list[list[str]]) -> bool:
    return all(guessHeader(rows))


def usualWidth(records: list[Record]) -> int:
    """How many cells most lines have, without the empty columns at the end."""
    widths = Counter(len(cells) for _, cells in records if len(cells) > 1)
    width = widths.most_common(1)[0][0] if widths else 1
    while width > 1 and not any(any(cells[width - 1 : width]) for _, cells in records):
        width -= 1
    return width


def readGrid(filename: str, reading: Reading, hasHeader: Callable[[list], bool]) -> Grid:
    """`hasHeader` is given the first full rows, and says whether the top one names the columns."""
    lines = readLines(filename, reading.encoding)
    delimiter = reading.delimiter or findDelimiter(lines)
    records = splitLines(filename, lines, delimiter)
    if not records:
        raise ValueError(f"{filename} is empty: it needs a row for each example")
    width = usualWidth(records)

    def fits(cells: list[str]) -> bool:
        return len(cells) == width or (len(cells) > width and not any(cells[width:]))

    def fullRows() -> list[list[str]]:
        return [cells[:width] for _, cells in records[start : start + 1000] if fits(cells)]

    # The table starts at the first full row. What is above it may be a title.
    start = next((i for i, (_, row) in enumerate(records) if fits(row) and any(row[1:])), 0)
    if start and not isClearHeader(fullRows()):
        start = mendHeader(records, start, width, lines)
    header = hasHeader(fullRows())
    titles = [
        (line, cells)
        for line, cells in records[:start]
        if len(cells) == 1 or (header and (not any(cells[1:]) or isClearHeader(fullRows())))
    ]
    notes = [
        f'{filename}, line {n}: skipped as a title: "{lines[n - 1].strip()}"' for n, _ in titles
    ]
    records[:start] = [record for record in records[:start] if record not in titles]
    if header and not records[0][1][0] and len(records) > 1 and not any(records[1][1][1:]):
        records[0][1][0] = records.pop(1)[1][0]  # pandas names its index on a line of its own

    for line, cells in records:
        if not fits(cells):
            fix = "quote a value that holds a space" if delimiter == SPACES else "see --delimiter"
            cause = f"{plural(len(cells), 'cell')}, where the other rows have {width}"
            raise errorAt(
                filename, line, f'{cause}: mend "{lines[line - 1].strip()[:80]}", or {fix}'
            )
        del cells[width:]
    headerLine, names = records.pop(0) if header else (0, [])
    if not records:
        raise errorAt(filename, headerLine, "a header with no rows (if it is a row: --no-header)")
    rows, numbers = [cells for _, cells in records], [line for line, _ in records]
    return Grid(filename, names, headerLine, rows, numbers, delimiter == ";", notes)


def mendHeader(records: list[Record], start: int, width: int, lines: list[str]) -> int:
    """Fill out a header above records[start] that is not a full row. Returns the new start."""
    twoLines = start > 1 and width > 2 and not any(records[start - 1][1][1:])
    if twoLines and len(records[start - 2][1]) == width - 1:  # pandas, with a named index
        records[start - 2][1].insert(0, "")
        return start - 2
    line, cells = records[start - 1]
    if len(cells) == width - 1 and lines[line - 1].startswith("  "):  # pandas, with a bare index
        cells.insert(0, "")
    elif len(cells) == 1 and len(cells[0].split()) == width:  # typed with spaces
        cells[:] = cells[0].split()
    return start - 1 if len(cells) == width else start
