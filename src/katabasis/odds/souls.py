"""The chance to beat Death with at most two souls missing. Internal."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import comb
from operator import floordiv, mul, truediv
from typing import TypeVar

from katabasis.engine.dicetext import DiceText
from katabasis.engine.refusal import Malformed

DEATHS_AC = 13
SOULS_TO_SPARE = 2
SCALES = ("fibonacci", "additive")
MOST_HIT_POINTS = 5000
MOST_DAMAGE_ROLLED = 200

Number = TypeVar("Number", int, float)


@dataclass(frozen=True)
class Soul:
    """One soul that attacks every round, unaided. `ac` (Death's) and `dc` include his hardening."""

    attack: int
    damage: DiceText
    ac: int
    dc: int
    advantage: int = 0  # 1 for advantage on saves, -1 for disadvantage
    save_bonus: int = 0
    missing: int = 0
    rends: int = 1  # each round


def hardening(wins: int, scale: str = "fibonacci") -> int:
    """What earlier wins over Death add to his hit dice, AC and DCs."""
    if scale == "additive":
        return wins * (wins + 1) // 2
    now, following = 0, 1
    for _ in range(wins):
        now, following = following, now + following
    return now


def survival(soul: Soul, hit_points: DiceText | int, times: int = 1) -> float:
    """The soul's chance on its turn, against hit dice yet to be rolled or hit points as they stand.

    `times` multiplies the hit points. Raises `Malformed` past the limits above.
    """
    most = times * (hit_points if isinstance(hit_points, int) else hit_points.highest)
    if most > MOST_HIT_POINTS:
        raise Malformed(f"Death may have at most {MOST_HIT_POINTS:,} hit points for this sum.", "too-large")
    chances = _Exchange(soul).chances(most, 1.0, truediv)
    totals = {hit_points: 1} if isinstance(hit_points, int) else _totals(hit_points)
    rolls = sum(totals.values())
    return min(sum(count / rolls * chances[max(total * times, 0)] for total, count in totals.items()), 1.0)


def exact_survival(soul: Soul, hit_dice: DiceText) -> Fraction:
    """The same as a fraction. Chances are whole shares of one denominator, so it is reduced only once."""
    exchange, most = _Exchange(soul), hit_dice.highest
    weakest = next((damage for damage, count in enumerate(exchange.blows) if damage and count), most)
    whole: int = exchange.decided ** (most // weakest + 1 + SOULS_TO_SPARE)
    shares = exchange.chances(most, whole, floordiv)
    totals = _totals(hit_dice)
    return Fraction(
        sum(count * shares[total] for total, count in totals.items()), whole * sum(totals.values())
    )


class _Exchange:
    """One round, as counts of equally likely cases: the soul's blow, then Death's Rends."""

    def __init__(self, soul: Soul) -> None:
        self.spare = SOULS_TO_SPARE - soul.missing
        self.blows = _blows(soul)
        saved, saves = _save(soul).as_integer_ratio()
        self.losses = [
            comb(soul.rends, lost) * (saves - saved) ** lost * saved ** (soul.rends - lost)
            for lost in range(soul.rends + 1)
        ]
        # A round with no damage and no loss changes nothing. If every round is so, the soul never wins.
        self.decided = sum(self.blows) * sum(self.losses) - self.blows[0] * self.losses[0] or 1

    def chances(self, most: int, whole: Number, divide: Callable[[Number, int], Number]) -> list[Number]:
        """The soul's share of `whole` against 0, 1, ... `most` hit points."""
        miss, *hits = self.blows
        by_spare: list[list[Number]] = []
        for _ in range(self.spare + 1):
            shares = [whole]
            after_blow = [whole * sum(self.losses)] * len(hits)  # by hit points left, with overkill first
            for left in range(1, most + 1):
                rent = sum(
                    count * fewer[left] for count, fewer in zip(self.losses[1:], by_spare[::-1], strict=False)
                )
                shares.append(divide(sum(map(mul, hits, reversed(after_blow))) + miss * rent, self.decided))
                after_blow.append(self.losses[0] * shares[-1] + rent)
            by_spare.append(shares)
        return by_spare[-1] if by_spare else [whole * 0] * (most + 1)


def _save(soul: Soul) -> Fraction:
    once = Fraction(min(max(21 - soul.dc + soul.save_bonus, 1), 20), 20)
    if soul.advantage > 0:
        return 1 - (1 - once) ** 2
    return once**2 if soul.advantage < 0 else once


def _blows(soul: Soul) -> list[int]:
    """In how many cases an attack deals 0, 1, 2, ... damage. A total under 0 deals none."""
    damage = soul.damage
    if damage.highest - damage.bonus > MOST_DAMAGE_ROLLED:
        limit = f"The limit for damage is dice that roll at most {MOST_DAMAGE_ROLLED} before the bonus."
        raise Malformed(limit, "too-large")
    hitting = min(max(21 - soul.ac + soul.attack, 1), 19)
    blows = [0] * (max(damage.highest, 0) + 1)
    for total, count in _totals(damage).items():
        blows[max(total, 0)] += hitting * count
        blows[0] += (20 - hitting) * count
    return blows


def _totals(dice: DiceText) -> dict[int, int]:
    """How many rolls of these dice give each total."""
    counts, each_die = [1], [sides for count, sides in dice.kinds for _ in range(count)]
    for sides in each_die:
        running = [0] * sides + list(accumulate(counts + [0] * (sides - 1)))
        counts = [last - first for first, last in zip(running, running[sides:], strict=False)]
    return dict(enumerate(counts, start=len(each_die) + dice.bonus))
