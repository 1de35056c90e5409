"""The chances of Fates gained on levelling. Internal."""

from fractions import Fraction
from itertools import product

_REPEATED = {6: 5, 7: 8}  # the rows that are rolled again, and what each counts as the second time


def fate_check(level: int, luck: int, open_fates: int) -> Fraction:
    """The chance that reaching this level decides a Fate."""
    highest_fated = level if open_fates else level + abs(luck)
    return Fraction(min(highest_fated, 10), 10) ** (open_fates + 1)


def fated_by_level(luck: int, level: int = 1, last: int = 10) -> dict[int, Fraction]:
    """For a character now at `level` with no Fate, the chance to have had one by each later level."""
    free, fated = Fraction(1), {}
    for reached in range(level + 1, last + 1):
        free *= 1 - fate_check(reached, luck, 0)
        fated[reached] = 1 - free
    return fated


def fate_rows(luck: int, seen: frozenset[int] = frozenset()) -> dict[int, Fraction]:
    """The chance that the Fate table ends on each row from 2 to 12, after the 6s and 7s in `seen`."""
    rows = dict.fromkeys(range(2, 13), Fraction(0))
    again = {row: fate_rows(luck, seen | {row}) for row in _REPEATED.keys() - seen}
    for faces in product(range(1, 7), repeat=2):
        rolled = min(max(sum(faces) + luck, 2), 12)
        for row, chance in again.get(rolled, {_REPEATED.get(rolled, rolled): Fraction(1)}).items():
            rows[row] += chance / 36
    return rows
