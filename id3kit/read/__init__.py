"""From a file to rows and labels, or to a saved tree. Here are the library's ways in."""

import warnings
from typing import Any

from id3kit.grow import checkRows
from id3kit.learn.codes import isNumeric
from id3kit.read.cases import readCases
from id3kit.read.header import namesTheRows
from id3kit.read.schema import Reading, Schema
from id3kit.read.summary import optionToKeep
from id3kit.read.table import loadTable


def readTable(filename: str, like: Any = None, **options: Any) -> tuple[list[list], list[str]]:
    """(dataSet, labels) from a text file. The options are the fields of Reading.

    Categories come back as text, measurements as floats, and missing cells as '?'. Read a test
    or validation file with like=(dataSet, labels) of the training table, or with its readSchema.
    """
    if like is None:
        dataSet, schema, _, notes, _, aside = loadTable(filename, Reading(**options))
        for column in aside:
            if not (schema.header and namesTheRows(schema.header[column.axis], [*column.cells])):
                fix = f"to keep it, pass {optionToKeep(column)}={[column.name]}"
                notes.append(f"{filename}: {column.name} is set aside ({column.type}); {fix}")
    elif not isinstance(like, tuple):
        raise ValueError("write like=(dataSet, labels), or like=readSchema(filename)")
    else:
        schema = like if isinstance(like, Schema) else schemaOfRows(*like)
        cases = readCases(filename, schema, Reading(**options), needClass=True)
        cases.require(schema.labels)
        dataSet, notes = list(cases.rows.values()), cases.notes
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return dataSet, list(schema.labels)


def readSchema(filename: str, **options: Any) -> Schema:
    """All that readTable decides about a training table, to pass on as `like`."""
    return loadTable(filename, Reading(**options)).schema


def schemaOfRows(dataSet: list, labels: list) -> Schema:
    """As much of a schema as the rows show."""
    checkRows(dataSet, labels)
    *columns, classes = zip(*dataSet)
    values = {name: dict.fromkeys(c) for name, c in zip(labels, columns) if not isNumeric(c)}
    return Schema(list(labels), values, dict.fromkeys(classes), names=[*labels, ""])
