from dataclasses import dataclass

from katabasis.engine.events import Event, Id, Line, Name
from katabasis.games.heroes.events import Whose
from katabasis.games.heroes.fates.state import Check, Ending, Fate, Serial
from katabasis.games.heroes.lore import SoulName


@dataclass(frozen=True)
class FallStruck(Event):
    who: Id
    number: Serial


@dataclass(frozen=True)
class NagStruck(Event):
    who: Id


@dataclass(frozen=True)
class SoulPlaceCorrected(Event):
    who: Id
    soul: SoulName
    where: Name


@dataclass(frozen=True)
class CheckStruck(Event):
    """Checks and losses are known by what they say, since a number would count the secret ones."""

    who: Id
    check: Check


@dataclass(frozen=True)
class LossCorrected(Event):
    """With no `what` it is struck out. `told` picks between a secret loss and a known one alike."""

    who: Id
    was: Line
    what: Line
    told: bool | None


@dataclass(frozen=True)
class DestinyStruck(Event):
    who: Id


@dataclass(frozen=True)
class FateStruck(Event):
    who: Id
    fate: Id


@dataclass(frozen=True)
class FateReopened(Event):
    fate: Fate


@dataclass(frozen=True)
class EndingCorrected(Event):
    who: Id
    fate: Id
    ending: Ending


@dataclass(frozen=True)
class OmenStruck(Event):
    who: Id
    omen: Serial


@dataclass(frozen=True)
class OmenReopened(Event):
    who: Id
    omen: Serial


@dataclass(frozen=True)
class CastingStruck(Event):
    item: Id
    spell: Line


@dataclass(frozen=True)
class LeafTakenBack(Event):
    leaf: Id
    title: Name
    reader: Whose
