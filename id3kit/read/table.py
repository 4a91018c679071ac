"""A training table: which column is what, decided once."""

from collections import Counter
from typing import NamedTuple

from id3kit.codes import recur
from id3kit.grow import MISSING
from id3kit.read.cells import toNumber
from id3kit.read.columns import (
    Column,
    categoryValues,
    classValues,
    convertRows,
    dropUnclassified,
    guessType,
    isMeasurement,
    numberValues,
)
from id3kit.read.grid import Grid, readGrid
from id3kit.read.header import IDENTIFIER, countsUp, guessHeader
from id3kit.read.lines import findDelimiter, readText
from id3kit.read.schema import Reading, Schema, checkNames, findColumns, nameColumns
from id3kit.read.summary import columnDoubts, headerDoubts, summarize
from id3kit.words import TEXTBOOK_ROWS, asOption, showValue

USABLE = ("numbers", "codes", "categories")  # a column of any other type is set aside


class Table(NamedTuple):
    dataSet: list[list]
    schema: Schema
    summary: str  # one line on what was decided
    notes: list[str]
    rowNames: list[str]  # the number of each row, in a textbook's table; else empty


def loadTable(filename: str, reading: Reading) -> Table:
    grid = trainingGrid(filename, reading)
    notes = grid.notes + (headerDoubts(grid) if reading.header is None else [])
    names, target = nameColumns(grid, reading)
    checkNames(names, grid)
    columns = typeColumns(grid, names, target, reading)
    nameByLine = nameRows(grid, columns) if len(grid.rows) <= TEXTBOOK_ROWS else {}
    leftOut = dropUnclassified(grid, columns[target].axis, target)
    if leftOut:
        columns = {n: c._replace(cells=Counter(grid.column(c.axis))) for n, c in columns.items()}
    classColumn = columns.pop(target)
    checkClass(classColumn, grid)
    features, aside = chooseFeatures(columns, names, grid, reading)

    values = {column.name: readValues(column, grid) for column in features}
    classes = classValues(classColumn.cells, grid, asWritten=classColumn.stated)
    numeric = {column.name: column for column in features if column.type == "numbers"}
    written = "".join(cell for column in numeric.values() for cell in column.cells)
    schema = Schema(
        labels=list(values),
        values={n: dict.fromkeys(values[n].values()) for n in values if n not in numeric},
        classes=dict.fromkeys(classes.values()),
        names=names,
        target=target,
        header=grid.header,
        delimiter=grid.delimiter,
        decimalMark="," if "," in written else "." if "." in written else "",
    )
    convertRows(grid, [*((c.axis, values[c.name]) for c in features), (classColumn.axis, classes)])
    dataSet = list(grid.rows.values())
    missing = sum(n for c in features for x, n in c.cells.items() if values[c.name][x] == MISSING)
    summary = summarize(dataSet, schema, features, aside, missing, leftOut)
    notes += columnDoubts(dataSet, schema, features)
    rowNames = [name for line, name in nameByLine.items() if line in grid.rows]
    return Table(dataSet, schema, summary, notes, rowNames)


def trainingGrid(filename: str, reading: Reading) -> Grid:
    def hasHeader(rows: list) -> bool:
        return guessHeader(rows)[0] if reading.header is None else reading.header

    text = readText(filename, reading.encoding)
    delimiter = reading.delimiter or findDelimiter(text)
    return readGrid(filename, text, delimiter, hasHeader, headerStated=reading.header is not None)


def typeColumns(grid: Grid, names: list[str], target: str, reading: Reading) -> dict[str, Column]:
    """Each column with the type that the user states, the file declares, or its cells suggest."""
    stated = dict.fromkeys(findColumns(reading.categorical, names, "--categorical"), "categories")
    for name in findColumns(reading.numeric, names, "--numeric"):
        if name == target or name in stated:
            raise ValueError(f"--numeric: {name} is the class, or also --categorical")
        stated[name] = "numbers"
    columns, first = {}, True
    for axis, name in enumerate(names):
        cells = Counter(grid.column(axis))
        if name in stated or grid.declared:
            kind = stated.get(name) or grid.declared[axis]
        elif not any(cells):
            kind = "empty"
        elif name != target and numbersTheRows(grid, axis, name, cells, first):
            kind = "row numbers"
        else:
            kind = guessType(cells, grid)
        columns[name] = Column(name, axis, cells, kind, name in stated or bool(grid.declared))
        first = first and (name == target or kind == "empty")
    return columns


def numbersTheRows(grid: Grid, axis: int, name: str, cells: Counter, first: bool) -> bool:
    """`first` is for the first column that could be a feature."""
    named = IDENTIFIER.fullmatch(name) and (first or name != "NO")  # NO is also a gas
    if named and not recur(cells) and not any((toNumber(cell, True) or 0) % 1 for cell in cells):
        return True
    pandasIndex = axis == 0 and grid.header[:1] == [""] and len(cells) == len(grid.rows)
    return first and (pandasIndex or countsUp(grid.column(axis)))


def nameRows(grid: Grid, columns: dict[str, Column]) -> dict[int, str]:
    """By line: the table's own row numbers, or else 1, 2, 3."""
    own = [column.axis for column in columns.values() if column.type == "row numbers"]
    numbers = grid.column(own[0]) if own else range(1, len(grid.rows) + 1)
    return dict(zip(grid.rows, map(showValue, numbers)))


def checkClass(column: Column, grid: Grid) -> None:
    measured = column.type == "numbers" if column.stated else isMeasurement(column.cells)
    if measured:
        raise ValueError(
            f"{grid.filename}: the class {column.name} looks like a measurement, and there is no "
            f"regression: choose the class with --target, or add --categorical "
            f"{asOption([column.name])}"
        )


def chooseFeatures(
    columns: dict[str, Column], names: list[str], grid: Grid, reading: Reading
) -> tuple[list[Column], list[Column]]:
    """The features, and the columns that were set aside unasked. `columns` lacks the class."""
    chosen = findColumns(reading.features, names, "--features")
    ignored = set(findColumns(reading.ignore, names, "--ignore"))
    if target := {*chosen, *ignored} - columns.keys():
        raise ValueError(f"{min(target)} is the class, not a feature: choose another with --target")
    offered = [columns[name] for name in chosen or columns if name not in ignored]
    features = [column for column in offered if column.type in USABLE or chosen]
    if not features:  # better a doubtful feature than none
        features = [column for column in offered if column.type != "empty"]
        features = [c._replace(type=guessType(c.cells, grid)) for c in features]
    if not features:
        raise ValueError(f"{grid.filename} has no feature column: see --delimiter and --ignore")
    kept = {column.name for column in features}
    for name in findColumns(reading.numeric, names, "--numeric"):
        if name not in kept:
            raise ValueError(f"--numeric: {name} is left out")
    if chosen:
        features = [c if c.type in USABLE else c._replace(stated=True) for c in features]
    return features, [column for column in offered if column.name not in kept]


def readValues(column: Column, grid: Grid) -> dict:
    """{cell: value}."""
    if column.type == "numbers":
        return numberValues(column, grid, ",." if column.stated else None)
    return categoryValues(column.cells, grid, asWritten=column.type != "codes")
