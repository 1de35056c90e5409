"""The map that is drawn on, beside whatever is chosen on it."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import MOST_FLOORS
from katabasis.games.heroes.mapping.dungeons import next_dungeon
from katabasis.games.heroes.tomb.shelf import dungeon_called
from katabasis.web.controls import Control
from katabasis.web.games.heroes.mapping.board import board
from katabasis.web.games.heroes.mapping.desk import Desk, number_in
from katabasis.web.games.heroes.mapping.overview import corridor_key, monster_key, overview
from katabasis.web.games.heroes.mapping.room import room_key
from katabasis.web.games.heroes.mapping.trigger import trigger_key
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


class Storey(NamedTuple):
    name: str
    url: str
    open: bool


@dataclass(frozen=True)
class Editor(View):
    template = "heroes/mapping/page.html"
    title: str
    live: bool
    floors: tuple[Storey, ...]
    add_floor: Control | None
    new_floor_url: str
    list_url: str
    play_url: str


@dataclass(frozen=True)
class NoDungeon(View):
    template = "heroes/mapping/gone.html"
    list_url: str


@dataclass(frozen=True)
class NewDungeon(View):
    template = "heroes/mapping/new.html"
    create: Control
    editor_url: str


def new_dungeon(look: Look[Campaign]) -> NewDungeon | None:
    create = look.moves.one("new_dungeon")
    return NewDungeon(create, look.url(tab="mapping", dungeon=next_dungeon(look.known))) if create else None


def regions(look: Look[Campaign]) -> Regions:
    played = dungeon_called(look.known, look.args.get("dungeon", look.known.tomb.key.id))
    if not played or not look.moves.one("write_dungeon"):
        return {"tab": NoDungeon(look.url(tab="dungeons"))}
    tomb = played.key
    room, floors = played.layout.rooms.get(look.args.get("room", "")), len(tomb.storeys)
    desk = Desk(look, played, room.sight.floor if room else number_in(look, "floor", floors) or 0)
    key = (
        (trigger_key(desk, room) or room_key(desk, room)) if room else corridor_key(desk) or monster_key(desk)
    )
    editor = Editor(
        title=tomb.title,
        live=bool(played.shown),
        floors=tuple(Storey(desk.floor_name(n), desk.url(floor=n), n == desk.floor) for n in range(floors)),
        add_floor=desk.move("write_floor", floor=floors) if floors < MOST_FLOORS else None,
        new_floor_url=desk.url(floor=floors),
        list_url=look.url(tab="dungeons"),
        play_url=look.url(tab="tomb", dungeon=tomb.id),
    )
    return {"tab": editor, "mapping-board": board(desk), "mapping-key": key or overview(desk)}
