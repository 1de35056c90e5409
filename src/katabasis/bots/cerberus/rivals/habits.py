from dataclasses import dataclass, replace
from typing import Literal

NEVER = 1000


@dataclass(frozen=True)
class Habits:
    """The defaults are the sensible bot's. A pick is weighed in chances, and a vote in treats."""

    backs: Literal["best", "self", "turns", "first"] = "best"
    vanity: float = 0.05
    """Added to its own claim to lead."""
    nurture: float = 0.15
    """Added to the claim of a head that a win would grow, and again for the weakest."""
    memory: float = 1
    """How much it holds pulls, and a lead in treats, against a head."""
    power_price: float = 0.35
    """What a power must add to a roll's worth, when nothing much is at stake."""

    pulls_below: int = 5
    """It pulls while its Ego is under this,"""
    pulls_above: float = 0.5
    """if the roll would still have this chance,"""
    pulls_ahead: int = 1
    """and until it is this many pulls ahead of the others."""
    pull_rate: float = 0.7
    """How often it does then. Two pulls at once are ruinous, and it cannot see the other coming."""

    buys_ego_from: int = NEVER
    """From this Ego until it can Dominate, a point won goes to Ego."""
    guards_ego_from: int = 5
    """From this Ego, a point lost comes from Psyche if it has some to spare."""

    dominates_for: float = 0.8
    """What a vote must be worth for it to Dominate."""
    seizes_from: int = 7
    """From this Ego it Dominates for the lead, too."""
    bribes_for: float = 1.5
    """What a vote must be worth for it to offer a treat."""
    price: float = 1
    """What a treat that it is offered is worth to it."""

    greed: float = 1
    """Scales what its Craving and its Wish are worth."""
    caution: float = 1.3
    """What a hint for or against an option is worth."""
    confides: bool = True
    """Whether it shares the hints that only it has."""
    careless: bool = False
    """Whether it takes a fancy to options at random."""


SENSIBLE = Habits()
_MEEK = replace(SENSIBLE, dominates_for=NEVER, seizes_from=NEVER)
_PEACEFUL = replace(_MEEK, pulls_below=0, buys_ego_from=NEVER, guards_ego_from=NEVER)
_TEAM = replace(_PEACEFUL, vanity=0, memory=0, bribes_for=NEVER, price=0, greed=0)
_CONTRARY = replace(SENSIBLE, pulls_below=NEVER, pulls_above=0, pulls_ahead=NEVER, pull_rate=1)

HABITS = {
    "sensible": SENSIBLE,
    "team": _TEAM,
    "selfish": replace(
        _CONTRARY, backs="self", buys_ego_from=1, guards_ego_from=1, dominates_for=0, seizes_from=5, caution=0
    ),
    "rival": replace(_TEAM, pulls_below=NEVER, pulls_above=0, pulls_ahead=NEVER, pull_rate=1),
    "turns": replace(SENSIBLE, backs="turns", seizes_from=NEVER),
    "champion": replace(SENSIBLE, backs="first", seizes_from=NEVER),
    "peaceful": _PEACEFUL,
    "steady": replace(SENSIBLE, pulls_below=0),
    "meek": _MEEK,
    "contrary": _CONTRARY,
    "careless": replace(SENSIBLE, careless=True),
}
