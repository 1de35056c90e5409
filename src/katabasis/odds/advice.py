"""Best play for a fight as it now stands. Internal."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from math import comb, factorial, prod

from katabasis.engine.refusal import Malformed
from katabasis.odds.combat import aims
from katabasis.odds.plays import Fight, Head, Play, Score, paid, score_to_lower, score_to_raise
from katabasis.odds.powers import POWERS, Power, effect_of
from katabasis.odds.search import MOST_HEADS, Search, too_large

MOST_POSITIONS = 1_200_000
QUICK_POSITIONS = 100_000
MOST_FOES = 6
MOST_ROUNDS = 300  # the search recurses once for each
MOST_HEALED = max(effect.heals for effect in POWERS.values())


@dataclass(frozen=True)
class Advice:
    chance: float  # to win the whole fight
    leader: int  # a place in `Fight.heads`
    power: Power | None  # to use this round
    targets: tuple[int, ...]  # places in `Fight.foes`
    gain: Score | None  # where the point goes after a win, if anywhere
    loss: Score | None  # and where it comes from after a loss
    exact: bool = True  # if not, some heads were left out, and the true chance may be a little higher


def advise(fight: Fight, limit: int = MOST_POSITIONS, settled: int | None = None) -> Advice:
    """Best play in a fight that neither side has yet won. Raises `Malformed` if it is too large."""
    fight = replace(fight, heads=tuple(head._replace(power=_power(fight, head)) for head in fight.heads))
    if _positions(fight) > limit:
        raise too_large(limit)
    openings = [one for one in Search(fight, limit).openings() if settled in (None, one[1])]
    return best_of(fight, openings)


def best_of(fight: Fight, openings: list[tuple[float, int, Play]]) -> Advice:
    top = max(chance for chance, _, _ in openings)

    def preference(opening: tuple[float, int, Play]) -> tuple[bool, bool, int]:
        """Among plays that differ only by rounding: spend nothing, and roll the most dice."""
        chance, leader, play = opening
        return chance >= top * (1 - 1e-12), play.power is None, fight.heads[leader].psyche

    _, leader, play = max(openings, key=preference)
    head = paid(fight.heads[leader], play)
    gain, loss = score_to_raise(head, fight.cap), score_to_lower(head)
    return Advice(min(top, 1.0), leader, play.power, play.targets, gain, loss)


@lru_cache(maxsize=1024)
def quick_advice(fight: Fight, settled: int | None = None) -> Advice | None:
    """Advice for a waiting table: a large fight is solved for its most useful heads alone.

    `settled` is the place of the head that leads this round, if that is decided.
    None if the fight is over, or too large even for one head.
    """
    if not is_searchable(fight):
        return None
    ranked = sorted(by_use(fight), key=lambda place: place != settled)
    for count in range(min(len(ranked), MOST_HEADS), 0, -1):
        kept = sorted(ranked[:count])
        smaller = replace(fight, heads=tuple(fight.heads[place] for place in kept))
        with suppress(Malformed):
            advice = advise(smaller, QUICK_POSITIONS, None if settled is None else kept.index(settled))
            return replace(advice, leader=kept[advice.leader], exact=count == len(ranked))
    return None


def is_searchable(fight: Fight) -> bool:
    standing = [foe.stamina for foe in fight.foes if foe.stamina > 0]
    longest = fight.stamina + (1 + MOST_HEALED) * sum(standing)  # if every win also heals
    return fight.stamina > 0 and 1 <= len(standing) <= MOST_FOES and longest <= MOST_ROUNDS


def _positions(fight: Fight) -> float:
    """About how many positions the search visits: the ways to share out the wins, times those for losses."""
    heads = fight.heads
    powers = [POWERS[head.power] for head in heads if head.power]
    frights = sum(effect.frightens for effect in powers)
    standing = [foe.stamina for foe in fight.foes if foe.stamina > 0]
    wins = sum(standing) - 1
    # A win with a power and a win without leave different scores, so a power is one more place for a win.
    places = len(heads) + len(powers) - frights
    packs = [[fight.foes[at].stamina for at in pack if fight.foes[at].stamina > 0] for pack in fight.packs]
    wounds = prod(comb(max(pack) + len(pack), len(pack)) for pack in packs if pack)
    by_wins = comb(wins + places, places) * wounds / (wins + 2)
    # A head can lose only what it has, but the weakest can go on losing rounds when it has nothing left.
    bearable = sorted(head.psyche + head.ego - 2 + wins // len(heads) for head in heads)[1:]
    by_losses = [1] * (fight.stamina + wins * max((effect.heals for effect in powers), default=0))
    for most in bearable + [wins] * frights:
        by_losses = [sum(by_losses[max(lost - most, 0) : lost + 1]) for lost in range(len(by_losses))]
    alike: float = prod(factorial(twins) for twins in Counter(heads).values()) ** 0.8
    return len(fight.packs) * by_wins * sum(by_losses) / alike


def _power(fight: Fight, head: Head) -> Power | None:
    """The head's power, if it is of any use in this fight."""
    standing = [place for place, foe in enumerate(fight.foes) if foe.stamina > 0]
    return head.power if aims(effect_of(head.power), standing, standing, fight.immune) else None


def by_use(fight: Fight) -> list[int]:
    """The heads' places: the strongest with each power come first, since one cannot stand in for another."""

    def strength(place: int) -> tuple[int, int]:
        head = fight.heads[place]
        return head.psyche + effect_of(_power(fight, head)).dice, head.ego

    ranked = sorted(range(len(fight.heads)), key=strength, reverse=True)
    firsts = {_power(fight, fight.heads[place]): place for place in reversed(ranked)}.values()
    return sorted(ranked, key=lambda place: place not in firsts)
