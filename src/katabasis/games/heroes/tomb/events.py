"""Players know a room by its `place` in the order that they found them, since even its id tells tales.

They know a dungeon likewise, by the order in which it was `found`. The GM knows it by its `shelf`.
"""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval, MaxLen

from katabasis.engine.events import Event, Face, Id, Line, Name, Text
from katabasis.games.heroes.dungeon import MOST_CORRIDORS, Box, Door, Ids, Points, Sight, Tomb
from katabasis.games.heroes.events import Whose
from katabasis.games.heroes.lore import Codex

MOST_BONUS = 30
MOST_DUNGEONS = 100
# A room that is erased keeps its place, so there can be more places than rooms.
MOST_PLACES = 2000

Place = Annotated[int, Interval(ge=0, lt=MOST_PLACES)]
Number = Annotated[int, Interval(ge=0, lt=MOST_DUNGEONS)]


@dataclass(frozen=True)
class TombStocked(Event):
    tomb: Tomb


@dataclass(frozen=True)
class TombShelved(Event):
    tomb: Tomb


@dataclass(frozen=True)
class DungeonChosen(Event):
    shelf: Number


@dataclass(frozen=True)
class MapTurned(Event):
    """The players' side of `DungeonChosen`. `found` is None if they have yet to find the new one."""

    found: Number | None


@dataclass(frozen=True)
class TombFound(Event):
    title: Name
    hook: Text
    found: Number = 0


@dataclass(frozen=True)
class TombRenamed(Event):
    title: Name
    hook: Text


@dataclass(frozen=True)
class RoomOpened(Event):
    """A room that is only `glimpsed` is on the players' map, though they have not been in it."""

    room: Id
    glimpsed: bool = False


@dataclass(frozen=True)
class RoomHidden(Event):
    room: Id


@dataclass(frozen=True)
class DoorFound(Event):
    """Players are told of one with no `doors`, since a door's name holds its room's id."""

    doors: Annotated[tuple[Name, ...], MaxLen(MOST_CORRIDORS)]
    found: bool


@dataclass(frozen=True)
class LooseEndsCut(Event):
    """Play forgets the rooms, triggers and monsters that are no longer in this dungeon's key."""

    shelf: Number


@dataclass(frozen=True)
class RoomSeen(Event):
    """Told again when it changes. Players number floors in the order found; `floor` is the name of this one.

    `onward` are the ways out of its `corridors` that nobody has taken. Of a `hidden` room nothing is left.
    """

    place: Place
    sight: Sight
    corridors: Annotated[tuple[Box, ...], MaxLen(MOST_CORRIDORS)]
    floor: Name = ""
    onward: Annotated[tuple[Door, ...], MaxLen(MOST_CORRIDORS)] = ()
    glimpsed: bool = False
    hidden: bool = False


@dataclass(frozen=True)
class PartyMoved(Event):
    """`place` is None outside the tomb."""

    place: Place | None
    first: bool = False
    found: Number | None = 0


@dataclass(frozen=True)
class TriggerTried(Event):
    """`roll` is None if no die decided. `number` is how many monsters rose, or else the damage."""

    trigger: Id
    happened: bool
    roll: Face | None = None
    bonus: Annotated[int, Interval(ge=-MOST_BONUS, le=MOST_BONUS)] = 0
    target: Face | None = None
    who: Whose = ""
    number: Points | None = None
    items: Ids = ()
    shelf: Number = 0


@dataclass(frozen=True)
class TriggerCleared(Event):
    trigger: Id
    shelf: Number = 0


@dataclass(frozen=True)
class ReadAloud(Event):
    text: Text


@dataclass(frozen=True)
class TombPurified(Event):
    purified: bool
    found: Number | None = 0


@dataclass(frozen=True)
class MonsterRose(Event):
    monster: Id
    kind: Id
    name: Line
    hp: Points


@dataclass(frozen=True)
class MonsterHurt(Event):
    monster: Id
    name: Line
    hp: Points


@dataclass(frozen=True)
class MonsterRemoved(Event):
    monster: Id


@dataclass(frozen=True)
class MonstersFell(Event):
    kind: Id
    fallen: bool


@dataclass(frozen=True)
class MonsterRewritten(Event):
    kind: Id
    hp: Points
    line: Line
    hp_per_level: Points = 0


@dataclass(frozen=True)
class CodexShelved(Event):
    codex: Codex


@dataclass(frozen=True)
class LeavesAdded(Event):
    codex: Codex


@dataclass(frozen=True)
class LeafRevealed(Event):
    """`reader` is empty for the whole party."""

    leaf: Id
    book: Name
    title: Name
    text: Text
    reader: Whose
