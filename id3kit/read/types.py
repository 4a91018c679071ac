"""How a column's cells are read, and why a column may be no use as a feature."""

from enum import Enum, StrEnum, auto


class ColumnType(Enum):
    NUMBERS = auto()
    CODES = auto()  # whole numbers that name categories
    CATEGORIES = auto()


class Aside(StrEnum):
    """A reason to set a column aside, as the user is told it."""

    EMPTY = "empty"
    ROW_NUMBERS = "row numbers"
    MOSTLY_DIFFERENT = "mostly different"
    FREE_TEXT = "free text"
    DATES = "dates"


type Verdict = tuple[ColumnType, Aside | None]
