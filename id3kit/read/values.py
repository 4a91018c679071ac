"""The cells of a later file, as the values that the training table spelt."""

from collections.abc import Iterable

from id3kit.grow import MISSING
from id3kit.read.cells import WORDS_FOR_NOTHING, fold, isBlank, toNumber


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
