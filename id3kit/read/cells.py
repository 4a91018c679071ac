"""What the text in a cell means: a category, a number, or nothing."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Sequence
from math import isfinite
from unicodedata import normalize

from id3kit.grow import areCodes

BLANKS = {"", "?", "？"}
BLANKS_AMONG_NUMBERS = {"na", "n/a", "#n/a", "nan", "-"}
TO_ASCII = str.maketrans("．－＋−", ".-+-")  # float() already reads full-width digits
# Meant as a number, though it may not be a plain one: 1,200 or 85% or $5.
NUMBER_LIKE = re.compile(r"[-+]?[$¥￥€£]?\d[\d.,]*( \d[\d.,]*)* ?%?")
IDENTIFIER = re.compile(r".*[编序学]号|(?i:no\.?|#|unnamed: 0|(.+[ _])?id)|.+[a-z]I[dD]")


def tidy(text: str) -> str:
    """One spelling for text that differs only in spaces or in how its accents are stored."""
    visible = text.replace("\ufeff", "").replace("\u200b", "")
    return " ".join(normalize("NFC", visible).split())


def fold(text: str) -> str:
    """The same for look-alikes: another letter case, full-width letters, a full stop at the end."""
    return normalize("NFKC", text).casefold().rstrip(".。")


def toNumber(cell: str, decimalComma: bool = False) -> float | None:
    cell = cell if cell.isascii() else cell.translate(TO_ASCII)
    try:
        number = float(cell.replace(",", ".") if decimalComma else cell)
    except ValueError:
        return None
    return number if isfinite(number) and "_" not in cell else None


def isBlank(cell: str, amongNumbers: bool) -> bool:
    return cell in BLANKS or (amongNumbers and cell.lower() in BLANKS_AMONG_NUMBERS)


def allNumbers(cells: Collection[str], decimalComma: bool = False) -> bool:
    """Whether there is a number, and nothing else but blanks."""
    filled = [cell for cell in cells if not isBlank(cell, amongNumbers=True)]
    return bool(filled) and all(toNumber(cell, decimalComma) is not None for cell in filled)


def recur(counts: Counter) -> bool:
    """Whether a value comes twice or more, on average."""
    return sum(counts.values()) >= 2 * len(counts)


def areMeasurements(cells: Counter, decimalComma: bool) -> bool:
    """Whether most of a column is meant as numbers, and those are not codes."""
    numbers: Counter = Counter()
    nearly: Counter = Counter()
    words = 0
    for cell, count in cells.items():
        if (number := toNumber(cell, decimalComma)) is not None:
            numbers[number] += count
        elif NUMBER_LIKE.fullmatch(cell):
            nearly[cell] += count
        elif not isBlank(cell, amongNumbers=True):
            words += count
    if sum(numbers.values()) + sum(nearly.values()) <= words:
        return False
    return not (areCodes(numbers) and len(nearly) <= 5 and recur(nearly))


def countsUp(cells: Sequence[str]) -> bool:
    """Whether cells run like 1, 2, 3 or D1, D2, D3."""
    first = re.fullmatch(r"(\D*)(\d{1,18})(\D*|\.0)", cells[0])
    if not first or len(cells) < 3:
        return False
    before, start, after = first.groups()
    if not before and 1 < int(start) < 100:  # 21, 22, 23 are more likely ages
        return False
    return all(
        cell == f"{before}{number:0{len(start)}}{after}"
        for number, cell in enumerate(cells, int(start))
    )
