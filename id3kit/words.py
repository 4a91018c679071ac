"""Values, counts and columns as text, the same in every output."""

import re
from collections.abc import Container, Iterable
from itertools import islice
from unicodedata import east_asian_width

# What a terminal would obey, or XML forbids.
CONTROL = r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
TEXTBOOK_ROWS = 40  # up to so many rows are listed by their numbers


def showValue(value: object) -> str:
    text = str(value)
    return text if text.isprintable() else re.sub(CONTROL, lambda c: ascii(c[0])[1:-1], text)


def showNumber(number: float) -> str:
    return str(number).removesuffix(".0")


def decimals(number: float) -> str:
    return f"{number:.3f}".replace("-0.000", "0.000")


def showWeight(weight: float) -> str:
    """A count of rows, which is a fraction where missing values were spread."""
    return str(weight) if isinstance(weight, int) else showNumber(round(weight, 3))


def showCounts(counts: dict) -> str:
    return listing((f"{kind}: {showWeight(count)}" for kind, count in counts.items()), len(counts))


def showShare(right: int, total: int) -> str:
    return f"{right}/{total} ({right / total:.1%})"


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def listing(items: Iterable, total: int | None = None, most: int = 30) -> str:
    """'a, b, c', cut short if it is long. With `total`, the items left out are never read."""
    if total is None:
        items = list(items)
        total = len(items)
    shown = showValue(", ".join(map(str, islice(items, most))))
    return shown if total <= most else f"{shown} and {total - most} more"


def asOption(names: Iterable) -> str:
    """Column names as one types them after an option."""
    text = showValue(",".join(f'"{n}"' if re.search("[,，]", n) else n for n in map(str, names)))
    # Every shell takes double quotes, but not around these characters.
    quote = "'" if re.search(r'["$`!]', text) else '"' if re.search(r"[^\w,.-]", text) else ""
    return quote + text + quote


def textWidth(text: str) -> int:
    """The columns that text takes in a terminal, where a Chinese character takes two."""
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def align(rows: list[list[str]], left: Container[int]) -> list[str]:
    """Rows of cells as lines: the columns in `left` flush left, and the rest flush right."""
    columns = []
    for index, cells in enumerate(zip(*rows)):
        widths = list(map(textWidth, cells))
        widest = max(widths)
        pad = str.ljust if index in left else str.rjust
        columns.append([pad(cell, len(cell) + widest - w) for cell, w in zip(cells, widths)])
    return ["  " + "  ".join(cells).rstrip() for cells in zip(*columns)]
