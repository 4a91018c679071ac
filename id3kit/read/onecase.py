"""The one case that --classify is given, as a row."""

import re

from id3kit.grow import MISSING
from id3kit.read.cells import fold, isBlank, tidy, toNumber
from id3kit.read.schema import Schema, findColumns
from id3kit.read.values import matchValues
from id3kit.words import listing


def parseCase(text: str, schema: Schema) -> tuple[list, set[str], list[str]]:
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
