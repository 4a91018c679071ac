"""The reading options, and what a training table decides about its columns."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from id3kit.read.cells import fold, tidy
from id3kit.read.grid import Grid
from id3kit.words import listing


class Reading(NamedTuple):
    """The command's reading options. A column is given by name, or by number from 1."""

    encoding: str = "utf-8"
    delimiter: str | None = None
    header: bool | None = None
    names: Sequence[str] = ()
    target: str | int | None = None
    features: Sequence[str | int] = ()
    ignore: Sequence[str | int] = ()
    numeric: Sequence[str | int] = ()
    categorical: Sequence[str | int] = ()


class Schema(NamedTuple):
    """All that it takes to read another file as the training table was read."""

    labels: list[str]  # the features
    values: dict[str, dict]  # the categories of each feature that is not numeric, as keys
    classes: dict  # likewise
    names: list[str]  # every column of the file, in its order
    target: str = ""  # the class column, if its name is known
    header: Sequence[str] = ()  # as the file has it, whatever --names says
    delimiter: str = ","
    decimalMark: str | None = None  # '' if the numbers had none; None if it is not known
    bare: bool = False  # gathered from a tree alone, so it has only what that tree names

    def numeric(self) -> list[str]:
        return [name for name in self.labels if name not in self.values]


def findColumns(wanted: Iterable[str | int], names: list[str], option: str) -> list[str]:
    """The columns that an option gives: by name, by number from 1, or by a look-alike name."""
    if isinstance(wanted, str):
        raise ValueError(f"{option.strip('-')} takes a list of columns, such as [{wanted!r}]")
    exact, spellings = set(names), {fold(name): name for name in names}
    spellings |= {str(number): name for number, name in enumerate(names, 1)}
    found: dict[str, None] = {}
    for column in wanted:
        text = tidy(str(column))
        name = text if text in exact and isinstance(column, str) else spellings.get(fold(text))
        if name is None:
            raise ValueError(f"{option}: there is no column {text}; there are {listing(names)}")
        if name in found:
            raise ValueError(f"{option}: {name} is given twice")
        found[name] = None
    return list(found)


def nameColumns(grid: Grid, reading: Reading) -> tuple[list[str], str]:
    """The name of every column, with x1, x2, ... where there is none; and that of the class."""
    width = grid.width()
    names = [name or f"x{number}" for number, name in enumerate(grid.header or [""] * width, 1)]
    given = [tidy(name) for name in reading.names]
    if len(given) == width:
        names = given
    elif given and len(given) != width - 1:
        raise ValueError(f"--names: {len(given)} names for the {width} columns of {grid.filename}")
    at = width - 1
    if reading.target is not None:
        at = names.index(findColumns([reading.target], names, "--target")[0])
    if given and len(given) == width - 1:
        names = [*given[:at], names[at], *given[at:]]
    return names, names[at]


def checkNames(names: list[str], grid: Grid) -> None:
    name, count = Counter(names).most_common(1)[0]
    if count > 1:
        raise grid.error(f"the column name {name} is repeated: rename one (see --names)")
