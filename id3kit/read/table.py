"""A training table: which column is what, decided once."""

from collections import Counter
from typing import NamedTuple

from id3kit.grow import Row
from id3kit.read.columns import Column, checkClass, classValues, convertRows, readValues
from id3kit.read.features import chooseFeatures, typeColumns
from id3kit.read.grid import Grid, Hints, dropUnclassified, readGrid
from id3kit.read.header import guessHeader
from id3kit.read.lines import findDelimiter, readText
from id3kit.read.schema import Reading, Schema, checkNames, nameColumns
from id3kit.read.summary import (
    classDoubts,
    featureDoubts,
    headerDoubts,
    respellingNotes,
    spellingDoubts,
    summarize,
)
from id3kit.read.types import Aside, ColumnType
from id3kit.words import TEXTBOOK_ROWS, showValue


class Table(NamedTuple):
    dataSet: list[Row]
    schema: Schema
    summary: str  # one line on what was decided
    notes: list[str]
    rowNames: list[str]  # the number of each row, in a textbook's table; else empty
    aside: list[Column]


def loadTable(filename: str, reading: Reading) -> Table:
    text = readText(filename, reading.encoding)
    hints = Hints(reading.header, lambda rows: guessHeader(rows)[0])
    grid = readGrid(filename, text, reading.delimiter or findDelimiter(text), hints)
    notes = grid.notes + (headerDoubts(grid) if reading.header is None else [])
    names, target = nameColumns(grid, reading)
    checkNames(names, grid)
    columns = typeColumns(grid, names, target, reading)
    nameByLine = nameRows(grid, columns) if len(grid.rows) <= TEXTBOOK_ROWS else {}
    classes = classValues(columns[target].cells, grid, asWritten=columns[target].stated)
    leftOut = dropUnclassified(grid, columns[target].axis, target, classes)
    if leftOut:
        columns = {n: c._replace(cells=Counter(grid.column(c.axis))) for n, c in columns.items()}
    classColumn = columns[target]
    checkClass(classColumn, grid)
    features, aside = chooseFeatures(columns, target, grid, reading)

    values = {column.name: readValues(column, grid) for column in features}
    numeric = {column.name: column for column in features if column.type is ColumnType.NUMBERS}
    written = "".join(cell for column in numeric.values() for cell in column.cells)
    mark = "," if "," in written else "." if "." in written else ""
    categories = {n: dict.fromkeys(values[n].values()) for n in values if n not in numeric}
    kinds = dict.fromkeys(classes[cell] for cell in classColumn.cells)
    schema = Schema([*values], categories, kinds, names, target, grid.header, grid.delimiter, mark)
    convertRows(grid, [*((c.axis, values[c.name]) for c in features), (classColumn.axis, classes)])
    dataSet = list(grid.rows.values())
    summary = summarize(dataSet, schema, features, aside, leftOut)
    notes += classDoubts(dataSet, schema, targetGiven=reading.target is not None)
    notes += featureDoubts(dataSet, schema, features)
    notes += spellingDoubts(schema)
    for name in [*categories, target]:
        notes += respellingNotes(filename, name, values.get(name, classes))
    rowNames = [name for line, name in nameByLine.items() if line in grid.rows]
    return Table(dataSet, schema, summary, notes, rowNames, aside)


def nameRows(grid: Grid, columns: dict[str, Column]) -> dict[int, str]:
    """By line: the table's own row numbers, or else 1, 2, 3."""
    own = [column.axis for column in columns.values() if column.aside is Aside.ROW_NUMBERS]
    numbers = grid.column(own[0]) if own else range(1, len(grid.rows) + 1)
    return dict(zip(grid.rows, map(showValue, numbers)))
