"""An edit holds only what it changed, and only the GM sees it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from katabasis.engine.events import Event, Id, Name, Text
from katabasis.games.heroes import dungeon as d
from katabasis.games.heroes.tomb.events import Number

Did = Literal["drawn", "moved", "written", "erased"]
What = Literal["dungeon", "floor", "room", "wing", "corridor", "door", "stairs", "trigger", "monster", "loot"]
Index = Annotated[int, Interval(ge=0, le=d.MOST_CORRIDORS)]
ManyIds = Annotated[tuple[Id, ...], MaxLen(d.MOST_ROOMS)]


@dataclass(frozen=True)
class Cover:
    title: Name
    about: Text
    hook: Text


@dataclass(frozen=True)
class Relaid:
    """These `corridors` take the place of those from `start` up to `end`."""

    start: Index
    end: Index
    corridors: Annotated[tuple[d.Corridor, ...], MaxLen(d.MOST_CORRIDORS)]


@dataclass(frozen=True)
class DungeonRevised(Event):
    """A room, monster or piece of loot replaces the one with its id, or else is added."""

    shelf: Number
    title: Name
    did: Did
    what: What
    name: Name
    width: d.Squares
    height: d.Squares
    goal: Id | None
    cover: Cover | None = None
    floors: Annotated[tuple[d.Floor, ...], MaxLen(d.MOST_FLOORS)] | None = None
    rooms: Annotated[tuple[d.Room, ...], MaxLen(d.MOST_ROOMS)] = ()
    corridors: Annotated[tuple[Relaid, ...], MaxLen(d.MOST_CORRIDORS)] = ()
    monsters: Annotated[tuple[d.Monster, ...], MaxLen(d.MOST_MONSTER_KINDS)] = ()
    loot: Annotated[tuple[d.Loot, ...], MaxLen(d.MOST_LOOT)] = ()
    rooms_erased: ManyIds = ()
    monsters_erased: ManyIds = ()
    loot_erased: ManyIds = ()


@dataclass(frozen=True)
class DungeonRemoved(Event):
    shelf: Number
    title: Name
