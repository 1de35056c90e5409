"""Exact chances of rolls, fights, Fates and Death.

The functions in `__all__` are public; the submodules are not. An argument that is wrong or past a limit
raises `ValueError`, with a message that names it.
"""

from collections.abc import Sequence
from fractions import Fraction

from katabasis.odds.questions import QUESTIONS as _QUESTIONS

__all__ = ["best", "death", "dominate", "fate", "fate_row", "fight", "resist", "round", "task"]


def task(psyche: int, target: int, need: int = 1) -> Fraction:
    """The chance of `need` or more successes on `psyche` d10s, each at or under `target`."""
    return _ask("task", psyche=psyche, target=target, need=need)


def round(psyche: int, dynamic: int, foe: Sequence[int] | str) -> Fraction:
    """The chance to win a combat round, with draws rolled again. A foe is `(2, 7, 2)` or `"2/7/2"`."""
    return _ask("round", psyche=psyche, dynamic=dynamic, foe=foe)


def resist(psyche: int, foe_psyche: int) -> Fraction:
    """The chance to resist a mental attack."""
    return _ask("resist", psyche=psyche, foe_psyche=foe_psyche)


def dominate(ego: int, rivals: Sequence[int] | str) -> Fraction:
    """The chance that a challenger takes over from heads with these Egos."""
    return _ask("dominate", ego=ego, rivals=rivals)


def fight(psyche: int, ego: int, dynamic: int, stamina: int, foe: Sequence[int] | str) -> Fraction:
    """The chance that one head wins a fight with no powers, gaining Psyche and paying from Ego first."""
    return _ask("fight", psyche=psyche, ego=ego, dynamic=dynamic, stamina=stamina, foe=foe)


def best(heads: Sequence[Sequence[int]] | str, dynamic: int, stamina: int, foe: Sequence[int] | str) -> float:
    """The chance that united heads win with best play against a foe immune to terror.

    Each head is `(psyche, ego)`, and the first has flame.
    """
    given = {"heads": heads, "dynamic": dynamic, "stamina": stamina, "foe": foe}
    return float(_QUESTIONS["best"].ask(given).chance)


def fate(level: int, luck: int = 0, open: int = 0) -> Fraction:
    """The chance that reaching `level` decides a Fate, with `open` Fates still open."""
    return _ask("fate", level=level, luck=luck, open=open)


def fate_row(luck: int, row: int) -> Fraction:
    """The chance that a Fate ends on this row of the table, after 6s and 7s are followed."""
    return _ask("fate-row", luck=luck, row=row)


def death(level: int, attack: int, damage: str, dc: int, wins: int = 0, scale: str = "fibonacci") -> Fraction:
    """The chance that one whole soul, unaided, attacking each round, beats Death with at most two souls lost.

    `damage` is dice such as `"1d8+3"` or `"1d8+1d6"`, or a number.
    `dc` is before the hardening that `wins` and `scale` give him.
    """
    return _ask("death", level=level, attack=attack, damage=damage, dc=dc, wins=wins, scale=scale)


def _ask(question: str, **given: object) -> Fraction:
    chance: Fraction = _QUESTIONS[question].ask(given)
    return chance
