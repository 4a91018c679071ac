"""Which numbers are measurements, to cut at a threshold, and which only name categories."""

from collections import Counter
from collections.abc import Collection
from numbers import Integral, Real

from id3kit.grow import MISSING


def recur(counts: Counter) -> bool:
    """Whether a value comes twice or more, on average."""
    return counts.total() >= 2 * len(counts)


def runsOn(numbers: Collection) -> bool:
    """Whether numbers are 0, 1, 2, ... or 1, 2, 3, ..., in any order."""
    return set(numbers) in (set(range(len(numbers))), set(range(1, len(numbers) + 1)))


def mostlyDifferent(counts: Counter) -> bool:
    """More than five values, and more than two for every three filled cells."""
    return len(counts) > 5 and 3 * len(counts) > 2 * counts.total()


def tooFine(numbers: Counter) -> bool:
    """Whether numbers are too many to be classes."""
    return mostlyDifferent(numbers) or (len(numbers) > 30 and any(n % 1 for n in numbers))


def fewAndWhole(numbers: Counter) -> bool:
    """Whole numbers that recur, with up to five values or single digits."""
    few = len(numbers) <= 5 or all(abs(number) < 10 for number in numbers)
    return few and recur(numbers) and all(number % 1 == 0 for number in numbers)


def areCodes(numbers: Counter) -> bool:
    """Whether numbers name categories, as 0, 1, 1, 2 may. A gap, as in 2, 3, 6, means counts."""
    return runsOn(numbers) and (len(numbers) <= 5 or fewAndWhole(numbers))


def isNumeric(column: tuple) -> bool:
    """Floats are measurements, and so are integers that are not codes. NumPy's are alike."""
    numbers = Counter(column)
    del numbers[MISSING]
    if not all(isinstance(number, Real) for number in numbers):
        return False
    types = set(map(type, column)) - {str}  # 1.0 hides behind 1 in a Counter
    allIntegers = all(issubclass(each, Integral) for each in types)
    return not (allIntegers and areCodes(numbers))
