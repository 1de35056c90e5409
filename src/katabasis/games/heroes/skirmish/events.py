"""A monster leaves the state with its fight, so an event about one carries its `name` for the log."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge, MaxLen

from katabasis.engine.events import Event, Face, Id, Line
from katabasis.games.heroes.events import Whose
from katabasis.games.heroes.skirmish.state import (
    Change,
    Combatant,
    HitPoints,
    Initiative,
    InitiativeBonus,
    Roll,
    Stats,
    Words,
)

MOST_IN_ORDER = 1000

Round = Annotated[int, Ge(0)]


@dataclass(frozen=True)
class SkirmishBegan(Event):
    party: Annotated[tuple[Id, ...], MaxLen(MOST_IN_ORDER)]
    die: Face


@dataclass(frozen=True)
class SkirmishEnded(Event):
    rounds: Round


@dataclass(frozen=True)
class SkirmishJoined(Event):
    newcomers: Annotated[tuple[Combatant, ...], MaxLen(MOST_IN_ORDER)]


@dataclass(frozen=True)
class SkirmishLeft(Event):
    """With no `name`, a monster goes unremarked: a hidden one is about to join as another."""

    who: Id
    name: Line = ""


@dataclass(frozen=True)
class InitiativeSet(Event):
    """`face` is None if the total was typed."""

    who: Id
    name: Line
    total: Initiative
    face: Face | None = None
    bonus: InitiativeBonus = 0


@dataclass(frozen=True)
class TurnsOrdered(Event):
    order: Annotated[tuple[Id, ...], MaxLen(MOST_IN_ORDER)]


@dataclass(frozen=True)
class TurnBegan(Event):
    """`who` is empty if nobody is left to take it."""

    round: Round
    who: Whose
    name: Line = ""


@dataclass(frozen=True)
class HitPointsSet(Event):
    """A character's. `change` is the damage or healing, and 0 for a correction."""

    who: Id
    hp: HitPoints
    most: HitPoints
    change: Change = 0


@dataclass(frozen=True)
class HitPointsFollowed(Event):
    """They went to 0 with a fall, or to 1 with a return, which the log has told already."""

    who: Id
    hp: HitPoints


@dataclass(frozen=True)
class HeroDropped(Event):
    who: Id


@dataclass(frozen=True)
class ConditionsWritten(Event):
    who: Id
    name: Line
    conditions: Words
    gained: Words = ()
    lost: Words = ()


@dataclass(frozen=True)
class MonsterStatted(Event):
    who: Id
    stats: Stats


@dataclass(frozen=True)
class MonsterPointsSet(Event):
    who: Id
    name: Line
    hp: HitPoints
    most: HitPoints
    change: Change = 0


@dataclass(frozen=True)
class MonsterDowned(Event):
    who: Id
    name: Line
    down: bool


@dataclass(frozen=True)
class MonsterRenamed(Event):
    who: Id
    was: Line
    name: Line


@dataclass(frozen=True)
class DiceThrown(Event):
    roll: Roll


BOOKKEEPING = (
    *(InitiativeSet, TurnBegan, HitPointsSet, ConditionsWritten),
    *(MonsterPointsSet, MonsterRenamed, DiceThrown),
)
"""What the log tells and the book leaves out."""
