"""The things on the table that events carry and the state keeps."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from katabasis.engine.events import Id, Line, Name
from katabasis.games.cerberus.monster import MOST_HEADS, Dynamic, Emblem
from katabasis.games.cerberus.story.adventure import Change, FoePsyche, Temper
from katabasis.odds.powers import POWERS, PRICE, Power

MUSE = "muse"
HIGHEST_SCORE = 99
MOST_FOES = 12
FIRST_SCORE = 3

Control = Literal["agree", "contested", "bid"]
Against = Literal["dynamic", "stamina", "cunning"]
Standing = Literal["fighting", "beaten", "fled", "cowed"]
Nerve = Literal["flees", "cowed", "immune"]
Result = Literal["won", "lost", "terrified", "fled", "beaten"]
How = Literal["agreed", "majority", "roll-off", "seized", "contest", "alone", "kept", "only"]
ScoreName = Literal["psyche", "ego"]

Score = Annotated[int, Interval(ge=1, le=HIGHEST_SCORE)]
Count = Annotated[int, Interval(ge=0, le=2000)]
Heads = Annotated[tuple[Id, ...], MaxLen(MOST_HEADS)]
D10s = Annotated[tuple[Annotated[int, Interval(ge=1, le=10)], ...], MaxLen(2000)]


@dataclass(frozen=True)
class Head:
    """`power` is None until its player has chosen among `powers`. `ready` dice are for bidding."""

    id: Id
    name: Name
    about: Line
    emblem: Emblem
    hue: Annotated[int, Interval(ge=1, le=MOST_HEADS)]
    temper: Temper
    powers: Annotated[tuple[Power, ...], MaxLen(len(POWERS))]
    power: Power | None
    psyche: Score = FIRST_SCORE
    ego: Score = FIRST_SCORE
    ready: Score = FIRST_SCORE

    @property
    def can_pay(self) -> bool:
        return self.psyche > PRICE

    @property
    def in_hand(self) -> int:
        return min(self.ready, self.psyche)


@dataclass(frozen=True)
class Numbers:
    """`stamina` is the foe's before any wounds."""

    psyche: FoePsyche
    dynamic: Dynamic
    stamina: Count


@dataclass(frozen=True)
class Opponent:
    """A foe in this fight. Only the Muse knows the `numbers` of a hidden one."""

    key: Id
    name: Name
    about: Line
    terror: Nerve
    hidden: bool
    numbers: Numbers | None
    wounds: Count = 0
    standing: Standing = "fighting"

    @property
    def stamina(self) -> int | None:
        return max(0, self.numbers.stamina - self.wounds) if self.numbers else None


@dataclass(frozen=True)
class Option:
    """Something to vote for. With a `power`, `head` uses it, against `psyche` if it takes a roll.

    The game's own options have no label: read it with `option_label`.
    """

    label: Line = ""
    temper: Temper | None = None
    says: Line = ""
    power: Power | None = None
    head: Id | None = None
    subject: Line = ""
    psyche: FoePsyche | None = None
    accuses: Id | None = None
    loyalty: int = 0
    longing: int = 0
    """What it would do to a saga's tracks."""
    stamina: int = 0
    """What it would cost the body, or give it."""

    @property
    def gist(self) -> tuple[str, Power | None, str]:
        """All that tells a head that it has met this option before."""
        return self.label, self.power if self.subject else None, self.subject


@dataclass(frozen=True)
class Footing:
    """A story's edge, as it stands in this trial: dice gained or lost when one of `heads` leads."""

    why: Line
    dice: Change
    heads: Heads
    scar: bool = False


@dataclass(frozen=True)
class Play:
    """What the leader does with a roll. `foes` are the keys of those who roll against it."""

    power: Power | None = None
    foes: Annotated[tuple[Id, ...], MaxLen(MOST_FOES)] = ()
    fleeing: bool = False


@dataclass(frozen=True)
class Stake:
    head: Id
    dice: Score
    rival: bool
    goal: Line


@dataclass(frozen=True)
class Pool:
    """Dice as they fell. A hidden foe's have no `faces` or `target`, except for the Muse."""

    name: Name
    seat: Id
    side: Literal["head", "challenger", "backers", "rivals", "foe"]
    faces: D10s
    target: Score | None
    successes: Count
