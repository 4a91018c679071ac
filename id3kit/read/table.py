"""From a grid to a training table: which column is what, and of which type."""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from id3kit.grow import MISSING
from id3kit.read.cells import (
    IDENTIFIER,
    allNumbers,
    areMeasurements,
    countsUp,
    fold,
    isBlank,
    recur,
    tidy,
    toNumber,
)
from id3kit.read.doubts import columnDoubts, headerDoubts
from id3kit.read.grid import Grid, Reading, guessHeader, isClearHeader, readGrid
from id3kit.read.lines import errorAt
from id3kit.words import listing, plural, showCounts, showValue


class Table(NamedTuple):
    """The training rows, and what it takes to read other files like them."""

    dataSet: list[list]
    labels: list[str]
    target: str
    names: list[str]  # every column of the file, in its order
    header: list[str]  # as the file has them, whatever --names says
    numeric: list[str]
    known: dict[str, dict]  # the values of each feature, and of the class, as keys
    summary: str
    notes: list[str]  # for the user; reading other files adds to them


def readTable(filename: str, **options: Any) -> tuple[list[list], list[str]]:
    """(dataSet, labels) from a text file. The options are the fields of Reading.

    Categories come back as text, measurements as floats, and missing cells as '?'.
    """
    table = loadTable(filename, Reading(**options))
    for note in table.notes:
        warnings.warn(note, stacklevel=2)
    return table.dataSet, table.labels


def loadTable(filename: str, reading: Reading) -> Table:
    def hasHeader(rows: list) -> bool:
        return guessHeader(rows)[0] if reading.header is None else reading.header

    grid = readGrid(filename, reading, hasHeader)
    names, target = nameColumns(grid, reading)
    cells = dict(zip(names, zip(*grid.rows)))
    asNumbers = findColumns(reading.numeric, names, "--numeric")
    asCategories = findColumns(reading.categorical, names, "--categorical")
    labels, rowNumbers, aside = chooseFeatures(
        grid, reading, cells, target, asNumbers + asCategories
    )
    for name in asNumbers:
        if name not in labels or name in asCategories:
            raise ValueError(f"--numeric: {name} is the class, left out, or also --categorical")

    columns, numeric = {}, []
    for name in labels:
        guess = name not in asCategories and name not in rowNumbers
        counts = Counter(cells[name])
        if name in asNumbers or (guess and areMeasurements(counts, grid.decimalComma)):
            numeric.append(name)
            columns[name] = readNumbers(grid, name, cells[name])
        else:
            columns[name] = readCategories(cells[name], sameByNumber=guess)
    columns[target] = readClasses(grid, target, cells[target])
    known = {name: dict.fromkeys(column) for name, column in columns.items()}

    notes = grid.notes + (headerDoubts(grid) if reading.header is None else [])
    notes += columnDoubts(known, len(grid.rows), numeric, rowNumbers, names[0])
    dataSet = list(map(list, zip(*columns.values())))
    summary = summarize(columns, bool(grid.header), numeric, aside)
    return Table(dataSet, labels, target, names, grid.header, numeric, known, summary, notes)


def summarize(columns: dict, header: bool, numeric: list, aside: list) -> str:
    """One line on what was decided. The class is the last of the columns."""
    *labels, target = columns
    missing = sum(column.count(MISSING) for column in columns.values())
    facts = [
        f"{plural(len(columns[target]), 'row')}, {plural(len(labels), 'feature')}, "
        f"class {showValue(target)} ({showCounts(Counter(columns[target]))})",
        "" if header else "no header",
        f"numeric: {listing(numeric)}" if numeric else "",
        f"set aside: {listing(aside)}" if aside else "",
        plural(missing, "missing cell") if missing else "",
    ]
    return "; ".join(filter(None, facts))


def findColumns(wanted: Iterable[str | int], names: list[str], option: str) -> list[str]:
    """The columns that an option gives: by name, by number from 1, or by a look-alike name."""
    if isinstance(wanted, str):
        raise ValueError(f"{option.strip('-')} takes a list of columns, such as [{wanted!r}]")
    spellings = {fold(name): name for name in names}
    spellings |= {str(number): name for number, name in enumerate(names, 1)}
    found: list[str] = []
    for column in wanted:
        text = tidy(str(column))
        name = text if text in names and isinstance(column, str) else spellings.get(fold(text))
        if name is None:
            raise ValueError(f"{option}: there is no column {text}; there are {listing(names)}")
        if name in found:
            raise ValueError(f"{option}: {name} is given twice")
        found.append(name)
    return found


def fileNames(grid: Grid) -> list[str]:
    """The header's names, with x1, x2, ... by position where it has none."""
    header = grid.header or [""] * len(grid.rows[0])
    return [name or f"x{number}" for number, name in enumerate(header, 1)]


def nameColumns(grid: Grid, reading: Reading) -> tuple[list[str], str]:
    """The name of every column, and of the class column."""
    names = fileNames(grid)
    width = len(names)
    given = [tidy(name) for name in reading.names]
    if len(given) == width:
        names = given
    elif given and len(given) != width - 1:
        raise ValueError(f"--names: {len(given)} names for the {width} columns of {grid.filename}")
    target = names[-1]
    if reading.target is not None:
        [target] = findColumns([reading.target], names, "--target")
    if given and len(given) == width - 1:
        at = width - 1 if reading.target is None else names.index(target)
        names = [*given[:at], target, *given[at:]]
    name, count = Counter(names).most_common(1)[0]
    if count > 1:
        where = "--names" if given else f"{grid.filename}, line {grid.headerLine}"
        raise ValueError(f"{where}: the column name {name} is repeated: rename one (see --names)")
    return names, target


def chooseFeatures(
    grid: Grid, reading: Reading, cells: dict, target: str, typed: list[str]
) -> tuple[list[str], list[str], list[str]]:
    """The features, the columns that number the rows, and what was set aside unasked.

    A column in `typed` was given a type by the user, so it is wanted even if it numbers the rows.
    """
    names = list(cells)
    chosen = findColumns(reading.features, names, "--features")
    ignored = findColumns(reading.ignore, names, "--ignore")
    if target in chosen or target in ignored:
        raise ValueError(f"{target} is the class, not a feature: choose another with --target")
    empty = [name for name in names if not any(cells[name])]
    filled = [name for name in names if name != target and name not in empty]
    rowNumbers = [
        name for name in filled if IDENTIFIER.fullmatch(name) and not recur(Counter(cells[name]))
    ]
    if filled and filled[0] not in rowNumbers:
        first = filled[0]
        unnamed = grid.header and not grid.header[0] and first == names[0]  # pandas' index
        if countsUp(cells[first]) or (unnamed and len(set(cells[first])) == len(grid.rows)):
            rowNumbers.insert(0, first)
    if chosen:
        return [name for name in chosen if name not in ignored], rowNumbers, []
    usable = [name for name in filled if name not in ignored]
    if not usable:
        raise ValueError(f"{grid.filename} has no feature column: see --delimiter and --ignore")
    labels = [name for name in usable if name not in rowNumbers or name in typed]
    if not labels:
        labels, rowNumbers = usable, []
    aside = [f"{name} (row numbers)" for name in usable if name not in labels]
    return labels, rowNumbers, aside + [f"{name} (empty)" for name in empty]


def readNumbers(grid: Grid, name: str, cells: Sequence[str]) -> list:
    values: dict = dict.fromkeys(cells)
    for cell in values:
        values[cell] = toNumber(cell, grid.decimalComma)
        if values[cell] is None:
            if not isBlank(cell, amongNumbers=True):
                cause = f'"{cell}" is not a plain number, and {name} holds measurements'
                fix = f"mend it, or train with --categorical {name}"
                if grid.header and cell == cells[0] and isClearHeader(grid.rows):
                    fix += "; if this is a second header, keep only one"
                raise errorAt(grid.filename, grid.lines[cells.index(cell)], f"{cause}: {fix}")
            values[cell] = MISSING
    return [values[cell] for cell in cells]


def readCategories(cells: Sequence[str], sameByNumber: bool) -> list[str]:
    values: dict = dict.fromkeys(cells)
    codes = allNumbers(values)
    spelling: dict = {}  # 1 and 1.0 are one code
    for cell in values:
        if isBlank(cell, codes):
            values[cell] = MISSING
        else:
            values[cell] = spelling.setdefault(
                toNumber(cell) if codes and sameByNumber else cell, cell
            )
    return [values[cell] for cell in cells]


def readClasses(grid: Grid, name: str, cells: Sequence[str]) -> list[str]:
    classes = readCategories(cells, sameByNumber=False)
    if MISSING in classes:
        cause = f"the row has no class in column {name}: fill it in, delete it, or see --target"
        raise errorAt(grid.filename, grid.lines[classes.index(MISSING)], cause)
    return classes
