"""A tomb as its author writes it. Lengths are in 5-foot squares, from the map's north-west corner."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from katabasis.engine.events import Id, Line, Name, Text
from katabasis.games.heroes.lore import Lines
from katabasis.games.heroes.lost.haunts import Clues, Greetings, Haunts, Stranger

FEET_PER_SQUARE = 5
MOST_POINTS = 9999
HIGHEST_DC = 40
MOST_ROOMS = 200
MOST_CORRIDORS = 600
MOST_FLOORS = 20
MOST_SQUARES = 200
MOST_MONSTER_KINDS = 200
MOST_LOOT = 200
# In one room.
MOST_DOORS = 60
MOST_WINGS = 60
MOST_FIXTURES = 40
MOST_STAIRS = 8
MOST_TRIGGERS = 12
UNNAMED = "A room"

Squares = Annotated[int, Interval(ge=0, le=MOST_SQUARES)]
Fine = Annotated[float, Interval(ge=0, le=MOST_SQUARES)]
Ids = Annotated[tuple[Id, ...], MaxLen(100)]
Points = Annotated[int, Interval(ge=0, le=MOST_POINTS)]
Storey = Annotated[int, Interval(ge=0, lt=MOST_FLOORS)]


@dataclass(frozen=True)
class Box:
    x: Squares
    y: Squares
    width: Squares
    height: Squares


NOWHERE = Box(0, 0, 0, 0)


@dataclass(frozen=True)
class Door:
    """One square of wall, from one grid point to the next."""

    x1: Squares
    y1: Squares
    x2: Squares
    y2: Squares
    sealed: bool = False
    secret: bool = False
    """It looks like wall until it is found."""
    arch: bool = False
    """An opening with no door in it."""

    def is_on(self, box: Box) -> bool:
        ends = (self.x1, self.y1), (self.x2, self.y2)
        right, bottom = box.x + box.width, box.y + box.height
        along = self.x1 in (box.x, right) if self.x1 == self.x2 else self.y1 in (box.y, bottom)
        return along and all(box.x <= x <= right and box.y <= y <= bottom for x, y in ends)


@dataclass(frozen=True)
class Fixture:
    kind: Literal["altar", "coffin", "gilded", "black", "statue", "column", "water"]
    x: Fine
    y: Fine
    width: Fine
    height: Fine


@dataclass(frozen=True)
class Stairs:
    """One square of a room. Players are never sent the room that they lead `to`."""

    x: Squares
    y: Squares
    way: Literal["up", "down"] = "down"
    to: Id | None = None


@dataclass(frozen=True)
class Sight:
    """All that someone standing in a room can see, and so all that a player is sent."""

    name: Name = UNNAMED
    read: Text = ""
    box: Box = NOWHERE
    doors: Annotated[tuple[Door, ...], MaxLen(MOST_DOORS)] = ()
    fixtures: Annotated[tuple[Fixture, ...], MaxLen(MOST_FIXTURES)] = ()
    round: bool = False
    """The room is the ellipse that fills its `box`."""
    wings: Annotated[tuple[Box, ...], MaxLen(MOST_WINGS)] = ()
    """More of a room that is not one rectangle."""
    stairs: Annotated[tuple[Stairs, ...], MaxLen(MOST_STAIRS)] = ()
    floor: Storey = 0

    @property
    def boxes(self) -> tuple[Box, ...]:
        return (self.box, *self.wings)


@dataclass(frozen=True)
class Trigger:
    """Something that can happen in a room, once its `needs` have.

    It happens on a d20 check against `dc`, on a percentage `chance`, or at once. It is then known by
    `sets` (or else its id); a monster's kind is known as `KIND-fallen` when the last of them is down.
    """

    id: Id
    label: Name
    rule: Line = ""
    when: Literal["asked", "entering", "ready"] = "asked"
    needs: Ids = ()
    sets: Id | None = None
    dc: Annotated[int, Interval(ge=1, le=HIGHEST_DC)] | None = None
    chance: Annotated[int, Interval(ge=1, le=100)] | None = None
    once: bool = False
    """A failure is final too."""
    read: Text = ""
    otherwise: Text = ""
    damage: Name = ""
    """Dice, dealt on a failure."""
    monster: Id | None = None
    count: Name = ""
    """Dice; one monster if empty."""
    loot: Ids = ()
    trap: Box | None = None

    @property
    def flag(self) -> str:
        return self.sets or self.id


@dataclass(frozen=True)
class Room:
    id: Id
    name: Name
    """The GM's name for it. Players get the name in `sight`."""
    sight: Sight
    secrets: Text = ""
    warning: Line = ""
    sealed_until: Id | None = None
    triggers: Annotated[tuple[Trigger, ...], MaxLen(MOST_TRIGGERS)] = ()
    souls: Haunts = ()
    leaves: Clues = ()
    death: Greetings | None = None
    gate: bool = False
    """Cerberus is here, and the GM may hand the table to him."""


@dataclass(frozen=True)
class Corridor:
    """Players see it once they have walked it from one room to another, or been in all that it `joins`.

    Those that share an edge are one passage. With no `joins`, it joins the rooms that open on that passage.
    """

    box: Box
    joins: Ids = ()
    floor: Storey = 0


@dataclass(frozen=True)
class Floor:
    """Its `image`, if it has one, is stretched over `width` by `height` squares from the map's corner."""

    name: Name = ""
    image: Name = ""
    width: Squares = 0
    height: Squares = 0


@dataclass(frozen=True)
class Monster:
    id: Id
    name: Name
    hp: Points
    line: Line = ""
    spirit: bool = False
    hp_per_level: Points = 0
    """`hp` is for a party of level 1. It has this many more for each level above, and fewer at level 0."""

    def hp_at(self, level: int) -> int:
        return min(max(self.hp + self.hp_per_level * (level - 1), min(self.hp, 1)), MOST_POINTS)


@dataclass(frozen=True)
class Loot:
    """`{coins}` in the name is the campaign's metal. Only `name` and `text` reach a player."""

    id: Id
    name: Name
    text: Line = ""
    talisman: bool = False
    days: Name = ""
    """Dice: how long `text` holds, after which it is `faded`."""
    faded: Line = ""
    spells: Lines = ()
    """It holds two different ones of these."""
    curses: Lines = ()
    """It is cursed, and these are suggestions."""


@dataclass(frozen=True)
class Tomb:
    id: Id
    title: Name
    about: Text = ""
    hook: Text = ""
    width: Squares = 40
    height: Squares = 30
    rooms: Annotated[tuple[Room, ...], MaxLen(MOST_ROOMS)] = ()
    corridors: Annotated[tuple[Corridor, ...], MaxLen(MOST_CORRIDORS)] = ()
    monsters: Annotated[tuple[Monster, ...], MaxLen(MOST_MONSTER_KINDS)] = ()
    loot: Annotated[tuple[Loot, ...], MaxLen(MOST_LOOT)] = ()
    goal: Id | None = None
    """The trigger that finishes the tomb."""
    floors: Annotated[tuple[Floor, ...], MaxLen(MOST_FLOORS)] = ()
    """A dungeon that lists none has one."""
    stranger: Stranger | None = None
    host_terms: bool = False
    """It is written for 5e, and a campaign in another game puts it into that game's terms."""

    @property
    def storeys(self) -> tuple[Floor, ...]:
        return self.floors or (Floor(""),)

    @property
    def triggers(self) -> tuple[Trigger, ...]:
        return tuple(trigger for room in self.rooms for trigger in room.triggers)
