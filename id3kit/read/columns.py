"""What a column holds, judged by its different cells, and the value of each of those."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from id3kit.codes import areCodes, recur, runsOn
from id3kit.grow import MISSING
from id3kit.read.cells import allNumbers, isBlank, toNumber
from id3kit.read.grid import Grid
from id3kit.read.header import isClearHeader
from id3kit.read.lines import BOTH_COMMAS
from id3kit.words import asOption, plural

# Meant as a number, though it may not be a plain one: 1,200 or 85% or $5.
NUMBER_LIKE = re.compile(r"[-+]?[$¥￥€£]?(\d{1,3}([., ]\d{3})+|\d[\d,]*)([.,]\d*)? ?%?")
THOUSANDS = r"[-+]?[1-9]\d{0,2}[.,]\d{3}"


class Column(NamedTuple):
    name: str
    axis: int
    cells: Counter
    type: str = ""  # 'numbers', 'codes' or 'categories'; or the reason to set it aside
    stated: bool = False  # by an option, or by an ARFF file


def mostlyDifferent(counts: Counter) -> bool:
    """More than five values, and more than two for every three filled cells."""
    return len(counts) > 5 and 3 * len(counts) > 2 * sum(counts.values())


def sortCells(cells: Counter, decimalComma: bool) -> tuple[Counter, Counter, Counter]:
    """The filled cells: plain numbers, what is only meant as a number, and words."""
    numbers: dict = {}
    nearly: Counter = Counter()
    words: Counter = Counter()
    for cell, count in cells.items():
        if (number := toNumber(cell, decimalComma)) is not None:
            numbers[number] = numbers.get(number, 0) + count
        elif not isBlank(cell, amongNumbers=True):
            (nearly if NUMBER_LIKE.fullmatch(cell) else words)[cell] = count
    return Counter(numbers), nearly, words


def guessType(cells: Counter, grid: Grid) -> str:
    """'numbers', 'codes', 'categories', or 'mostly different' for names, dates and tickets."""
    numbers, nearly, words = sortCells(cells, grid.delimiter == ";")
    if len(words) > 2:  # fewer are typos
        filled = numbers + nearly + words
        if len(words) > len(filled) / 10 and mostlyDifferent(filled):
            return "mostly different"
    if sum(numbers.values()) + sum(nearly.values()) <= sum(words.values()):
        return "categories"
    if not nearly and not words:
        return "codes" if areCodes(numbers) else "numbers"
    digits = len(numbers) <= 5 and numbers.keys() <= set(range(10))  # as in 2, 3, 4, 5more
    fewNearly = len(nearly) <= 5 and recur(nearly)
    return "categories" if (digits or areCodes(numbers)) and fewNearly else "numbers"


def isMeasurement(cells: Counter) -> bool:
    """Whether a column is too fine to be the class."""
    numbers, nearly, words = sortCells(cells, decimalComma=True)
    if sum(words.values()) > sum(cells.values()) / 10 or (runsOn(numbers) and not nearly):
        return False
    manyFractions = len(numbers) > 30 and any(number % 1 for number in numbers)
    return manyFractions or mostlyDifferent(numbers + nearly)


def categoryValues(cells: Collection[str], grid: Grid, asWritten: bool) -> dict:
    """{cell: value}. Among numbers, NA is missing and, unless `asWritten`, 1.0 is 1."""
    decimalComma = grid.delimiter == ";"
    codes = allNumbers(cells, decimalComma) and not grid.declared
    spellings: dict = {}
    values = {}
    for cell in cells:
        key = toNumber(cell, decimalComma) if codes and not asWritten else cell
        values[cell] = MISSING if isBlank(cell, codes) else spellings.setdefault(key, cell)
    return values


def classValues(cells: Collection[str], grid: Grid, asWritten: bool) -> dict:
    """The same, but None is a class even among numbers, as in None, 1, 2."""
    return categoryValues(cells, grid, asWritten) | {c: c for c in cells if c.lower() == "none"}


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


def dropUnclassified(grid: Grid, axis: int, name: str) -> str:
    """Take the rows whose class is '?' out of the grid, and say how many. An empty one is wrong."""
    classes = classValues(set(grid.column(axis)), grid, asWritten=True)
    if "" in classes:
        cause = f"the row has no class in column {name}: fill it in, write ?, or see --target"
        raise grid.errorIn(axis, "", cause)
    lines = [line for line, cells in grid.rows.items() if classes[cells[axis]] == MISSING]
    if len(lines) == len(grid.rows):
        raise grid.error(f"no row has a class in column {name}: see --target and --predict")
    for line in lines:
        del grid.rows[line]
    return f"{plural(len(lines), 'row')} with no class left out" if lines else ""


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
