"""Rows to classify, from another file or from --classify, read as the training table was."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from id3kit.grow import MISSING
from id3kit.prune import askedValues
from id3kit.read.cells import allNumbers, fold, isBlank, tidy, toNumber
from id3kit.read.grid import Grid, Reading, guessHeader, isClearHeader, readGrid
from id3kit.read.lines import errorAt
from id3kit.read.table import Table, fileNames, findColumns, nameColumns, readClasses, readNumbers
from id3kit.words import listing, plural


def readCases(
    filename: str, tree: Any, table: Table, reading: Reading, needClass: bool
) -> dict[str, list]:
    """The rows, by their place in the file. Only the columns that the tree asks must be there."""
    grid = readGrid(filename, reading, lambda rows: hasHeader(rows, table, reading))
    if grid.notes and not grid.header:  # skipping a case would shift every answer
        raise ValueError(f"{grid.notes[0]}, unless it is a short row: delete it, or fill it in")
    names, target = matchColumns(grid, table, reading, needClass)
    cells = dict(zip(names, zip(*grid.rows)))
    asked = askedValues(tree)
    for name in [*asked, target] if needClass else asked:
        if names.count(name) != 1:
            cause = f"one column must be named {name}; there are {listing(names)}"
            cause += " (if this line is a case: --no-header)" * (not asked.keys() & set(names))
            raise errorAt(filename, grid.headerLine or grid.lines[0], cause)
    columns = []
    for name in table.labels:
        if name not in asked:
            columns.append([MISSING] * len(grid.rows))
        elif name in table.numeric:
            columns.append(readNumbers(grid, name, cells[name]))
        else:
            columns.append(matchValues(cells[name], table.known[name]))
    table.notes.extend(grid.notes)
    if needClass:
        if target in asked:
            raise ValueError(f"{filename}: {target} is a feature: name the class with --target")
        classes = table.known[table.target]
        columns.append(matchValues(readClasses(grid, target, cells[target]), classes))
        if unknown := [kind for kind in dict.fromkeys(columns[-1]) if kind not in classes]:
            table.notes.append(f"{filename}: the tree never answers {target} = {listing(unknown)}")
    places = [f"{filename}, line {line}" for line in grid.lines]
    return {place: row for place, *row in zip(places, *columns)}


def columnSpellings(table: Table) -> dict[str, str]:
    """The training columns by their names, those in the file's header, and look-alikes."""
    pairs = [*zip(table.header, table.names), *zip(table.names, table.names)]
    return {fold(text): name for text, name in pairs if text} | dict(pairs[len(table.header) :])


def hasHeader(rows: list, table: Table, reading: Reading) -> bool:
    """Whether the first row has the name of a training column, and not just as a value."""
    if not table.dataSet and reading.header is not None:
        return reading.header
    spellings = columnSpellings(table)
    names = [cell for cell in rows[0] if fold(cell) in spellings and toNumber(cell) is None]
    values = [cell for cell in rows[0] if any(cell in known for known in table.known.values())]
    if rows[0] == table.header or any(cell not in values for cell in names):
        return len(names) >= len(values) or not names
    if not table.dataSet:
        return not values and guessHeader(rows)[0] and (not reading.names or isClearHeader(rows))
    return not values and reading.header is not False and isClearHeader(rows)


def matchColumns(grid: Grid, table: Table, reading: Reading, needClass: bool) -> tuple[list, str]:
    """The training column that each column of the file stands for, and the class column."""
    spellings = columnSpellings(table)
    if table.dataSet:
        names, target = grid.header, table.target
        if not names or (not table.header and not spellings.keys() & set(names)):
            return namesByPosition(grid, table, needClass), target
        if names == table.header:
            return table.names, target
        names = fileNames(grid)
    elif grid.header or reading.names:
        names, target = nameColumns(grid, reading)
    else:
        cause = "a saved tree finds its features by name: add a header, or give --names"
        raise errorAt(grid.filename, grid.lines[0], cause)
    matched = {name: spellings.get(name) or spellings.get(fold(name), name) for name in names}
    return [matched[name] for name in names], matched.get(target, target)


def namesByPosition(grid: Grid, table: Table, needClass: bool) -> list[str]:
    """The training file's columns, with or without those set aside, and maybe the class."""
    used = [name for name in table.names if name in table.known]
    layouts = [table.names, used] if used != table.names else [used]
    if not needClass:
        layouts += [[name for name in layout if name != table.target] for layout in layouts]
    width = len(grid.rows[0])

    def misfits(layout: list[str]) -> int:
        return sum(
            toNumber(cell, grid.decimalComma) is None
            if name in table.numeric
            else name in table.known and cell not in table.known[name]
            for row in grid.rows[:100]
            for name, cell in zip(layout, row)
        )

    fitting = sorted((layout for layout in layouts if len(layout) == width), key=misfits)
    if not fitting or (len(fitting) > 1 and misfits(fitting[0]) == misfits(fitting[1])):
        cause = f"cannot match {plural(width, 'column')} to {listing(table.names)}: add a header"
        raise errorAt(grid.filename, grid.lines[0], cause)
    return fitting[0]


def matchValues(cells: Sequence[str], known: dict) -> list[str]:
    """Categories as training spelt them: 1.0 is 1, and among codes NA is missing."""
    codes = allNumbers(known)
    byNumber: dict = {number: value for value in known if (number := toNumber(value)) is not None}
    values = {
        cell: MISSING if isBlank(cell, codes) else byNumber.get(toNumber(cell), cell)
        for cell in set(cells) - known.keys()
    }
    return [values.get(cell, cell) for cell in cells]


def parseCase(text: str, table: Table) -> tuple[list, list[str], list[str]]:
    """The row for 'name=value,name=value'."""
    given, unused = {}, []
    for pair in re.split(r"[,，](?=[^,，]*[=＝])", text.strip(",， ")):  # a value may hold a comma
        parts = [tidy(part) for part in re.split("[=＝]", pair, maxsplit=1)]
        if len(parts) < 2:
            raise ValueError(f"--classify takes name=value pairs, for {listing(table.labels)}")
        name, cell = parts
        if not table.dataSet and fold(name) not in columnSpellings(table):
            unused.append(name)  # a saved tree knows only the features that it asks
            continue
        [name] = findColumns([name], table.names, "--classify")
        if name in given or name == table.target:
            raise ValueError(f"--classify: {name} is given twice, or is the class")
        if re.search(r"[ ;；].+=", cell) and cell not in table.known.get(name, ()):
            raise ValueError(f"--classify: put commas between the pairs in {name}={cell}")
        given[name] = cell
    row: list = []
    for name in table.labels:
        cell = given.get(name, MISSING)
        if name not in table.numeric:
            row += matchValues([cell], table.known[name])
        elif (number := toNumber(cell)) is not None or isBlank(cell, amongNumbers=True):
            row.append(MISSING if number is None else number)
        else:
            raise ValueError(f'--classify: {name} is numeric, and "{cell}" is not a plain number')
    notes = (
        [f"the saved tree asks {listing(table.labels)}, not {listing(unused)}"] if unused else []
    )
    return row, list(given), notes
