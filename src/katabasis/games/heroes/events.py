"""What happens to the campaign itself: its options, characters, clock and notes."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import MaxLen

from katabasis.engine.events import Event, Id, Name, Text
from katabasis.games.heroes.character import Condition, Level, Luck
from katabasis.games.heroes.clock import Moment
from katabasis.games.heroes.lore import HostGame
from katabasis.games.heroes.settings import Settings

Whose = Annotated[str, MaxLen(60)]


@dataclass(frozen=True)
class SettingsChosen(Event):
    host: HostGame
    settings: Settings


@dataclass(frozen=True)
class CharacterAdded(Event):
    id: Id
    name: Name
    level: Level


@dataclass(frozen=True)
class CharacterRenamed(Event):
    who: Id
    name: Name


@dataclass(frozen=True)
class LevelSet(Event):
    who: Id
    level: Level


@dataclass(frozen=True)
class LuckSet(Event):
    who: Id
    luck: Luck


@dataclass(frozen=True)
class ConditionSet(Event):
    who: Id
    condition: Condition


@dataclass(frozen=True)
class TimePassed(Event):
    minutes: Moment
    now: Moment


@dataclass(frozen=True)
class ClockSet(Event):
    now: Moment


@dataclass(frozen=True)
class FellDue(Event):
    at: Moment
    text: Text
    who: Whose
    tab: Name


@dataclass(frozen=True)
class DueSettled(Event):
    at: Moment
    text: Text


@dataclass(frozen=True)
class NoteWritten(Event):
    id: Id
    who: Whose
    text: Text
    prophecy: bool
    shown: bool


@dataclass(frozen=True)
class NoteErased(Event):
    id: Id
