"""Cells as the training table spelt them, and the one case that --classify is given."""

from __future__ import annotations

import re
from collections.abc import Iterable

from id3kit.grow import MISSING
from id3kit.read.cells import WORDS_FOR_NOTHING, fold, isBlank, tidy, toNumber
from id3kit.read.schema import Schema, findColumns
from id3kit.words import listing


def matchValues(cells: Iterable[str], known: dict, lookAlikes: bool) -> dict:
    """{cell: value}: the only training value that is like the cell, or else the cell as it is.

    A bare tree names only some values, so a cell may have been a value of its own in training.
    Without `lookAlikes`, no word is taken for another, or for nothing.
    """

    def likeness(text: str) -> object:
        number = toNumber(text, decimalComma=lookAlikes)
        return number if number is not None else fold(text) if lookAlikes else text

    alike: dict = {}
    for value in known:
        alike.setdefault(likeness(str(value)), []).append(value)
    codes = {type(key) for key in alike if key != MISSING} == {float}
    values = {}
    for cell in cells:
        rivals = alike.get(likeness(cell), [])
        if isBlank(cell, codes and (lookAlikes or cell.lower() not in WORDS_FOR_NOTHING)):
            values[cell] = MISSING
        else:
            values[cell] = rivals[0] if len(rivals) == 1 else cell
    return values


def parseCase(text: str, schema: Schema) -> tuple[list, set[str], list[str]]:
    """For 'name=value,name=value': the row, the features that it gives, and notes."""
    pairs = re.split(r"[,，](?=[^,，]*[=＝])", text.strip(",， "))  # a value may hold a comma
    parts = [[tidy(part) for part in re.split("[=＝]", pair, maxsplit=1)] for pair in pairs]
    if any(len(part) < 2 for part in parts):
        raise ValueError(f"--classify takes name=value pairs, such as {[*schema.labels, 'x'][0]}=?")
    notes = []
    if not schema.names:  # a bare tree knows only the features that it asks
        asked = set(map(fold, schema.labels))
        if unused := [name for name, _ in parts if fold(name) not in asked]:
            notes = [f"the saved tree does not ask {listing(unused)}"]
        parts = [part for part in parts if fold(part[0]) in asked]
    names = findColumns([name for name, _ in parts], schema.names or schema.labels, "--classify")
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
        return matchValues([cell], schema.values[name], lookAlikes=bool(schema.names))[cell]
    number = toNumber(cell, decimalComma=schema.decimalMark == ",")
    if number is None and not isBlank(cell, amongNumbers=True):
        raise ValueError(f'--classify: {name} is numeric, and "{cell}" is not a plain number')
    return MISSING if number is None else number
