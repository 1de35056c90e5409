"""What a Finale changes about a round. Rules, chances, bots, screens and print all read these records."""

from dataclasses import dataclass
from typing import Literal

TwistName = Literal["apple", "lullaby", "quarrel"]


@dataclass(frozen=True)
class Twist:
    title: str = ""
    rule: str = ""
    counsel: str = ""
    """How to prepare for it."""
    prize: int = 0
    """If any, only the winners who bid most take bones, and this many times as many."""
    dozing: bool = False
    """A bid of 1 die readies all of a head's dice, and any other bid readies 1."""
    both_count: bool = False
    """The hits of the side that is outrolled come off the foe's."""


PLAIN = Twist()
TWISTS: dict[TwistName, Twist] = {
    "apple": Twist(
        "To the fairest",
        "Only the winners who bid most dice take the round’s bones, and they take double.",
        "Come with more dice ready than the other heads.",
        prize=2,
    ),
    "lullaby": Twist(
        "Forty winks",
        "Bid 1 die and you doze: all your dice come back. Bid more, and only 1 does.",
        "Build Psyche, and agree who sleeps when.",
        dozing=True,
    ),
    "quarrel": Twist(
        "A family quarrel",
        "Splitting is safe: the hits of the side that is outrolled come off the foe’s.",
        "Build Ego, since everyone will want the Collar.",
        both_count=True,
    ),
}
