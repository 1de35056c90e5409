"""Chances of one roll of d10s, where a die at or under the target is a success. Internal.

The games call these on hot paths, so they are cached and check nothing: pass tuples, not lists. Every
chance is an exact `Fraction`, except in `spread`. A pool may be empty, and a target of 10 or more always
succeeds.
"""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb, prod

MIND = 4  # the target for Ego, terror, sight and mental attacks

Pool = tuple[int, int]  # dice, target


@lru_cache(maxsize=1024)
def ways(dice: int, target: int) -> tuple[int, ...]:
    """How many of the 10**dice rolls have 0, 1, ... `dice` successes."""
    good = min(max(target, 0), 10)
    return tuple(comb(dice, hits) * good**hits * (10 - good) ** (dice - hits) for hits in range(dice + 1))


@lru_cache(maxsize=1024)
def spread(dice: int, target: int) -> tuple[float, ...]:
    """The chance of 0, 1, ... `dice` successes, as floats."""
    rolls = 10**dice
    return tuple(count / rolls for count in ways(dice, target))


@lru_cache(maxsize=4096)
def at_least(dice: int, target: int, need: int) -> Fraction:
    """The chance of `need` or more successes."""
    return Fraction(sum(ways(dice, target)[max(need, 0) :]), 10**dice)


@lru_cache(maxsize=4096)
def duel(dice: int, target: int, foe_dice: int, foe_target: int) -> Fraction:
    """The chance of more successes than the foe, with draws rolled again. 0 if only a draw can happen."""
    return against_all(dice, target, ((foe_dice, foe_target),))


@lru_cache(maxsize=4096)
def against_all(dice: int, target: int, foes: tuple[Pool, ...]) -> Fraction:
    """The chance that no foe beats one roll, which is rolled again if every foe ties. 0 if that is certain.

    This is flame or, with every target `MIND`, terror. Count the power's extra dice in `dice`.
    """
    unbeaten = tied = 0
    for hits, count in enumerate(ways(dice, target)):
        unbeaten += count * prod(_ways_under(foe, hits + 1) for foe in foes)
        tied += count * prod(ways(*foe)[hits] if hits <= foe[0] else 0 for foe in foes)
    decided = 10 ** (dice + sum(foe_dice for foe_dice, _ in foes)) - tied
    return Fraction(unbeaten - tied, decided or 1)


@lru_cache(maxsize=4096)
def takeover(ego: int, rivals: tuple[int, ...], *, wins_ties: bool = False) -> Fraction:
    """The chance that Dominate works: more successes than every rival's Ego rolls, or as many."""
    wins = sum(
        count * prod(_ways_under((rival, MIND), hits + wins_ties) for rival in rivals)
        for hits, count in enumerate(ways(ego, MIND))
    )
    return Fraction(wins, 10 ** (ego + sum(rivals)))


def _ways_under(pool: Pool, hits: int) -> int:
    return _running_ways(pool)[min(hits, pool[0] + 1)]


@lru_cache(maxsize=1024)
def _running_ways(pool: Pool) -> tuple[int, ...]:
    return tuple(accumulate(ways(*pool), initial=0))
