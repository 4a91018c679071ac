"""From a file to rows and labels, or to a saved tree. Here are the library's ways in."""

import warnings
from collections.abc import Sequence
from typing import Any

from id3kit.grow import Row, checkRows
from id3kit.learn.codes import isNumeric
from id3kit.read.cases import readCases
from id3kit.read.header import namesTheRows
from id3kit.read.schema import Reading, Schema
from id3kit.read.summary import optionToKeep
from id3kit.read.table import Table, loadTable


def readTable(
    filename: str,
    like: Schema | tuple[list[Row], list[str]] | None = None,
    *,
    encoding: str = "utf-8",
    delimiter: str | None = None,
    header: bool | None = None,
    names: Sequence[str] = (),
    target: str | int | None = None,
    features: Sequence[str | int] = (),
    ignore: Sequence[str | int] = (),
    numeric: Sequence[str | int] = (),
    categorical: Sequence[str | int] = (),
) -> tuple[list[Row], list[str]]:
    """(dataSet, labels) from a text file. The keywords are the command's reading options.

    Categories come back as text, measurements as floats, and missing cells as '?'. A column is
    given by name, or by number from 1. Read a test or validation file with like=(dataSet, labels)
    of the training table, or with its readSchema.
    """
    columns = target, features, ignore, numeric, categorical
    reading = Reading(encoding, delimiter, header, names, *columns)
    if like is None:
        table = loadTable(filename, reading)
        dataSet, schema = table.dataSet, table.schema
        notes = table.notes + asideNotes(filename, table)
    elif isinstance(like, tuple):
        schema = like if isinstance(like, Schema) else schemaOfRows(*like)
        cases = readCases(filename, schema, reading, needClass=True)
        cases.require(schema.labels)
        dataSet = list(cases.rows.values())
        notes = cases.notes
    else:
        raise ValueError("write like=(dataSet, labels), or like=readSchema(filename)")
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return dataSet, list(schema.labels)


def readSchema(filename: str, **keywords: Any) -> Schema:
    """All that readTable decides with these keywords, to pass on as `like`."""
    return loadTable(filename, Reading(**keywords)).schema


def asideNotes(filename: str, table: Table) -> list[str]:
    """The library prints no summary, so it warns of a column whose name does not say why."""
    notes = []
    header = table.schema.header
    for column in table.aside:
        if not (header and namesTheRows(header[column.axis], column.counting)):
            fix = f"to keep it, pass {optionToKeep(column)}={[column.name]}"
            notes.append(f"{filename}: {column.name} is set aside ({column.aside}); {fix}")
    return notes


def schemaOfRows(dataSet: list[Row], labels: list[str]) -> Schema:
    """As much of a schema as the rows show."""
    checkRows(dataSet, labels)
    *columns, classes = zip(*dataSet)
    values = {name: dict.fromkeys(c) for name, c in zip(labels, columns) if not isNumeric(c)}
    return Schema(list(labels), values, dict.fromkeys(classes), names=[*labels, ""])
