"""A round of combat. The rules play it with dice, and the search for best play with chances. Internal."""

from collections.abc import Container, Sequence
from typing import TypeVar

from katabasis.odds.powers import Effect
from katabasis.odds.rolls import MIND

T = TypeVar("T")


def aims(
    effect: Effect, singly: Sequence[T], together: Sequence[T], immune: Container[T]
) -> list[tuple[T, ...]]:
    """Each group of foes that it can take on, from those that can be attacked singly and together."""
    if effect.frightens:
        singly = [foe for foe in singly if foe not in immune]
        together = [foe for foe in together if foe not in immune]
    if effect.reach == "all":
        return [tuple(together)] if together else []
    groups: list[tuple[T, ...]] = [(foe,) for foe in singly] if effect.reach else []
    return [*groups, tuple(together)] if effect.reach == "any" and len(together) > 1 else groups


def target_of(effect: Effect, dynamic: int) -> int:
    """What a side with this Dynamic rolls against."""
    return MIND if effect.frightens else dynamic


def foe_after(effect: Effect, stamina: int) -> int:
    """The fight left in a foe that was outrolled. At 0 it is out."""
    return 0 if effect.frightens else max(stamina - effect.wounds, 0)


def body_after(effect: Effect, stamina: int, full: int, *, won: bool) -> int:
    """The monster's Stamina. The Muse may have set it above `full`, and a win does not lower it."""
    return max(stamina, min(stamina + effect.heals, full)) if won else stamina - 1
