"""The map beside the GM's key to a room, or beside what the players saw there."""

from dataclasses import dataclass, replace

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.tomb.shelf import dungeon_called, turned_to
from katabasis.web.controls import Control, Moves
from katabasis.web.games.heroes.dungeon.chambers import Chamber, chamber_shown, chambers_known
from katabasis.web.games.heroes.dungeon.dock import dock
from katabasis.web.games.heroes.dungeon.plan import plan_regions
from katabasis.web.games.heroes.dungeon.room import room_regions
from katabasis.web.games.heroes.dungeon.ways import ways
from katabasis.web.games.heroes.item_lists import loose_items
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class NoMap(View):
    template = "heroes/dungeon/no_map.html"


@dataclass(frozen=True)
class Delve(View):
    template = "heroes/dungeon/tab.html"
    room: str
    title: str
    purified: bool
    shelf_url: str


@dataclass(frozen=True)
class Unmapped(View):
    template = "heroes/dungeon/unmapped.html"
    title: str
    edit_url: str
    shelf_url: str


@dataclass(frozen=True)
class AnotherDungeon(View):
    template = "heroes/dungeon/another_dungeon.html"
    enter: Control
    url: str


@dataclass(frozen=True)
class Elsewhere(View):
    template = "heroes/dungeon/elsewhere.html"
    enter: Control | None
    url: str


@dataclass(frozen=True)
class SeenRoom(View):
    template = "heroes/dungeon/seen_room.html"
    name: str
    here: bool
    entered: bool
    read: str
    heard: tuple[str, ...]
    back_url: str


def regions(look: Look[Campaign]) -> Regions:
    known = look.known
    other = dungeon_called(known, look.args.get("dungeon", "")) if look.seat == GM else None
    if other is None or other is known.tomb:
        return _regions(look)
    # A shelved dungeon is drawn as if it were in play, with no move open.
    there = turned_to(known, other.shelf)
    looking = replace(look, known=there, moves=Moves(look.game, there, GM, [], rolling=False))
    enter = look.moves.filled("enter_dungeon", dungeon=other.key.id)
    return {**_regions(looking), "tab-dock": Elsewhere(enter, look.url(tab="tomb"))}


def _regions(look: Look[Campaign]) -> Regions:
    tomb, chambers, gm = look.known.tomb, chambers_known(look), look.seat == GM
    shelf_url = look.url(tab="dungeons") if gm else ""
    if not chambers:
        edit_url = look.url(tab="mapping", dungeon=tomb.key.id)
        return {"tab": Unmapped(tomb.key.title, edit_url, shelf_url) if gm else NoMap()}
    shown = chamber_shown(look, chambers)
    chart = {
        "tab": Delve(shown.key, tomb.key.title or tomb.title, tomb.purified, shelf_url),
        **plan_regions(look, chambers, shown),
    }
    if not gm:
        return {**chart, "room": _seen_room(look, shown), **loose_items(look)}
    enter = look.moves.one("enter_dungeon")
    return {
        **chart,
        "another-dungeon": AnotherDungeon(enter, look.url(tab="tomb")) if enter else None,
        **room_regions(look, shown),
        "ways": ways(look, chambers, shown),
        "tab-dock": dock(look, chambers, shown),
    }


def _seen_room(look: Look[Campaign], chamber: Chamber) -> SeenRoom:
    tomb = look.known.tomb
    return SeenRoom(
        name=chamber.name,
        here=chamber.here,
        entered=chamber.entered,
        read=chamber.sight.read,
        heard=tomb.heard if chamber.here else (),
        back_url="" if chamber.here or tomb.place is None else look.url(tab="tomb"),
    )
