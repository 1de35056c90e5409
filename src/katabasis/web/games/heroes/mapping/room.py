"""One room, being written."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.engine.blanks import Choices
from katabasis.games.heroes.dungeon import UNNAMED, Door, Room, Stairs, Trigger
from katabasis.games.heroes.mapping.shapes import kind_of, side_of
from katabasis.web.controls import Control
from katabasis.web.games.heroes.mapping.desk import Desk
from katabasis.web.regions import View

_WHEN = {"asked": "when you say", "entering": "when they enter", "ready": "as soon as it can"}


class Content(NamedTuple):
    kind: str
    label: str
    summary: str
    url: str
    erase: Control


class Doorway(NamedTuple):
    key: str
    where: str
    kind: str
    change: Control


class Flight(NamedTuple):
    stairs: Stairs
    change: Control
    erase: Control


@dataclass(frozen=True)
class RoomKey(View):
    template = "heroes/mapping/room.html"
    room: Room
    number: int
    seen_as: str
    seen: bool
    contents: tuple[Content, ...]
    kinds: tuple[tuple[str, int], ...]
    happenings: Choices
    doors: tuple[Doorway, ...]
    flights: tuple[Flight, ...]
    destinations: Choices
    wings: tuple[Control, ...]
    write: Control
    stock_monsters: Control
    stock_loot: Control
    place: Control
    draw_door: Control
    draw_stairs: Control
    draw_wing: Control
    erase: Control
    new_trigger_url: str
    back_url: str
    next_url: str


def room_key(desk: Desk, room: Room) -> RoomKey:
    rooms, sight, here = desk.tomb.rooms, room.sight, {"floor": room.sight.floor}
    number = next(n for n, one in enumerate(rooms, 1) if one is room)
    return RoomKey(
        room=room,
        number=number,
        seen_as="" if sight.name == UNNAMED else sight.name,
        seen=room.id in desk.played.shown,
        contents=tuple(_content(desk, room, one) for one in room.triggers),
        kinds=tuple({one.name: one.hp for one in desk.tomb.monsters}.items()),
        happenings=desk.happenings(),
        doors=tuple(_doorway(desk, room, one) for one in desk.played.layout.doors[room.id]),
        flights=tuple(
            Flight(
                one,
                desk.move("draw_stairs", x=one.x, y=one.y, **here),
                desk.move("erase", what="stairs", which=str(n), room=room.id),
            )
            for n, one in enumerate(sight.stairs)
        ),
        destinations=_destinations(desk, room) if sight.stairs else (),
        wings=tuple(
            desk.move("erase", what="wing", which=str(n), room=room.id) for n in range(len(sight.wings))
        ),
        write=desk.move("write_room", room=room.id),
        stock_monsters=desk.move("stock_monsters", room=room.id),
        stock_loot=desk.move("stock_loot", room=room.id),
        place=desk.move("place_room", room=room.id),
        draw_door=desk.move("draw_door", **here),
        draw_stairs=desk.move("draw_stairs", **here),
        draw_wing=desk.move("draw_room", room=room.id, **here),
        erase=desk.move("erase", what="room", which=room.id),
        new_trigger_url=desk.url(room=room.id, trigger=""),
        back_url=desk.url(),
        next_url=desk.url(room=rooms[number].id) if number < len(rooms) else "",
    )


def _content(desk: Desk, room: Room, trigger: Trigger) -> Content:
    words, loot = [], {one.id: one.name for one in desk.tomb.loot}
    if trigger.monster:
        monster = desk.played.monster(trigger.monster)
        words.append(f"{trigger.count or 1} × {monster.name}, {monster.hp} hp")
    words += [loot[key] for key in trigger.loot if loot[key] != trigger.label]
    words += [f"DC {trigger.dc}"] if trigger.dc else [f"{trigger.chance}% chance"] if trigger.chance else []
    words += [f"{trigger.damage} damage"] if trigger.damage else []
    summary = " · ".join([*words, _WHEN[trigger.when]]).replace("{coins}", desk.look.known.settings.coins)
    return Content(
        kind="monster" if trigger.monster else "loot" if trigger.loot else "trigger",
        label=trigger.label,
        summary=summary,
        url=desk.url(room=room.id, trigger=trigger.id),
        erase=desk.move("erase", what="trigger", which=trigger.id),
    )


def _doorway(desk: Desk, room: Room, door: Door) -> Doorway:
    x, y, side = side_of(room.sight, door)
    where = f"{side.title()} wall, " + (f"row {y}" if side in ("east", "west") else f"column {x}")
    change = desk.move("draw_door", floor=room.sight.floor, x=x, y=y, side=side)
    return Doorway(f"{x}-{y}-{side}", where, kind_of(door), change)


def _destinations(desk: Desk, room: Room) -> Choices:
    """Other floors come first."""
    several, numbered = len(desk.tomb.storeys) > 1, enumerate(desk.tomb.rooms, 1)
    return tuple(
        (one.id, f"{n}. {one.name}" + (f" ({desk.floor_name(one.sight.floor)})" if several else ""))
        for n, one in sorted(numbered, key=lambda pair: pair[1].sight.floor == room.sight.floor)
    )
