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

CLASS_NAMES = {"class", "label", "target", "play", "类别"}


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


def classDoubts(dataSet: list[Row], schema: Schema, targetGiven: bool) -> list[str]:
    notes = []
    if len(dataSet) > 5 and len(schema.classes) in (1, len(dataSet)):
        cause = f"all rows agree in {schema.target}, or all differ"
        notes.append(f"{cause}: is it the class? See --target")
    named = [name for name in schema.labels if fold(name) in CLASS_NAMES]
    if named and not targetGiven and fold(schema.target) not in CLASS_NAMES:
        cause = f"the class is the last column, {schema.target}, and {named[0]} is a feature"
        notes.append(f"{cause}: if that is the class, add --target {asOption(named[:1])}")
    return notes


def featureDoubts(dataSet: list[Row], schema: Schema, features: list[Column]) -> list[str]:
    notes = []
    firstAxis = 1 if schema.names[0] == schema.target else 0
    for place, column in enumerate(features):
        doubt = ""
        allDifferent = len(column.cells) >= max(len(dataSet), 3)
        if column.doubted:
            doubt = "may only number or name the rows, but the classes need it"
        elif column.stated:
            continue
        elif column.type is ColumnType.CATEGORIES and (allDifferent or column.aside):
            doubt = "differs from row to row, so it can only be learnt by heart"
        elif column.type is ColumnType.NUMBERS and column.axis == firstAxis and len(features) > 1:
            doubt = numberingDoubt([row[place] for row in dataSet], allDifferent and not firstAxis)
        if doubt:
            fix = f": to leave it out, add --ignore {asOption([column.name])}"
            notes.append(f"{column.name} {doubt}{fix if len(features) > 1 else ''}")
    return notes


def numberingDoubt(values: list, mayRise: bool) -> str:
    """Why a first column of numbers may only number the rows, if it may."""
    numbers = [value for value in values if value != MISSING]
    if len(numbers) < 3 or not all(number.is_integer() for number in numbers):
        return ""
    if mayRise and values == sorted(numbers):
        return "rises in every row, as row numbers do"
    if min(numbers) >= 10_000 and len(set(numbers)) >= 0.8 * len(numbers):
        return "holds large whole numbers that are nearly all different, as customer numbers are"
    return ""


def spellingDoubts(schema: Schema) -> list[str]:
    notes = []
    for name, known in [*schema.values.items(), (schema.target, schema.classes)]:
        spellings: dict = {}
        firsts = {value: spellings.setdefault(fold(value), value) for value in known}
        if alike := [f'"{first}" and "{v}"' for v, first in firsts.items() if first != v]:
            notes.append(f"{name} has both {listing(alike, most=5)}: they are kept apart")
    return notes
