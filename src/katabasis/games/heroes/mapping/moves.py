"""The GM's edits. A field that is None stays as it is, so two tabs that edit one room lose nothing."""

from dataclasses import dataclass

from katabasis.engine.moves import Move


@dataclass(frozen=True)
class NewDungeon(Move):
    title: str = "A new dungeon"
    image: str = ""
    width: int = 40
    height: int = 30


@dataclass(frozen=True)
class WriteDungeon(Move):
    dungeon: str
    title: str | None = None
    hook: str | None = None
    about: str | None = None


@dataclass(frozen=True)
class RemoveDungeon(Move):
    dungeon: str = ""


@dataclass(frozen=True)
class WriteFloor(Move):
    """The floor after the last is a new one."""

    dungeon: str
    floor: int = 0
    name: str | None = None
    image: str | None = None
    width: int | None = None
    height: int | None = None


@dataclass(frozen=True)
class DrawRoom(Move):
    """A new room, or with a `room`, a wing of that one."""

    dungeon: str
    floor: int = 0
    x: int | None = None
    y: int | None = None
    width: int = 4
    height: int = 4
    round: bool = False
    room: str = ""


@dataclass(frozen=True)
class PlaceRoom(Move):
    dungeon: str
    room: str = ""
    x: int | None = None
    y: int | None = None
    width: int | None = None
    height: int | None = None
    round: bool | None = None


@dataclass(frozen=True)
class DrawCorridor(Move):
    """From one square to another: east or west first, and then north or south."""

    dungeon: str
    floor: int = 0
    x: int | None = None
    y: int | None = None
    to_x: int | None = None
    to_y: int | None = None


@dataclass(frozen=True)
class PlaceCorridor(Move):
    dungeon: str
    corridor: int | None = None
    x: int | None = None
    y: int | None = None
    width: int | None = None
    height: int | None = None


@dataclass(frozen=True)
class DrawDoor(Move):
    """On one `side` of a square, in every room that has a wall there."""

    dungeon: str
    floor: int = 0
    x: int | None = None
    y: int | None = None
    side: str = "north"
    kind: str = "door"


@dataclass(frozen=True)
class DrawStairs(Move):
    """Stairs that are already on the square are changed."""

    dungeon: str
    floor: int = 0
    x: int | None = None
    y: int | None = None
    way: str | None = None
    to: str | None = None


@dataclass(frozen=True)
class WriteRoom(Move):
    dungeon: str
    room: str = ""
    name: str | None = None
    seen_as: str | None = None
    read: str | None = None
    secrets: str | None = None
    warning: str | None = None
    sealed_until: str | None = None


@dataclass(frozen=True)
class StockMonsters(Move):
    """They rise when the party enters. With no `hp`, they are the dungeon's monsters of that name."""

    dungeon: str
    room: str = ""
    name: str = ""
    count: str = "1"
    hp: int | None = None
    line: str = ""


@dataclass(frozen=True)
class StockLoot(Move):
    dungeon: str
    room: str = ""
    name: str = ""
    text: str = ""
    dc: int | None = None


@dataclass(frozen=True)
class WriteMonster(Move):
    dungeon: str
    kind: str = ""
    name: str | None = None
    hp: int | None = None
    line: str | None = None
    spirit: bool | None = None


@dataclass(frozen=True)
class WriteLoot(Move):
    dungeon: str
    loot: str = ""
    name: str | None = None
    text: str | None = None


@dataclass(frozen=True)
class WriteTrigger(Move):
    """With no `trigger`, a new one. `test` says whether the `target` is a DC or a chance."""

    dungeon: str
    room: str = ""
    trigger: str = ""
    label: str | None = None
    rule: str | None = None
    when: str | None = None
    needs: tuple[str, ...] | None = None
    test: str | None = None
    target: int | None = None
    once: bool | None = None
    read: str | None = None
    otherwise: str | None = None
    damage: str | None = None
    monster: str | None = None
    count: str | None = None
    loot: tuple[str, ...] | None = None
    goal: bool | None = None


@dataclass(frozen=True)
class Erase(Move):
    """`which` is an id, or a corridor's or floor's number. Stairs and wings are in the `room` given."""

    dungeon: str
    what: str = "room"
    which: str = ""
    room: str = ""


Edit = (
    NewDungeon
    | WriteDungeon
    | RemoveDungeon
    | WriteFloor
    | DrawRoom
    | PlaceRoom
    | DrawCorridor
    | PlaceCorridor
    | DrawDoor
    | DrawStairs
    | WriteRoom
    | StockMonsters
    | StockLoot
    | WriteMonster
    | WriteLoot
    | WriteTrigger
    | Erase
)
