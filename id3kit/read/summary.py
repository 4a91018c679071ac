"""What the reader tells the user: one line on what it decided, and notes on what it doubts."""

from collections import Counter

from id3kit.grow import MISSING, Row
from id3kit.read.cells import allNumbers, fold, isNumber
from id3kit.read.columns import Column
from id3kit.read.grid import Grid
from id3kit.read.header import IDENTIFIER, countsUp, guessHeader, isClearHeader
from id3kit.read.schema import Schema
from id3kit.read.types import Aside, ColumnType
from id3kit.words import asOption, listing, plural, showCounts, showValue


def summarize(dataSet: list[Row], schema: Schema, features: list, aside: list, leftOut: str) -> str:
    missing = sum(row.count(MISSING) for row in dataSet)
    codes = [c.name for c in features if c.type is ColumnType.CODES]
    codes = [name for name in codes if len(schema.values[name].keys() - {MISSING}) > 2]
    reasons: dict[str, list] = {}
    for column in aside:
        reasons.setdefault(whyAside(column), []).append(column.name)
    asideText = ", ".join(f"{listing(names)} ({reason})" for reason, names in reasons.items())
    facts = [
        f"{plural(len(dataSet), 'row')}, {plural(len(features), 'feature')}, "
        f"class {showValue(schema.target)} ({showCounts(Counter(row[-1] for row in dataSet))})",
        "" if schema.header else "no header",
        f"numeric: {listing(schema.numeric())}" if schema.numeric() else "",
        f"codes: {listing(codes)} (if counts, use --numeric)" if codes else "",
        f"set aside: {asideText}" if aside else "",
        plural(missing, "missing cell") if missing else "",
        leftOut,
    ]
    return "; ".join(filter(None, facts))


def whyAside(column: Column) -> str:
    """The reason and, unless that is beyond doubt, the option that brings it back."""
    sure = IDENTIFIER.fullmatch(column.name) and countsUp(list(column.cells))
    if sure or column.aside is Aside.EMPTY:
        return str(column.aside)
    return f"{column.aside}; to keep, use --{optionToKeep(column)}"


def optionToKeep(column: Column) -> str:
    return "numeric" if allNumbers(column.cells) else "categorical"


def respellingNotes(filename: str, name: str, values: dict) -> list[str]:
    respelt = [(c, v) for c, v in values.items() if v not in (c, MISSING) and not isNumber(c)]
    pairs = listing((f'"{cell}" as "{value}"' for cell, value in respelt), most=5)
    return [f"{filename}: in {name}, read {pairs}"] if respelt else []


def headerDoubts(grid: Grid) -> list[str]:
    if grid.declared or grid.headerNoted:
        return []
    rows = grid.sample()
    firstRow = next(iter(grid.rows))
    if guessHeader([grid.header, *rows] if grid.header else rows)[1] <= 0:
        line, kind = (grid.headerLine, "header") if grid.header else (firstRow, "row")
        doubt = f"cannot tell if this is a header; read as a {kind} (see --header, --no-header)"
        return [f"{grid.filename}, line {line}: {doubt}"]
    if grid.header and isClearHeader(rows):
        doubt = "this looks like a second header; read as a row (keep only one header line)"
        return [f"{grid.filename}, line {firstRow}: {doubt}"]
    return []


def columnDoubts(dataSet: list[Row], schema: Schema, features: list[Column]) -> list[str]:
    notes = []
    size = len(dataSet)
    if size > 5 and len(schema.classes) in (1, size):
        cause = f"all rows agree in {schema.target}, or all differ"
        notes.append(f"{cause}: is it the class? See --target")
    for place, (name, axis, cells, columnType, aside, stated, doubted) in enumerate(features):
        fix = f": to leave it out, add --ignore {asOption([name])}" if len(features) > 1 else ""
        if doubted:
            notes.append(f"{name} may only number or name the rows, but the classes need it{fix}")
        elif stated or (len(cells) < max(size, 3) and not aside):
            continue
        elif columnType is ColumnType.CATEGORIES:
            notes.append(f"{name} differs from row to row, so it can only be learnt by heart{fix}")
        elif columnType is ColumnType.NUMBERS and axis == 0 and fix:
            values = [row[place] for row in dataSet]
            if MISSING not in values and values == sorted(map(round, values)):
                notes.append(f"{name} rises in every row, as row numbers do{fix}")
    for name, known in [*schema.values.items(), (schema.target, schema.classes)]:
        spellings: dict = {}
        firsts = {value: spellings.setdefault(fold(value), value) for value in known}
        if alike := [f'"{first}" and "{v}"' for v, first in firsts.items() if first != v]:
            notes.append(f"{name} has both {listing(alike, most=5)}: they are kept apart")
    return notes
