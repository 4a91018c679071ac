"""The lines of a file that are not rows: remarks, titles and the header."""

import re
from collections.abc import Callable, Iterable
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from id3kit.read.cells import allNumbers, fold, isNumber
from id3kit.read.header import IDENTIFIER, NUMBERING, countsUp, isClearHeader
from id3kit.read.lines import PROSE, Records, errorAt, firstLines, quoteLine

SAMPLE = 1000  # rows that a header is judged by


class Hints(NamedTuple):
    """What is known of a file beforehand. The last two are for a second file."""

    header: bool | None  # whether it has one, if an option says
    guess: Callable[[list], bool]  # or else this says it, given the first rows
    isKnown: Callable[[str], bool] | None = None  # is a cell one that the training table had?
    optional: str = ""  # a column that the header may name, though the rows lack it

    def hasHeader(self, rows: list) -> bool:
        return self.guess(rows) if self.header is None else self.header


def fits(cells: list[str], width: int) -> bool:
    return len(cells) >= width and not any(cells[width:])


def fullRows(rows: Iterable[list[str]], width: int) -> list[list[str]]:
    return [cells[:width] for cells in islice(rows, SAMPLE) if fits(cells, width)]


def findMarked(records: Records, text: str) -> tuple[list[int], set[int]]:
    """(the lines that start with # outside quotes, those of them that read as prose)."""
    marked = [line for line, cells in records.items() if cells[0].startswith("#")]
    lines = firstLines(text, max(marked, default=0))
    marked = [line for line in marked if lines[line - 1].lstrip().startswith("#")]
    return marked, {line for line in marked if re.match(PROSE, lines[line - 1])}


def findRemarks(
    records: Records, marked: list[int], prose: set[int], width: int, isKnown: Callable | None
) -> list[int]:
    """Of the lines that start with #: prose, lines of another width, and rows commented out."""

    def shape(cell: str) -> str:
        return re.sub(r"\d[\d.,]*", "0", cell)  # D3 is like D1, though it comes only once

    if not marked:
        return []
    values = {cells[0] for cells in records.values() if fits(cells, width)}
    shapes = {shape(cell) for cell in values if cell and cell[0] != "#"}
    remarks = []
    for line in marked:
        first = records[line][0]
        rest = first.lstrip("# ")
        misfit = not fits(records[line], width) and first not in values and not rest.isdigit()
        commentedOut = shape(rest) in shapes
        if isKnown:
            commentedOut = (commentedOut or bool(rest and isKnown(rest))) and not isKnown(first)
        if line in prose or misfit or commentedOut:
            remarks.append(line)
    return remarks


def findRepeats(records: Records, header: list[str]) -> list[int]:
    """The lines that are the header again, or look like it, as in two files joined."""
    names = list(map(fold, header))
    lasts = {cell for cell in set(map(itemgetter(-1), records.values())) if fold(cell) == names[-1]}
    alike = [line for line, cells in records.items() if cells[-1] in lasts]
    return [line for line in alike if list(map(fold, records[line])) == names]


def refuseReordered(filename: str, records: Records) -> None:
    """Refuse a line with the words of the first in another order, where no row has any of them."""
    top = next(iter(records.values()))
    names = list(map(fold, top))
    cases = (str, str.lower, str.title, str.upper)
    words = {case(cell) for cell in top if not isNumber(cell) for case in cases}
    sharing = [line for line, cells in records.items() if not words.isdisjoint(cells)]
    alike = all(sorted(map(fold, records[line])) == sorted(set(names)) for line in sharing)
    if not alike or len(records) <= len(sharing) + 1:
        return
    for line in sharing:
        if list(map(fold, records[line])) != names:
            raise errorAt(filename, line, "the header again, in another order (or see --no-header)")


def hasWideTitle(records: Records, text: str, header: bool) -> bool:
    """Whether the top line is a title with a cell for each column, and the next one the header."""
    rows = list(islice(records.values(), SAMPLE))
    if header:  # line 2 may be a rare row, so line 1 must also be spaced like prose
        spaced = [", " in quoteLine(text, line) for line in islice(records, 2)]
        return spaced == [True, False] and isClearHeader(rows[1:], by=len(rows[0]))
    if not isClearHeader(rows[1:]):
        return False
    title, names, *body = rows
    if set(title).isdisjoint(set().union(names, *body)):
        return True
    # A title such as "150,4,setosa" shares cells with the rows, so line 2 must be beyond doubt.
    onlyNames = set(names).isdisjoint(set().union(title, *body)) and not any(map(isNumber, names))
    aboveNumbers = any(allNumbers(set(column), decimalComma=True) for column in zip(*body))
    return onlyNames and aboveNumbers and isClearHeader(rows[1:], by=2)


def isShortHeader(records: Records, line: int, width: int) -> bool:
    """Whether a line is the top one, is one cell short, and has only words that no row has."""
    top, *rows = islice(records.values(), SAMPLE)
    if top is not records[line] or len(top) != width - 1:
        return False
    return set(top).isdisjoint(set().union(*rows)) and not any(map(isNumber, top))


def markedHeader(
    records: Records, marked: list[int], remarks: list[int], width: int, hints: Hints
) -> Records:
    """{line: the names, less the #} if the header starts with #, as NumPy writes it; or {}."""
    top = [line for line, mark in zip(records, marked) if line == mark]
    if not top:
        return {}
    cells = records[top[-1]]
    if cells[0] == "#" and top[-1] not in remarks:  # only the name of the row numbers
        return {}
    names = [re.sub("^# (?!of )", "", cells[0]), *cells[1:]]
    if cells[0] == "#" and not fits(cells, width):  # where spaces part the cells
        names = cells[1:]
    skipped = {*top, *remarks}
    below = fullRows((row for line, row in records.items() if line not in skipped), width)
    if not fits(names, width) or isClearHeader(below, by=width):
        return {}
    if not hints.hasHeader([[names[0].lstrip("#"), *names[1:width]], *below]):
        return {}
    return {top[-1]: names}


def findTop(
    records: Records, text: str, width: int, hints: Hints, mayBeTitle: bool
) -> tuple[list[int], Records]:
    """(the title lines, the header's with its names filled out and [] for a second line)."""
    hasHeader, isKnown = hints.hasHeader, hints.isKnown
    numbers = list(islice(records, 2 * SAMPLE))
    top = [records[line] for line in numbers]
    start = next((i for i, cells in enumerate(top) if fits(cells, width) and any(cells[1:])), 0)
    rows = fullRows(top[start:], width)
    if mayBeTitle and isClearHeader(rows[1:], by=width) and hasHeader(rows):
        start += 1  # a title that happens to have a word for each column
    elif start and not isClearHeader(rows):
        at, names = mendHeader(top[:start], rows, firstLines(text, numbers[start - 1])[-1])
        if names and (not isKnown or any(map(isKnown, names))) and hasHeader([names, *rows]):
            start = at
            top[at] = names
    rows = fullRows(top[start:], width)
    header = bool(rows) and hasHeader(rows)
    titles = []
    for line, cells in zip(numbers, top[:start]):
        oneCell = len(cells) == 1 or (not any(cells[1:]) and (header or width > 2))
        isCase = not header and isKnown and isKnown(cells[0])
        if (oneCell and not isCase) or (header and isClearHeader(rows)):
            titles.append(line)
    if header and not top[start][0] and top[start + 1 :] and not any(top[start + 1][1:]):
        names = [top[start + 1][0], *top[start][1:]]  # pandas names its index a line lower
        return titles, {numbers[start]: names, numbers[start + 1]: []}
    return titles, {numbers[start]: top[start]} if header else {}


def mendHeader(above: list[list[str]], rows: list, lastLine: str) -> tuple[int, list[str]]:
    """Which of the short lines above the rows may be their header, and its names if one may."""
    width = len(rows[0])
    last = above[-1]
    if len(above) > 1 and not any(last[1:]) and len(above[-2]) == width - 1 > 1:
        return len(above) - 2, ["", *above[-2]]  # pandas, with a named index
    if len(last) == 1 and len(last[0].split()) == width:
        return len(above) - 1, last[0].split()  # typed with spaces
    first = countsUp([row[0] for row in rows])
    second = countsUp([row[1] for row in rows])
    named = IDENTIFIER.fullmatch(last[0]) or NUMBERING.fullmatch(last[0])
    numbered = first and (second or not named)  # if the first name is theirs, another is lacking
    if len(last) == width - 1 and (numbered or lastLine.startswith("  ")):
        return len(above) - 1, ["", *last]  # the row numbers have no name
    return 0, []
