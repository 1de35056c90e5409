"""The chances of a round and of a struggle for the Collar."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from katabasis.games.watch.cards import Goal
from katabasis.games.watch.events import Head, Stake
from katabasis.games.watch.heads import POWERS
from katabasis.games.watch.state import Opposition, Showdown, Watch
from katabasis.odds.rolls import MIND, spread

# Every die can miss, but a sum of floats can round up to 1.
NEARLY_CERTAIN = 1 - 1e-12


class Chances(NamedTuple):
    """That the round is won by the Collar's side, and by the side without it."""

    collar: float
    rivals: float


class Field(NamedTuple):
    """All that a round's chances depend on, besides the bids."""

    call: Goal
    collar: Head
    rally: int
    target: int
    opposition: Opposition


def field_of(watch: Watch) -> Field:
    card = watch.in_play
    return Field(watch.call, watch.collar, watch.rally, watch.target_for(card), watch.opposition_of(card))


def pool(stake: Stake, collar: Head) -> int:
    doubled = stake.dice * (2 if stake.seat == collar else 1)
    return doubled + (POWERS[stake.seat].dice if stake.power else 0)


def thrown(shown: Showdown, stake: Stake) -> int:
    """Every die that this head rolls."""
    return pool(stake, shown.collar) + shown.rally_of(stake.seat)


@lru_cache(maxsize=4096)
def _at_most(dice: int, target: int, hits: int) -> float:
    return sum(spread(dice, target)[: max(hits + 1, 0)])


@lru_cache(maxsize=65536)
def round_chances(collar_dice: int, rival_dice: int, target: int, opposition: Opposition) -> Chances:
    def matches(hits: int) -> float:
        return _at_most(opposition.dice, opposition.target, hits - opposition.fixed)

    def prevails(hits: int, against: int, margin: int) -> float:
        if not opposition.both_count:
            return _at_most(against, target, hits - margin) * matches(hits)
        outrolled = spread(against, target)[: hits - margin + 1]
        return sum(chance * matches(hits + theirs) for theirs, chance in enumerate(outrolled))

    def wins(dice: int, against: int, margin: int) -> float:
        rolls = enumerate(spread(dice, target))
        total = sum(chance * prevails(hits, against, margin) for hits, chance in rolls if hits)
        return min(total, NEARLY_CERTAIN)

    return Chances(wins(collar_dice, rival_dice, 1), wins(rival_dice, collar_dice, 0))


def chances_of(watch: Watch, stakes: Iterable[Stake]) -> Chances:
    """For a whole table's bids, with the Collar where it is now."""
    return chances_against(stakes, field_of(watch))


def chances_against(stakes: Iterable[Stake], field: Field) -> Chances:
    pools = {stake.seat: (stake.goal == field.call, pool(stake, field.collar)) for stake in stakes}
    backers = sum(dice for backs, dice in pools.values() if backs)
    challengers = sum(dice for backs, dice in pools.values() if not backs)
    challengers += field.rally if challengers else 0
    sides = (backers, challengers) if pools[field.collar][0] else (challengers, backers)
    return round_chances(*sides, field.target, field.opposition)


def goal_chances(watch: Watch) -> dict[Goal, float]:
    """Once the bids are open: that each goal wins the round as things stand. The Collar's comes first."""
    chances = chances_of(watch, watch.showdown.stakes)
    side = watch.showdown.stake_of(watch.collar).goal
    return {side: chances.collar, watch.other_goal(side): chances.rivals}


def claim_chances(watch: Watch, contenders: Sequence[Head]) -> dict[Head, float]:
    egos = tuple(watch.ego[head] for head in contenders)
    return dict(zip(contenders, collar_chances(egos), strict=True))


@lru_cache(maxsize=4096)
def collar_chances(egos: tuple[int, ...]) -> tuple[float, ...]:
    """Each contender's chance of the Collar. The leader comes first, and ties favour the earlier."""
    return tuple(
        sum(
            chance
            * prod(_at_most(rival, MIND, hits - 1) for rival in egos[:place])
            * prod(_at_most(rival, MIND, hits) for rival in egos[place + 1 :])
            for hits, chance in enumerate(spread(ego, MIND))
        )
        for place, ego in enumerate(egos)
    )
