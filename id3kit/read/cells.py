"""What the text in a cell means: a category, a number, or nothing."""

import re
from collections.abc import Collection, Iterable
from math import isfinite
from unicodedata import normalize

from id3kit.grow import MISSING

BLANKS = {"", "?", "？"}
WORDS_FOR_NOTHING = {"null", "none", "."}
BLANKS_AMONG_NUMBERS = {"na", "n/a", "#n/a", "nan", "-"} | WORDS_FOR_NOTHING
GENOTYPE = r"(?i).|(([a-z])/?\2 ?)+|ab|x.(x.|y)"  # A; Aa, R/r, Rr Yy; a gamete aB; XHXh
TO_ASCII = str.maketrans("．－＋−", ".-+-")  # float() already reads full-width digits


def tidy(text: str) -> str:
    """One spelling for text that differs only in spaces or in how its accents are stored."""
    visible = text.replace("\ufeff", "").replace("\u200b", "")
    return " ".join(normalize("NFC", visible).split())


def fold(text: str) -> str:
    """The same for look-alikes: another letter case, full-width letters, a full stop at the end."""
    return normalize("NFKC", text).casefold().rstrip(".。").removeprefix("# ")


def wordOf(text: str) -> str:
    """Like fold, but in a single letter or a genotype (A, a; AaBb, aabb) the case is the point."""
    plain = normalize("NFKC", text).rstrip(".。")
    return plain if re.fullmatch(GENOTYPE, plain) else fold(text) or text


def toNumber(cell: str, decimalComma: bool = False) -> float | None:
    cell = cell if cell.isascii() else cell.translate(TO_ASCII)
    try:
        number = float(cell.replace(",", ".") if decimalComma else cell)
    except ValueError:
        return None
    return number if isfinite(number) and "_" not in cell else None


def isNumber(cell: str) -> bool:
    return toNumber(cell, decimalComma=True) is not None


def isBlank(cell: str, amongNumbers: bool) -> bool:
    return cell in BLANKS or (amongNumbers and cell.lower() in BLANKS_AMONG_NUMBERS)


def allNumbers(cells: Collection[str], decimalComma: bool = False) -> bool:
    """Whether there is a number, and nothing else but blanks."""
    filled = [cell for cell in cells if not isBlank(cell, amongNumbers=True)]
    return bool(filled) and all(toNumber(cell, decimalComma) is not None for cell in filled)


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
