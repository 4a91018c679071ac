"""Weka's ARFF files, which declare their columns, so that nothing is guessed."""

import re
from collections.abc import Iterator
from itertools import takewhile

from id3kit.read.cells import BLANKS, tidy
from id3kit.read.lines import Records, eachLine, errorAt

# A quoted value, a remark, or a bare value.
TOKEN = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|%.*|[{}]|[^\s,{}%]+"""
TYPES = dict.fromkeys(["numeric", "real", "integer"], "numbers")
TYPES |= {"{": "categories", "string": "free text", "date": "dates"}


def isArff(text: str) -> bool:
    first = next((line for line in map(str.strip, eachLine(text)) if line and line[0] != "%"), "")
    return first.lower().startswith(("@relation", "@attribute"))


def unquote(token: str) -> str:
    """Only a bare ? is missing, so a quoted one keeps its quotes, as Weka prints it."""
    if token[0] not in "'\"":
        return tidy(token)
    text = tidy(re.sub(r"\\(.)", lambda sign: " " if sign[1] in "tnr" else sign[1], token[1:-1]))
    return f"'{text}'" if text in BLANKS else text


def tokensOf(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(eachLine(text), 1):
        if tokens := [token for token in re.findall(TOKEN, line) if token[0] != "%"]:
            yield number, tokens


def readArff(filename: str, text: str, optional: str) -> tuple[list[str], list[str], Records]:
    """The names, the types and the rows, which may lack the column `optional`."""
    lines, names, types, allowed, rows = tokensOf(text), [], [], [], {}
    for number, tokens in takewhile(lambda line: line[1][0].lower() != "@data", lines):
        if tokens[0].lower() == "@relation":
            continue
        if len(tokens) < 3 or tokens[2].lower() not in TYPES:
            cause = "expected @data, or @attribute NAME and then numeric, string, date or {...}"
            raise errorAt(filename, number, cause)
        names.append(unquote(tokens[1]))
        types.append(TYPES[tokens[2].lower()])
        allowed.append({"?", *map(unquote, tokens[3:])} if tokens[2] == "{" else None)
    for number, tokens in lines:  # those below @data
        if "{" in tokens:
            raise errorAt(filename, number, "a sparse or weighted row: write out every value, bare")
        if len(tokens) == len(names) - 1 and optional in names:
            tokens.insert(names.index(optional), "?")
        if len(tokens) != len(names):
            cause = f"{len(tokens)} values for {len(names)} attributes"
            raise errorAt(filename, number, f"{cause}: write ? for a gap, and quote spaces and %")
        rows[number] = list(map(unquote, tokens))
        for name, value, declared in zip(names, rows[number], allowed):
            if declared and value not in declared:
                raise errorAt(filename, number, f'"{value}" is not declared as a value of {name}')
    if not rows:
        raise ValueError(f"{filename} has no rows below @data")
    return names, types, rows
