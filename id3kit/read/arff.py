"""Weka's ARFF files, which declare their columns, so that nothing is guessed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from id3kit.read.cells import BLANKS, tidy
from id3kit.read.lines import Records, eachLine, errorAt
from id3kit.read.types import Aside, ColumnType, Verdict

# A quoted value, a remark, or a bare value.
TOKEN = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|%.*|[{}]|[^\s,{}%]+"""
TYPES: dict[str, Verdict] = {
    **dict.fromkeys(["numeric", "real", "integer"], (ColumnType.NUMBERS, None)),
    "{": (ColumnType.CATEGORIES, None),
    "string": (ColumnType.CATEGORIES, Aside.FREE_TEXT),
    "date": (ColumnType.CATEGORIES, Aside.DATES),
}


class Attribute(NamedTuple):
    name: str
    verdict: Verdict
    values: set[str] | None  # those that a cell may hold, if they are listed


def isArff(text: str) -> bool:
    for line in map(str.strip, eachLine(text)):
        if line and not line.startswith("%"):
            return line.lower().startswith(("@relation", "@attribute"))
    return False


def unquote(token: str) -> str:
    """Only a bare ? is missing, so a quoted one keeps its quotes, as Weka prints it."""
    if token[0] not in "'\"":
        return tidy(token)
    text = tidy(re.sub(r"\\(.)", lambda sign: " " if sign[1] in "tnr" else sign[1], token[1:-1]))
    return f"'{text}'" if text in BLANKS else text


def tokensOf(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(eachLine(text), 1):
        tokens = [token for token in re.findall(TOKEN, line) if token[0] != "%"]
        if tokens and tokens[0].lower() == "@data":  # Weka lets a row follow on the same line
            yield number, [tokens.pop(0)]
        if tokens:
            yield number, tokens


def readArff(filename: str, text: str, optional: str) -> tuple[list[str], list[Verdict], Records]:
    """The names, the types and the rows, which may lack the column `optional`."""
    lines = tokensOf(text)
    attributes = readAttributes(filename, lines)
    names = [attribute.name for attribute in attributes]
    rows = {}
    for number, tokens in lines:  # those below @data
        if "{" in tokens:
            raise errorAt(filename, number, "a sparse or weighted row: write out every value, bare")
        if len(tokens) == len(names) - 1 and optional in names:
            tokens.insert(names.index(optional), "?")
        if len(tokens) != len(names):
            cause = f"{len(tokens)} values for {len(names)} attributes"
            raise errorAt(filename, number, f"{cause}: write ? for a gap, and quote spaces and %")
        rows[number] = list(map(unquote, tokens))
        for (name, _, values), cell in zip(attributes, rows[number]):
            if values and cell not in values:
                raise errorAt(filename, number, f'"{cell}" is not declared as a value of {name}')
    if not rows:
        raise ValueError(f"{filename} has no rows below @data")
    return names, [attribute.verdict for attribute in attributes], rows


def readAttributes(filename: str, lines: Iterator[tuple[int, list[str]]]) -> list[Attribute]:
    """Takes the lines down to @data."""
    attributes = []
    for number, tokens in lines:
        keyword = tokens[0].lower()
        if keyword == "@data":
            break
        if keyword == "@relation":
            continue
        if len(tokens) < 3 or tokens[2].lower() not in TYPES:
            cause = "expected @data, or @attribute NAME and then numeric, string, date or {...}"
            raise errorAt(filename, number, cause)
        _, name, declared, *listed = tokens
        values = {"?", *map(unquote, listed)} if declared == "{" else None
        attributes.append(Attribute(unquote(name), TYPES[declared.lower()], values))
    return attributes
