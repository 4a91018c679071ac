"""From a file to its text, and from text to records: the cells of each line that has any."""

import codecs
import csv
import os
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice
from operator import itemgetter
from typing import TextIO

from id3kit.read.cells import tidy

MAX_BYTES = 100_000_000
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .xls files begin
ENCODINGS = {"utf-8": "most programs", "gbk": "Chinese Windows", "cp1252": "Western Windows"}
ENCODINGS["utf-16"] = "Unicode text from Excel or PowerShell"
ALL_UTF8 = "save every file of the run so, and leave out --encoding"
BOTH_COMMAS = ",，"
SPACES = " "
WIDE_GAPS = "  "
PROSE = r"\s*#+ (?!\d+[,;\t])"  # how a remark begins, and a value such as "# 1" does not
# As Markdown and databases draw them.
RULED_LINE = r"(?m)^([ \t]*```\w*|[|+: \t]*([-=]{3}|[|:]-)[-=|+: \t]*)$"
PLUS_CELL = r"(?<![^\s|])\++(?![^\s|])"
ROW_OF_SIGNS = r"(\| )?(-{1,3}|\+{1,3})([|\s]+(-{1,3}|\+{1,3}))+[|\s]*"

type Records = dict[int, list[str]]  # the cells of each line, by its number


def errorAt(filename: str, line: int, cause: str) -> ValueError:
    return ValueError(f"{filename}, line {line}: {cause}")


def checkSize(filename: str) -> None:
    if os.path.isdir(filename):
        raise ValueError(f"{filename} is a folder: name a file in it")
    if os.path.getsize(filename) > MAX_BYTES:
        raise ValueError(f"{filename} is larger than the limit of {MAX_BYTES // 10**6} MB")


def readText(filename: str, encoding: str) -> str:
    checkSize(filename)
    try:
        inUse = codecs.lookup(encoding).name
        others = [f"--encoding {n} ({users})" for n, users in ENCODINGS.items() if n != inUse]
        advice = f"not {encoding} text: try {' or '.join(others)}"
        advice += "" if inUse == "utf-8" else "; one encoding holds for every file of a run"
        # A byte that does not decode becomes a surrogate, so that we can name its line.
        with open(filename, encoding=encoding, errors="surrogateescape") as file:
            start = file.buffer.peek(4)  # type: ignore[attr-defined]
            if start.startswith(WORKBOOKS):
                raise ValueError(f"{filename} is a workbook or an archive: save the table as CSV")
            if start.startswith(codecs.BOM_UTF8) and not inUse.startswith("utf-8"):
                raise ValueError(f"{filename} is marked as UTF-8: {ALL_UTF8}")
            text = readToEnd(file, filename)
    except LookupError:
        raise ValueError(f"unknown encoding {encoding}: try {', '.join(ENCODINGS)}") from None
    except UnicodeError:
        raise ValueError(f"{filename}: {advice}") from None
    if ("\0" in text or not text.isascii()) and (found := re.search("[\0\udc80-\udcff]", text)):
        cause = f"a NUL byte, so {advice}" if found[0] == "\0" else advice
        raise errorAt(filename, text.count("\n", 0, found.start()) + 1, cause)
    text = text.removeprefix("\ufeff").replace("\u3000", " ").replace("\xa0", " ")
    ruled = any(mark in text for mark in ("--", "==", "```", ":-", "|-"))  # a quick first look
    return withoutRules(text) if ruled else text


def readToEnd(file: TextIO, filename: str) -> str:
    """In pieces: a pipe has no size to check beforehand, and read(n) reserves all n at once."""
    pieces = []
    length = 0
    while piece := file.read(2**16):
        length += len(piece)
        if length > MAX_BYTES:
            raise ValueError(f"{filename} does not end within the size limit")
        pieces.append(piece)
    return "".join(pieces)


def withoutRules(text: str) -> str:
    """Where a cell is + or +++, a line of such signs is a row, unless it underlines the top."""

    def keptIfRow(line: re.Match) -> str:
        onlyRules = set(line[0].replace("|", " ").split()) == {"---"}
        underlines = onlyRules and text.count("\n", 0, line.start()) < 3
        return line[0] if re.fullmatch(ROW_OF_SIGNS, line[0]) and not underlines else ""

    return re.sub(RULED_LINE, keptIfRow if re.search(PLUS_CELL, text) else "", text)


def eachLine(text: str) -> Iterator[str]:
    """One line at a time, with its end: a list of them all takes as much memory as the rows."""
    return map(itemgetter(0), re.finditer(r".*\n", text + "\n"))


def firstLines(text: str, count: int) -> list[str]:
    return [line[:-1] for line in islice(eachLine(text), count)]


def quoteLine(text: str, number: int) -> str:
    return f'"{next(islice(eachLine(text), number - 1, None)).strip()[:80]}"'


class Tidied(dict):
    """Tidies each different cell once, and so makes equal cells one string in memory."""

    def __missing__(self, cell: str) -> str:
        return self.setdefault(cell, tidy(cell))


def splitLines(filename: str, text: str, delimiter: str) -> Records:
    if delimiter == SPACES:
        text = "\n".join(" ".join(line.split()) for line in eachLine(text))
    elif delimiter == WIDE_GAPS:
        text = "\n".join(re.sub(r"\s\s+", "\t", line.strip()) for line in eachLine(text))
        delimiter = "\t"
    elif delimiter == BOTH_COMMAS:
        text, delimiter = text.replace("，", ","), ","
    reader = csv.reader(eachLine(text + "\n"), delimiter=delimiter, skipinitialspace=True)
    tidied = Tidied().__getitem__
    records = {}
    start = 0
    lines: list[str] = []
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                lines = lines or text.split("\n")
                checkLongQuote(lines[start : reader.line_num], delimiter, len(cells))
            if any(row := tuple(map(tidied, cells))):
                records[start + 1] = list(row)  # from a tuple, so it has no room to spare
            start = reader.line_num
    except csv.Error as error:
        cause = f'a quote (") is not closed, or a cell is too long ({error})'
        raise errorAt(filename, start + 1, cause) from None
    return records


def checkLongQuote(span: list[str], delimiter: str, width: int) -> None:
    """A quoted cell may run over a line's end, if it closes and has not swallowed rows."""
    list(csv.reader(span, delimiter=delimiter, skipinitialspace=True, strict=True))
    if sum(line.count(delimiter) == width - 1 for line in span) > 1:
        raise csv.Error("it runs on over other rows: take the quote out")


def findDelimiter(text: str) -> str:
    """The delimiter that cuts the most lines alike. Spaces come last: values hold them too."""
    filled = [line for line in firstLines(text, 200) if line.strip()]
    sample = [line for line in filled if not re.match(PROSE, line)][:50]

    @cache
    def linesAlike(delimiter: str) -> int:
        widths: Counter = Counter()
        for line in sample:
            try:
                for cells in splitLines("", line, delimiter).values():
                    # In "a,<tab>b" the tab is only padding.
                    padding = delimiter == "\t" and cells[0].endswith((",", "，", ";"))
                    widths[len(cells)] += any(cells[1:]) and not padding
            except ValueError:  # part of a quoted cell, which says nothing either way
                continue
        return max(widths.values(), default=0)

    scores = {mark: linesAlike(mark) for mark in ["\t", ";", ",", "，", BOTH_COMMAS, "|"]}
    best = max(scores, key=scores.__getitem__)
    onlyDecimals = best == "," and not re.search(r"\D,|,\D", "\n".join(sample))
    if 3 * scores[best] > len(sample) and not (onlyDecimals and linesAlike(SPACES) > scores[best]):
        return best
    return max([SPACES, WIDE_GAPS], key=linesAlike) if linesAlike(SPACES) else ","
