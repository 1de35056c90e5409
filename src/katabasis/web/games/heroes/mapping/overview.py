"""Beside the map when no room is chosen."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.dungeon import Box, Floor, Monster
from katabasis.games.heroes.mapping.events import Cover
from katabasis.web.controls import Control
from katabasis.web.games.heroes.mapping.desk import Desk, number_in
from katabasis.web.regions import View


class Entry(NamedTuple):
    mark: str
    name: str
    url: str
    note: str


@dataclass(frozen=True)
class Overview(View):
    template = "heroes/mapping/overview.html"
    cover: Cover
    rooms: tuple[Entry, ...]
    monsters: tuple[Entry, ...]
    floor: Floor
    floor_name: str
    floor_number: int
    size: tuple[int, int]
    write: Control
    write_floor: Control
    draw_room: Control
    draw_corridor: Control
    erase_floor: Control | None
    remove: Control | None
    list_url: str


@dataclass(frozen=True)
class CorridorKey(View):
    template = "heroes/mapping/corridor.html"
    number: int
    box: Box
    place: Control
    erase: Control
    back_url: str


@dataclass(frozen=True)
class MonsterKey(View):
    template = "heroes/mapping/monster.html"
    monster: Monster
    write: Control
    erase: Control | None
    back_url: str


def overview(desk: Desk) -> Overview:
    tomb, number = desk.tomb, desk.floor
    floor, last = tomb.storeys[number], 0 < number == len(tomb.storeys) - 1
    return Overview(
        cover=Cover(tomb.title, tomb.about, tomb.hook),
        rooms=tuple(
            Entry(str(n), room.name, desk.url(room=room.id), "" if room.sight.read else "not written")
            for n, room in enumerate(tomb.rooms, 1)
            if room.sight.floor == number
        ),
        monsters=tuple(Entry("", one.name, desk.url(kind=one.id), f"{one.hp} hp") for one in tomb.monsters),
        floor=floor,
        floor_name=desk.floor_name(number),
        floor_number=number,
        size=(floor.width or tomb.width or 1, floor.height or tomb.height or 1),
        write=desk.move("write_dungeon"),
        write_floor=desk.move("write_floor", floor=number),
        draw_room=desk.move("draw_room", floor=number),
        draw_corridor=desk.move("draw_corridor", floor=number),
        erase_floor=desk.move("erase", what="floor", which=str(number)) if last else None,
        remove=desk.look.moves.filled("remove_dungeon", dungeon=tomb.id),
        list_url=desk.look.url(tab="dungeons"),
    )


def corridor_key(desk: Desk) -> CorridorKey | None:
    number = number_in(desk.look, "corridor", len(desk.tomb.corridors))
    if number is None:
        return None
    return CorridorKey(
        number=number,
        box=desk.tomb.corridors[number].box,
        place=desk.move("place_corridor", corridor=number),
        erase=desk.move("erase", what="corridor", which=str(number)),
        back_url=desk.url(),
    )


def monster_key(desk: Desk) -> MonsterKey | None:
    monster = next((one for one in desk.tomb.monsters if one.id == desk.look.args.get("kind")), None)
    if not monster:
        return None
    used = any(one.monster == monster.id for one in desk.tomb.triggers)
    erase = None if used else desk.move("erase", what="monster", which=monster.id)
    return MonsterKey(monster, desk.move("write_monster", kind=monster.id), erase, desk.url())
