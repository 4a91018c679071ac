"""Rows from a second file or from --classify, read by the decisions of the training table."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from id3kit.grow import MISSING, Row
from id3kit.read.cells import fold, isBlank, isNumber, matchValues, tidy, toNumber
from id3kit.read.columns import Column, classValues, convertRows, numberValues
from id3kit.read.grid import Grid, Hints, dropUnclassified, readGrid
from id3kit.read.header import guessHeader, isClearHeader
from id3kit.read.lines import eachLine, findDelimiter, firstLines, readText, splitLines
from id3kit.read.lineup import matchColumns, spellingsOf
from id3kit.read.schema import Reading, Schema, findColumns
from id3kit.read.summary import respellingNotes
from id3kit.words import listing


class Cases(NamedTuple):
    filename: str
    rows: dict[int, Row]  # by line
    target: str  # the column that the classes came from, if any
    unread: dict[str, ValueError]  # features that are missing in every row, and why
    notes: list[str]

    def require(self, features: Iterable[str]) -> None:
        """A file needs only the features that a tree asks."""
        for name in features:
            if name in self.unread:
                raise self.unread[name]


def readCases(filename: str, schema: Schema, reading: Reading, needClass: bool) -> Cases:
    grid = casesGrid(filename, schema, reading, needClass)
    names, target = matchColumns(grid, schema, reading, needClass)
    axes = {name: axis for axis, name in enumerate(names)}
    times = Counter(names)
    notes = list(grid.notes)

    def column(name: str) -> Column:
        if times[name] != 1:
            cause = f"one column must be named {name}; there are {listing(names)}"
            isCase = grid.header and axes.keys().isdisjoint(schema.labels)
            raise grid.error(cause + (" (if this line is a case, add a header)" if isCase else ""))
        return Column(name, axes[name], Counter(grid.column(axes[name])))

    def categories(name: str, known: dict, lookAlikes: bool) -> dict:
        values = matchValues(column(name).cells, known, lookAlikes)
        notes.extend(respellingNotes(filename, name, values))
        return values

    if needClass:
        if target in schema.labels:
            raise ValueError(f"{filename}: {target} is a feature: name the class with --target")
        classes = classValues(column(target).cells, grid, asWritten=bool(grid.declared))
        classes |= {kind: kind for kind in schema.classes}  # NA too, if it was kept as written
        if leftOut := dropUnclassified(grid, axes[target], target, classes):
            notes.append(f"{filename}: {leftOut}")
    blank = grid.width()  # the axis of one more cell, for the features that cannot be read
    plan, unread = [], {}
    for name in schema.labels:
        try:
            if name in schema.values:
                values = categories(name, schema.values[name], lookAlikes=not schema.bare)
            else:
                values = numberValues(column(name), grid, schema.decimalMark)
            plan.append((axes[name], values))
        except ValueError as error:
            unread[name] = error
            plan.append((blank, {MISSING: MISSING}))
    if needClass:
        classes = categories(target, schema.classes, lookAlikes=True)
        notes += checkClasses(list(dict.fromkeys(classes.values())), schema, filename, target)
        plan.append((axes[target], classes))
    for row in grid.rows.values():
        row.append(MISSING)
    convertRows(grid, plan)
    return Cases(filename, grid.rows, target, unread, notes)


def checkClasses(classes: list, schema: Schema, filename: str, target: str) -> list[str]:
    unknown = [kind for kind in classes if kind not in schema.classes]
    if unknown == classes:
        cause = f"{target} holds {listing(classes)}, and none of them is a class of the tree"
        raise ValueError(f"{filename}: {cause} ({listing(schema.classes)})")
    return [f"{filename}: the tree never answers {target} = {listing(unknown)}"] if unknown else []


def casesGrid(filename: str, schema: Schema, reading: Reading, needClass: bool) -> Grid:
    names = spellingsOf(schema)
    values = {fold(str(v)) for known in [*schema.values.values(), schema.classes] for v in known}

    def isKnown(cell: str) -> bool:
        number = toNumber(cell, decimalComma=schema.decimalMark == ",")
        return fold(cell) in values or fold(cell) in names or number is not None

    def shareKnown(delimiter: str) -> float:
        try:
            rows = splitLines("", "\n".join(firstLines(text, 50)), delimiter).values()
        except ValueError:
            return 0
        cells = [*row for row in rows]
        return sum(map(isKnown, cells)) / max(1, sum(map(bool, cells)))

    def hasHeader(rows: list) -> bool:
        named = [cell for cell in rows[0] if fold(cell) in names and not isNumber(cell)]
        valued = [cell for cell in rows[0] if fold(cell) in values]
        if rows[0] == schema.header or set(named) - set(valued):
            return len(named) >= len(valued) or not named
        if not schema.bare or reading.names:
            return not valued and isClearHeader(rows)
        return not valued and guessHeader(rows)[0]  # a bare tree needs a header

    text = readText(filename, reading.encoding)
    delimiter = reading.delimiter or max([schema.delimiter, findDelimiter(text)], key=shareKnown)
    hints = Hints(reading.header, hasHeader, isKnown, "" if needClass else schema.target)
    grid = readGrid(filename, text, delimiter, hints)
    return grid if needClass else withBareRows(grid, text)


def withBareRows(grid: Grid, text: str) -> Grid:
    """Between cases, a row of bare separators is a case of which nothing is known."""
    rows = {}
    between = range(grid.headerLine or min(grid.rows), max(grid.rows))
    for number, line in enumerate(eachLine(text), 1):
        if number in grid.rows:
            rows[number] = grid.rows[number]
        elif number in between and line.strip(" \n") and not line.strip(grid.delimiter + ' "\n'):
            rows[number] = [""] * grid.width()
    return grid._replace(rows=rows)


def parseCase(text: str, schema: Schema) -> tuple[Row, set[str], list[str]]:
    """For 'name=value,name=value': the row, the features that it gives, and notes."""
    pairs = re.split(r"[,，](?=[^,，]*[=＝])", text.strip(",， "))  # a value may hold a comma
    parts = [[tidy(part) for part in re.split("[=＝]", pair, maxsplit=1)] for pair in pairs]
    if any(len(part) < 2 for part in parts):
        raise ValueError(f"--classify takes name=value pairs, such as {[*schema.labels, 'x'][0]}=?")
    notes = []
    if schema.bare:  # it knows only the features that it asks
        asked = set(map(fold, schema.labels))
        if unused := [name for name, _ in parts if fold(name) not in asked]:
            notes = [f"the saved tree does not ask {listing(unused)}"]
        parts = [part for part in parts if fold(part[0]) in asked]
    names = findColumns([name for name, _ in parts], schema.names, "--classify")
    given = {name: cell for name, (_, cell) in zip(names, parts)}
    for name, cell in given.items():
        if name == schema.target:
            raise ValueError(f"--classify: {name} is the class, which the tree is to find")
        if re.search(r"[ ;；].+=", cell) and cell not in schema.values.get(name, ()):
            raise ValueError(f"--classify: put commas between the pairs in {name}={cell}")
    row = [caseValue(name, given.get(name, MISSING), schema) for name in schema.labels]
    return row, set(given), notes


def caseValue(name: str, cell: str, schema: Schema) -> object:
    if name in schema.values:
        return matchValues([cell], schema.values[name], lookAlikes=not schema.bare)[cell]
    number = toNumber(cell, decimalComma=schema.decimalMark == ",")
    if number is None and not isBlank(cell, amongNumbers=True):
        raise ValueError(f'--classify: {name} is numeric, and "{cell}" is not a plain number')
    return MISSING if number is None else number
