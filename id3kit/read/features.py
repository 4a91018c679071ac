"""Which columns are features, and which are set aside."""

import re
from collections import Counter

from id3kit.learn.codes import recur
from id3kit.read.cells import allNumbers, isBlank, toNumber, wordOf
from id3kit.read.columns import Column, guessType
from id3kit.read.grid import Grid
from id3kit.read.header import IDENTIFIER, NUMBERING, countsUp, namesTheRows
from id3kit.read.schema import Reading, findColumns
from id3kit.read.types import Aside, ColumnType
from id3kit.words import TEXTBOOK_ROWS, asOption


def typeColumns(grid: Grid, names: list[str], target: str, reading: Reading) -> dict[str, Column]:
    """Each column with the type that the user states, the file declares, or its cells suggest."""
    categorical = findColumns(reading.categorical, names, "--categorical")
    stated = dict.fromkeys(categorical, ColumnType.CATEGORIES)
    for name in findColumns(reading.numeric, names, "--numeric"):
        if name == target or name in stated:
            raise ValueError(f"--numeric: {name} is the class, or also --categorical")
        stated[name] = ColumnType.NUMBERS
    columns = {}
    first = True
    for axis, name in enumerate(names):
        cells = Counter(grid.column(axis))
        if name in stated:
            column = Column(name, axis, cells, stated[name], stated=True)
        elif grid.declared:
            column = Column(name, axis, cells, *grid.declared[axis], stated=True)
        elif not any(cells):
            column = Column(name, axis, cells, aside=Aside.EMPTY)
        elif name != target and numbersTheRows(grid, axis, name, cells, first):
            column = Column(name, axis, cells, aside=Aside.ROW_NUMBERS)
        else:
            column = Column(name, axis, cells, *guessType(cells, grid))
        columns[name] = column._replace(counting=countsUp(list(cells)))
        first = first and (name == target or column.aside is Aside.EMPTY)
    return columns


def numbersTheRows(grid: Grid, axis: int, name: str, cells: Counter, first: bool) -> bool:
    """`first` is for the first column that could be a feature."""
    named = IDENTIFIER.fullmatch(name) and (first or name != "NO")  # NO is also a gas
    if named and not recur(cells) and not any((toNumber(cell, True) or 0) % 1 for cell in cells):
        return True
    mayNumber = NUMBERING.fullmatch(name) and len(cells) == len(grid.rows) <= TEXTBOOK_ROWS
    numbered = mayNumber and all(re.fullmatch(r"\D*\d+", cell) for cell in cells)
    pandasIndex = axis == 0 and grid.header[:1] == [""] and len(cells) == len(grid.rows)
    return first and bool(numbered or pandasIndex or countsUp(grid.column(axis)))


def chooseFeatures(columns: dict[str, Column], target: str, grid: Grid, reading: Reading) -> tuple:
    """(the features, the columns that were set aside unasked)."""
    names = list(columns)
    chosen = findColumns(reading.features, names, "--features")
    ignored = set(findColumns(reading.ignore, names, "--ignore"))
    if target in chosen or target in ignored:
        raise ValueError(f"{target} is the class, not a feature: choose another with --target")
    offered = [columns[name] for name in chosen or names if name != target and name not in ignored]
    usable = [column for column in offered if not column.aside]
    if chosen:
        features = [column._replace(stated=True) if column.aside else column for column in offered]
    elif not usable:  # better a doubtful feature than none
        filled = [column for column in offered if column.aside is not Aside.EMPTY]
        features = [
            Column(c.name, c.axis, c.cells, *guessType(c.cells, grid), c.stated) for c in filled
        ]
    elif fallShort(usable, columns[target], grid):
        reconsidered = [reconsider(column, grid) for column in offered]
        features = [column for column in reconsidered if not column.aside]
    else:
        features = usable
    if not features:
        raise ValueError(f"{grid.filename} has no feature column: see --delimiter and --ignore")
    kept = {column.name for column in features}
    for name in findColumns(reading.numeric, names, "--numeric"):
        if name not in kept:
            raise ValueError(f"--numeric: {name} is left out")
    return features, [column for column in offered if column.name not in kept]


def fallShort(features: list[Column], target: Column, grid: Grid) -> bool:
    """Whether two rows of a textbook's table agree in all these features, and differ in class."""
    if not grid.header or grid.declared or len(grid.rows) > TEXTBOOK_ROWS:
        return False
    rows = {tuple(wordOf(row[c.axis]) for c in [*features, target]) for row in grid.rows.values()}
    return len({row[:-1] for row in rows}) < len(rows)


def reconsider(column: Column, grid: Grid) -> Column:
    """A column that was set aside is a feature after all, if it can answer for a new case."""
    if not column.aside or namesTheRows(grid.header[column.axis], column.counting):
        return column
    if allNumbers(column.cells):
        if column.counting:  # no rule can tell patients 1 to 8 from 1 to 8 hours
            name = asOption([column.name])
            cause = f"{column.name} counts up as row numbers do, but the classes may depend on it"
            fix = f"add --ignore {name} if it numbers the rows, or --numeric {name} if it measures"
            raise ValueError(f"{grid.filename}: {cause}: {fix}")
        return column._replace(type=ColumnType.NUMBERS, aside=None, doubted=True)
    repeats = any(n > 1 and not isBlank(cell, False) for cell, n in column.cells.items())
    return column._replace(aside=None, doubted=True) if repeats else column
