"""What a column holds, judged by its different cells, and the value of each of those."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from id3kit.grow import MISSING
from id3kit.learn.codes import areCodes, fewAndWhole, mostlyDifferent, recur, runsOn, tooFine
from id3kit.read.cells import allNumbers, isBlank, toNumber, wordOf
from id3kit.read.grid import Grid
from id3kit.read.header import isClearHeader
from id3kit.read.lines import BOTH_COMMAS
from id3kit.read.types import Aside, ColumnType, Verdict
from id3kit.words import asOption, showNumber

# Meant as a number, though it may not be a plain one: 1,200 or 85% or $5.
NUMBER_LIKE = re.compile(r"[-+]?[$¥￥€£]?(\d{1,3}([., ]\d{3})+|\d[\d,]*)([.,]\d*)? ?%?")
NO_UNIT = r"[-/号日月班]|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|([ap]m|[abs]|st|[nr]d|th)$"
WITH_UNIT = rf"(?i)[-+$¥￥€£]?\d[\d.,]*(?! ?({NO_UNIT})) ?(\D{{1,6}})"
TICKET = r"\D(.*\d{3}|$)"
FROM_NUMPY = r"-?\d\.\d+e[-+]\d\d"
THOUSANDS = r"[-+]?[1-9]\d{0,2}[.,]\d{3}"


class Column(NamedTuple):
    name: str
    axis: int
    cells: Counter
    type: ColumnType = ColumnType.CATEGORIES
    aside: Aside | None = None  # why it is no feature, unless it is asked for or needed
    stated: bool = False  # by an option, or by an ARFF file
    doubted: bool = False  # it would be set aside, if the table could do without it
    counting: bool = False  # its cells count up, in the file as it is written


def sortCells(cells: Counter, decimalComma: bool) -> tuple[Counter, Counter, Counter]:
    """The filled cells: plain numbers, what is only meant as a number, and words."""
    numbers: dict = {}
    nearly: Counter = Counter()
    words: Counter = Counter()
    for cell, count in cells.items():
        if (number := toNumber(cell, decimalComma)) is not None:
            numbers[number] = numbers.get(number, 0) + count
        elif NUMBER_LIKE.fullmatch(cell):
            nearly[cell] = count
        elif not isBlank(cell, amongNumbers=True):
            words[cell] = count
    return Counter(numbers), nearly, words


def meantAsNumbers(numbers: Counter, words: Counter) -> bool:
    """Whether the words are numbers with a unit, as 125K is, or typos. Not 3 May, or PC 17599."""
    units = [found[3].lower() for word in words if (found := re.fullmatch(WITH_UNIT, word))]
    if len(units) > len(words) / 2 and len(set(units)) <= 2:  # more, and they are seats: 12A, 3F
        return True
    return len(words) < min(6, len(numbers)) and not any(re.match(TICKET, word) for word in words)


def guessType(cells: Counter, grid: Grid) -> Verdict:
    """Names, dates and tickets are categories that are mostly different."""
    numbers, nearly, words = sortCells(cells, grid.delimiter == ";")
    if len(words) > 2:  # fewer are typos
        filled = numbers + nearly + words
        if len(words) > len(filled) / 10 and mostlyDifferent(filled):
            if meantAsNumbers(numbers, words):
                return ColumnType.NUMBERS, None
            return ColumnType.CATEGORIES, Aside.MOSTLY_DIFFERENT
    if numbers.total() + nearly.total() <= words.total():
        return ColumnType.CATEGORIES, None
    if not nearly and not words:
        return ColumnType.CODES if areCodes(numbers) else ColumnType.NUMBERS, None
    digits = len(numbers) <= 5 and numbers.keys() <= set(range(10))  # as in 2, 3, 4, 5more
    if (digits or fewAndWhole(numbers)) and len(nearly) <= 5 and recur(nearly):
        return ColumnType.CATEGORIES, None
    return ColumnType.NUMBERS, None


def checkClass(column: Column, grid: Grid) -> None:
    """Refuse a column that is too fine to be the class."""
    numbers, nearly, words = sortCells(column.cells, decimalComma=True)
    wordy = words.total() > column.cells.total() / 10
    fine = tooFine(numbers) or mostlyDifferent(numbers + nearly)
    measured = fine and not wordy and (nearly or not runsOn(numbers))
    if column.stated:
        measured = column.type is ColumnType.NUMBERS
    if measured:
        regression = "for regression, see id3kit/regress.py"
        cause = f"the class {column.name} looks like a measurement ({regression})"
        fix = f"choose the class with --target, or add --categorical {asOption([column.name])}"
        raise ValueError(f"{grid.filename}: {cause}: {fix}")


def readValues(column: Column, grid: Grid) -> dict:
    """{cell: value}."""
    if column.type is ColumnType.NUMBERS:
        return numberValues(column, grid, ",." if column.stated else None)
    return categoryValues(column.cells, grid, asWritten=column.stated)


def categoryValues(cells: Collection[str], grid: Grid, asWritten: bool) -> dict:
    """{cell: value}. Unless `asWritten`, yes is Yes and, among numbers, 1.0 is 1 and NA missing."""
    decimalComma = grid.delimiter == ";"
    codes = not asWritten and allNumbers(cells, decimalComma)
    spellings: dict = {}
    values = {}
    for cell in cells:
        key = cell if asWritten else toNumber(cell, decimalComma) if codes else wordOf(cell)
        spelt = showNumber(float(cell)) if codes and re.fullmatch(FROM_NUMPY, cell) else cell
        values[cell] = MISSING if isBlank(cell, codes) else spellings.setdefault(key, spelt)
    return values


def classValues(cells: Collection[str], grid: Grid, asWritten: bool) -> dict:
    """The same, but None is a class even among numbers, as in None, 1, 2."""
    values = categoryValues(cells, grid, asWritten)
    return values | {c: c for c in cells if c.lower() == "none" and values[c] == MISSING}


def numberValues(column: Column, grid: Grid, marks: str | None) -> dict:
    """{cell: value}. `marks` are known to be decimal; None leaves that to the file."""
    name, axis, cells = column[:3]
    values: dict = {}
    decimalComma = grid.delimiter not in BOTH_COMMAS
    for cell in cells:
        number = toNumber(cell, decimalComma)
        if number is None and not isBlank(cell, amongNumbers=True):
            cause = f'"{cell}" is not a plain number, and {name} holds measurements'
            fix = f"mend it, or train with --categorical {asOption([name])}"
            if grid.header and cell == grid.column(axis)[0] and isClearHeader(grid.sample()):
                fix = "if this is a second header, keep only one"
            raise grid.errorIn(axis, cell, f"{cause}: {fix}")
        values[cell] = MISSING if number is None else number
    for mark in ",.":
        marked = [cell for cell in cells if mark in cell and values[cell] != MISSING]
        if marked and mark not in (marks or "") and all(re.fullmatch(THOUSANDS, c) for c in marked):
            unusual = mark == "," and (grid.delimiter != ";" or marks is not None)
            if unusual or any(re.fullmatch(r"-?\d{3,}(,\d\d?)?", cell) for cell in cells):
                fix = f"add --numeric {asOption([name])}" if marks is None else "add a 0 to it"
                cause = f'does "{marked[0]}" in {name} mark thousands, or decimals?'
                fix = f"For thousands, take out the marks; for decimals, {fix}"
                raise grid.errorIn(axis, marked[0], f"{cause} {fix}")
    return values


def convertRows(grid: Grid, columns: list[tuple[int, dict]]) -> None:
    """Make each row these columns, given as (axis, {cell: value}). In place, to save memory."""
    rows, axes = grid.rows.values(), [axis for axis, _ in columns]
    for axis, values in dict(columns).items():
        if any(cell != value for cell, value in values.items()):
            for row in rows:
                row[axis] = values[row[axis]]
    if axes != list(range(grid.width())):
        for row in rows:
            row[:] = [row[axis] for axis in axes]
