"""What befalls a lost soul. Each event's `soul` is an id, such as `ana.blue` or `stranger.1`."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from katabasis.engine.events import Event, Id, Name, Text
from katabasis.games.heroes.clock import END_OF_TIME, Moment
from katabasis.games.heroes.events import Whose
from katabasis.games.heroes.lore import SoulName
from katabasis.games.heroes.lost.state import Stage


@dataclass(frozen=True)
class LostSoulEvent(Event):
    soul: Id


@dataclass(frozen=True)
class PartyHired(LostSoulEvent):
    """The stranger's loss may be older than the campaign, so `left_at` may be negative."""

    stranger: Name
    kind: SoulName
    left_at: Annotated[int, Interval(ge=-END_OF_TIME, le=END_OF_TIME)]
    where: Name
    words: Text


@dataclass(frozen=True)
class SoulPlaced(LostSoulEvent):
    dungeon: Id
    room: Id


@dataclass(frozen=True)
class SoulMet(LostSoulEvent):
    who: Whose
    kind: SoulName
    place: Name
    words: Text


@dataclass(frozen=True)
class SoulWonOver(LostSoulEvent):
    words: Text


@dataclass(frozen=True)
class SoulCarried(LostSoulEvent):
    """With no `carrier` it is left behind, still willing."""

    carrier: Whose


@dataclass(frozen=True)
class SoulKeptWaiting(LostSoulEvent):
    spell: Name


@dataclass(frozen=True)
class SoulCameHome(LostSoulEvent):
    at: Moment
    spell_left: bool = False
    words: Text = ""


@dataclass(frozen=True)
class SoulWentOn(LostSoulEvent):
    """`spell` is what its owner kept in its place, if anything."""

    at: Moment
    spell: Name = ""


@dataclass(frozen=True)
class SoulStepTakenBack(LostSoulEvent):
    """With no `stage` the party has never heard of it."""

    stage: Stage | None


@dataclass(frozen=True)
class HomecomingClosed(Event):
    pass
