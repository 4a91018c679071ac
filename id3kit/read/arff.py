"""Weka's ARFF files, which declare their columns, so that nothing is guessed."""

import re

from id3kit.read.cells import tidy
from id3kit.read.lines import Records, eachLine, errorAt

# A quoted value, a remark, or a bare value.
TOKEN = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|%.*|[{}]|[^\s,{}]+"""
TYPES = {
    "numeric": "numbers",
    "real": "numbers",
    "integer": "numbers",
    "{": "categories",
    "string": "free text",
    "date": "dates",
}


def isArff(text: str) -> bool:
    first = next((line for line in map(str.strip, eachLine(text)) if line and line[0] != "%"), "")
    return first.lower().startswith(("@relation", "@attribute"))


def unquote(token: str) -> str:
    return tidy(re.sub(r"\\(.)", r"\1", token[1:-1]) if token[0] in "'\"" else token)


def readArff(filename: str, text: str) -> tuple[list[str], list[str], Records]:
    """The names, the types and the rows."""
    names, types, rows, inData = [], [], {}, False
    for number, line in enumerate(eachLine(text), 1):
        tokens = [token for token in re.findall(TOKEN, line) if token[0] != "%"]
        if not tokens or (not inData and tokens[0].lower() == "@relation"):
            continue
        if not inData and tokens[0].lower() == "@data":
            inData = True
        elif not inData:
            if len(tokens) < 3 or tokens[2].lower() not in TYPES:
                cause = "expected @data, or @attribute NAME and then numeric, string, date or {...}"
                raise errorAt(filename, number, cause)
            names.append(unquote(tokens[1]))
            types.append(TYPES[tokens[2].lower()])
        elif "{" in tokens:
            raise errorAt(filename, number, "a sparse or weighted row: write out every value, bare")
        elif len(tokens) != len(names):
            cause = f"{len(tokens)} values for {len(names)} attributes"
            raise errorAt(filename, number, f"{cause}: write ? for a gap, and quote spaces")
        else:
            rows[number] = list(map(unquote, tokens))
    if not rows:
        raise ValueError(f"{filename} has no rows below @data")
    return names, types, rows
