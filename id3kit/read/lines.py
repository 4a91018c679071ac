"""From a file to its records: the cells of each line that is not blank."""

from __future__ import annotations

import csv
import os
import re
from collections import Counter
from functools import cache

from id3kit.read.cells import tidy

MAX_BYTES = 100_000_000
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .xls files begin
BOTH_COMMAS, SPACES, WIDE_GAPS = ",，", " ", "  "
RULED_LINE = re.compile(r"\s*(```\w*|[|+: ]*[-=]{3}[-=|+: ]*)\s*")  # as Markdown draws them

Record = tuple[int, list[str]]  # a line number and its cells


def errorAt(filename: str, line: int, cause: str) -> ValueError:
    return ValueError(f"{filename}, line {line}: {cause}")


def checkSize(filename: str) -> None:
    if os.path.isdir(filename):
        raise ValueError(f"{filename} is a folder: name a file in it")
    if os.path.getsize(filename) > MAX_BYTES:
        raise ValueError(f"{filename} is larger than the limit of {MAX_BYTES // 10**6} MB")


def readLines(filename: str, encoding: str) -> list[str]:
    checkSize(filename)
    advice = f"not {encoding} text: name its encoding, such as --encoding gbk or --encoding utf-16"
    if encoding != "utf-8":
        advice += " (it holds for every file of a run)"
    try:
        # A byte that does not decode becomes a surrogate, so that we can name its line.
        with open(filename, encoding=encoding, errors="surrogateescape") as file:
            if file.buffer.peek(4).startswith(WORKBOOKS):  # type: ignore[attr-defined]
                raise ValueError(f"{filename} is a workbook or an archive: save the table as CSV")
            text = file.read(MAX_BYTES + 1)
    except LookupError:
        raise ValueError(f"unknown encoding {encoding}: try utf-8, gbk or utf-16") from None
    except UnicodeError:
        raise ValueError(f"{filename}: {advice}") from None
    if len(text) > MAX_BYTES:  # a pipe has no size to check beforehand
        raise ValueError(f"{filename} does not end within the size limit")
    if found := re.search(r"[\0\udc80-\udcff]", text):
        cause = f"a NUL byte, so {advice}" if found[0] == "\0" else advice
        raise errorAt(filename, text.count("\n", 0, found.start()) + 1, cause)
    if re.match(r"\W*(\w+ *= *)?\[[\s\[]*.*,.*['\"] *\]", text[:1000]):
        raise ValueError(f"{filename} holds Python lists: remove the brackets and the quotes")
    text = text.removeprefix("\ufeff").replace("\u3000", " ").replace("\xa0", " ")
    return ["\n" if RULED_LINE.fullmatch(line) else line + "\n" for line in text.split("\n")]


def splitLines(filename: str, lines: list[str], delimiter: str) -> list[Record]:
    if delimiter == SPACES:
        lines = [" ".join(line.split()) + "\n" for line in lines]
    elif delimiter == WIDE_GAPS:
        lines, delimiter = [re.sub(r"\s\s+", "\t", line.strip()) + "\n" for line in lines], "\t"
    elif delimiter == BOTH_COMMAS:
        lines, delimiter = [line.replace("，", ",") for line in lines], ","
    reader = csv.reader([*lines, "\n"], delimiter=delimiter, skipinitialspace=True)
    tidyOnce = cache(tidy)
    records, start = [], 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:  # a quote ran over the line's end: it must close
                span = lines[start : reader.line_num]
                list(csv.reader(span, delimiter=delimiter, skipinitialspace=True, strict=True))
            if any(cells := list(map(tidyOnce, cells))):
                records.append((start + 1, cells))
            start = reader.line_num
    except csv.Error as error:
        cause = f'a quote (") is not closed, or a cell is too long ({error})'
        raise errorAt(filename, start + 1, cause) from None
    return records


def findDelimiter(lines: list[str]) -> str:
    """The delimiter that cuts the most lines alike. Spaces come last: values hold them too."""
    sample = [line for line in lines[:200] if line.strip()][:50]

    def linesAlike(delimiter: str) -> int:
        widths: Counter = Counter()
        for line in sample:
            try:
                for _, cells in splitLines("", [line], delimiter):
                    # In "a,<tab>b" the tab is only padding.
                    padding = delimiter == "\t" and cells[0].endswith((",", "，", ";"))
                    widths[len(cells)] += any(cells[1:]) and not padding
            except ValueError:  # part of a quoted cell, which says nothing either way
                continue
        return max(widths.values(), default=0)

    for choices in (["\t", ";", ",", "，", BOTH_COMMAS, "|"], [SPACES, WIDE_GAPS]):
        scores = {delimiter: linesAlike(delimiter) for delimiter in choices}
        best = max(scores, key=scores.__getitem__)
        if scores[best] > (len(sample) / 3 if SPACES not in choices else 0):
            return best
    return ","
