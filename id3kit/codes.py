"""Which numbers are measurements, to cut at a threshold, and which only name categories."""

from collections import Counter
from collections.abc import Collection
from numbers import Integral, Real

from id3kit.grow import MISSING


def recur(counts: Counter) -> bool:
    """Whether a value comes twice or more, on average."""
    return sum(counts.values()) >= 2 * len(counts)


def runsOn(numbers: Collection) -> bool:
    """Whether numbers are 0, 1, 2, ... or 1, 2, 3, ..., in any order."""
    return set(numbers) in (set(range(len(numbers))), set(range(1, len(numbers) + 1)))


def areCodes(numbers: Counter) -> bool:
    """Whether whole numbers name categories, as 0, 1, 1, 2 may, and ages or 1, 2, 7, 8 do not."""
    if any(number % 1 != 0 for number in numbers):
        return False
    few = len(numbers) <= 5
    small = all(abs(number) < 10 for number in numbers)
    if recur(numbers):
        return few or small
    return few and runsOn(numbers)


def isNumeric(column: tuple) -> bool:
    """Floats are measurements, and so are integers that are not codes. NumPy's are alike."""
    numbers = Counter(column)
    del numbers[MISSING]
    if not all(isinstance(number, Real) for number in numbers):
        return False
    types = set(map(type, column)) - {str}  # 1.0 hides behind 1 in a Counter
    allIntegers = all(issubclass(each, Integral) for each in types)
    return not (allIntegers and areCodes(numbers))
