"""Comparisons of weights, gains and alphas in which rounding noise decides nothing."""

from id3kit.grow import NOISE


def exceeds(figure: float, bound: float) -> bool:
    """figure > bound, by more than the noise.

    >>> exceeds(0.1 + 0.2, 0.3), exceeds(NOISE, 0), exceeds(2 * NOISE, 0)
    (False, False, True)
    """
    return figure > bound + NOISE


def reaches(figure: float, bound: float) -> bool:
    """figure >= bound, but for the noise.

    >>> reaches(0.3, 0.1 + 0.2), reaches(0.299, 0.3)
    (True, False)
    """
    return not exceeds(bound, figure)
