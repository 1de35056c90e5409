"""The chances of a round and of a struggle for the Collar."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from katabasis.games.watch.cards import Goal
from katabasis.games.watch.events import Head, Stake
from katabasis.games.watch.heads import POWERS
from katabasis.games.watch.state import Opposition, Watch
from katabasis.odds.rolls import MIND, spread

# Every die can miss, but a sum of floats can round up to 1.
NEARLY_CERTAIN = 1 - 1e-12


class Chances(NamedTuple):
    """That the round is won by the Collar's side, and by the side without it."""

    collar: float
    rivals: float


def pool(stake: Stake, collar: Head) -> int:
    doubled = stake.dice * (2 if stake.seat == collar else 1)
    return doubled + (POWERS[stake.seat].dice if stake.power else 0)


@lru_cache(maxsize=4096)
def _at_most(dice: int, target: int, hits: int) -> float:
    return sum(spread(dice, target)[: max(hits + 1, 0)])


@lru_cache(maxsize=65536)
def round_chances(collar_dice: int, rival_dice: int, target: int, opposition: Opposition) -> Chances:
    def wins(dice: int, against: int, margin: int) -> float:
        total = sum(
            chance
            * _at_most(against, target, hits - margin)
            * _at_most(opposition.dice, opposition.target, hits - opposition.fixed)
            for hits, chance in enumerate(spread(dice, target))
            if hits
        )
        return min(total, NEARLY_CERTAIN)

    return Chances(wins(collar_dice, rival_dice, 1), wins(rival_dice, collar_dice, 0))


def chances_of(watch: Watch, stakes: Iterable[Stake]) -> Chances:
    """For a whole table's bids, with the Collar where it is now."""
    card = watch.in_play
    return chances_against(stakes, watch.collar, watch.target_for(card), watch.opposition_of(card))


def chances_against(stakes: Iterable[Stake], collar: Head, target: int, opposition: Opposition) -> Chances:
    pools = {stake.seat: (stake.goal, pool(stake, collar)) for stake in stakes}
    side = pools[collar][0]
    with_collar = sum(dice for goal, dice in pools.values() if goal == side)
    against = sum(dice for goal, dice in pools.values() if goal != side)
    return round_chances(with_collar, against, target, opposition)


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
