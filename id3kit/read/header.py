"""The signs by which a header, and a column of row numbers, are told from data."""

import re
from collections.abc import Sequence

from id3kit.read.cells import allNumbers, isBlank, isNumber

ENGLISH_ID = r".+[a-z](I[dD]|No)|(?i:#|unnamed: 0|rid|index|(.+[ _.])?(id|no\.?))"
IDENTIFIER = re.compile(f".*[编序学]号|{ENGLISH_ID}")
# These may also name a true feature, so they count only above numbers such as 1, 2, 6 or D1, D2.
NUMBERING = re.compile(r"(?i)nr\.?|sno|tid|row|case|record|instance|example|sample|样[本例]|day")
# And these only where the column counts up: 120, 4500, 80 under Transaction are amounts.
COUNTED = r"(?i)day|patient|student|customer|person|item|obs\.?|serial|sr\.?|transaction"


def namesTheRows(name: str, counting: bool) -> bool:
    """Whether a column's name says that it numbers or names the rows. pandas gives it none."""
    if re.fullmatch(COUNTED, name):
        return counting
    numbers = IDENTIFIER.fullmatch(name) or NUMBERING.fullmatch(name)
    return bool(numbers) or name.lower() in ("", "name", "姓名")


def countsUp(cells: Sequence[str]) -> bool:
    """Whether cells run like 1, 2, 3 or D1, D2, D3."""
    first = len(cells) >= 3 and re.fullmatch(r"(\D*)(\d{1,18})(\D*|\.0)", cells[0])
    if not first:
        return False
    before, start, after = first.groups()
    if not before and 1 < int(start) < 100:  # 21, 22, 23 are more likely ages
        return False
    numbered = enumerate(cells, int(start))
    return all(cell == f"{before}{number:0{len(start)}}{after}" for number, cell in numbered)


def guessHeader(rows: list[list[str]]) -> tuple[bool, int]:
    """Whether the first row is a header, and by how many columns. At 0 or less, it is in doubt."""
    first = rows[0]
    others = [row for row in rows[1:] if row != first]  # joined files repeat their header
    pandasNames = ",".join(first).lstrip(",") == ",".join(map(str, range(sum(map(bool, first)))))
    aboveNumbers = numbers = recurring = apart = 0
    for top, *rest in zip(first, *others):
        values = set(rest)
        alone = top not in values and 1 < len(values) <= len(rest) / 2  # the others recur
        if isBlank(top, amongNumbers=True):
            aboveNumbers += countsUp(rest)  # pandas' unnamed index
        elif pandasNames and any(values) and not any(map(isNumber, values)):
            return True, len(first)
        elif isNumber(top):
            numbers += 1
        elif allNumbers(values, decimalComma=True):
            aboveNumbers += 1
        else:
            recurring += top in values
            apart += alone
    classAlone = alone  # of the last column: it is what a header's last cell looks like
    if first in rows[1:] and not classAlone and (recurring or not aboveNumbers):
        return False, len(first)
    lead = aboveNumbers + apart - numbers - recurring
    if aboveNumbers or not (numbers or recurring):
        return True, lead if aboveNumbers or classAlone else 0
    if recurring == 1 and apart == len(first) - 1 > 2:  # such as 好瓜 above 好瓜 and 坏瓜
        return True, 0
    return False, 0 if classAlone else -lead


def isClearHeader(rows: list[list[str]], by: int = 1) -> bool:
    header, lead = guessHeader(rows) if rows else (False, 0)
    return header and lead >= by
