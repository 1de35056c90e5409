"""What a leading head can do in one round of a fight, and how the round can end. Internal."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from katabasis.odds.combat import aims, body_after, foe_after, target_of
from katabasis.odds.powers import PRICE, Power, effect_of
from katabasis.odds.rolls import Pool, duel, spread

Score = Literal["psyche", "ego"]


class Head(NamedTuple):
    psyche: int
    ego: int
    power: Power | None = None  # one that does not count in combat, such as sight, is ignored


class Foe(NamedTuple):
    psyche: int
    dynamic: int
    stamina: int  # as it now stands; at 0 the foe is out of the fight
    immune: bool = True  # to terror; a foe who flees or is cowed counts as beaten


@dataclass(frozen=True)
class Fight:
    """A fight as it stands between two rounds."""

    heads: tuple[Head, ...]
    dynamic: int
    stamina: int
    foes: tuple[Foe, ...]
    cap: int | None = None
    full_stamina: int = 0  # healing stops here

    @cached_property
    def packs(self) -> list[list[int]]:
        """The foes' places, grouped where they differ only in Stamina."""
        packs = defaultdict(list)
        for place, foe in enumerate(self.foes):
            packs[foe._replace(stamina=0)].append(place)
        return list(packs.values())

    @cached_property
    def immune(self) -> set[int]:
        return {place for place, foe in enumerate(self.foes) if foe.immune}


class Play(NamedTuple):
    power: Power | None
    targets: tuple[int, ...]  # places in `Fight.foes`


class Outcome(NamedTuple):
    chance: float
    head: Head
    stamina: int
    foes: tuple[int, ...]  # the Stamina of each


def score_to_raise(head: Head, cap: int | None = None, highest: int | None = None) -> Score | None:
    """Where a won point does most in a fight. Psyche rolls dice, and pays for a loss as well as Ego does.

    `cap` limits both scores, and `highest` Psyche alone.
    """
    if all(limit is None or head.psyche < limit for limit in (cap, highest)):
        return "psyche"
    return "ego" if cap is None or head.ego < cap else None


def score_to_lower(head: Head) -> Score | None:
    """Where a lost point hurts least in a fight."""
    if head.ego > 1:
        return "ego"
    return "psyche" if head.psyche > 1 else None


def paid(head: Head, play: Play) -> Head:
    return _moved(head, "psyche", -PRICE) if play.power else head


def plays(fight: Fight, head: Head, foes: tuple[int, ...]) -> Iterator[Play]:
    """Every way for this head to lead against foes with this much Stamina, the free ways first."""
    standing = tuple(place for place, stamina in enumerate(foes) if stamina > 0)
    # Foes of one pack with the same Stamina are one choice of target.
    unlike = [place for pack in fight.packs for left, place in _firsts(pack, foes).items() if left > 0]
    for power in (None, head.power) if head.power and head.psyche > PRICE else (None,):
        for targets in aims(effect_of(power), unlike, standing, fight.immune):
            yield Play(power, targets)


def outcomes(
    fight: Fight,
    head: Head,
    play: Play,
    stamina: int,
    foes: tuple[int, ...],
    edge: int = 0,
    highest: int | None = None,
) -> Iterator[Outcome]:
    """How the round can end, with the point placed as well as it can be."""
    head = paid(head, play)
    winner = _moved(head, score_to_raise(head, fight.cap, highest), 1)
    loser = _moved(head, score_to_lower(head), -1)
    effect = effect_of(play.power)
    pool = max(1, head.psyche + effect.dice + edge), target_of(effect, fight.dynamic)
    against = tuple((fight.foes[at].psyche, target_of(effect, fight.foes[at].dynamic)) for at in play.targets)
    for chance, won, beaten in _endings(pool, against):
        left = list(foes)
        for which in beaten:
            place = play.targets[which]
            left[place] = foe_after(effect, left[place])
        if len(fight.packs) < len(left):
            _sort_packs(fight, left)
        body = body_after(effect, stamina, fight.full_stamina, won=won)
        yield Outcome(chance, winner if won else loser, body, tuple(left))


def _firsts(pack: list[int], foes: tuple[int, ...]) -> dict[int, int]:
    return {foes[place]: place for place in reversed(pack)}


def _sort_packs(fight: Fight, left: list[int]) -> None:
    """Which of a pack is the wounded one makes no difference, so all such positions become one."""
    for pack in fight.packs:
        for place, stamina in zip(pack, sorted(left[place] for place in pack), strict=True):
            left[place] = stamina


@lru_cache(maxsize=4096)
def _moved(head: Head, score: Score | None, by: int) -> Head:
    return Head(head.psyche + by * (score == "psyche"), head.ego + by * (score == "ego"), head.power)


@lru_cache(maxsize=4096)
def _endings(pool: Pool, against: tuple[Pool, ...]) -> list[tuple[float, bool, tuple[int, ...]]]:
    """Each end of one roll set against several: its chance, whether no foe beat it, and the foes it beat."""
    if len(against) == 1:
        won = duel(*pool, *against[0])
        return [(float(won), True, (0,)), (float(1 - won), False, ())]
    endings: defaultdict[tuple[bool, tuple[int, ...]], float] = defaultdict(float)
    for hits, rolled in enumerate(spread(*pool)):
        so_far: list[tuple[float, bool, tuple[int, ...]]] = [(rolled, True, ())]
        for which, foe in enumerate(against):
            theirs = spread(*foe)
            fewer, same, more = sum(theirs[:hits]), sum(theirs[hits : hits + 1]), sum(theirs[hits + 1 :])
            so_far = [
                (chance * share, unbeaten and held, beaten + added)
                for chance, unbeaten, beaten in so_far
                for share, held, added in ((fewer, True, (which,)), (same, True, ()), (more, False, ()))
                if share
            ]
        for chance, unbeaten, beaten in so_far:
            endings[unbeaten, beaten] += chance
    endings.pop((True, ()), None)  # every foe tied, so it is rolled again
    decided = sum(endings.values())
    return [(chance / decided, *ending) for ending, chance in endings.items()]
