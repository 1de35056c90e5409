"""The map beside the GM's key to a room, or beside what the players saw there."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.web.games.heroes.dungeon.chambers import Chamber, chamber_shown, chambers_known
from katabasis.web.games.heroes.dungeon.dock import dock
from katabasis.web.games.heroes.dungeon.plan import plan
from katabasis.web.games.heroes.dungeon.room import room_regions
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


@dataclass(frozen=True)
class SeenRoom(View):
    template = "heroes/dungeon/seen_room.html"
    name: str
    here: bool
    read: str
    heard: tuple[str, ...]
    back_url: str


def regions(look: Look[Campaign]) -> Regions:
    tomb, chambers = look.known.tomb, chambers_known(look)
    if not chambers:
        return {"tab": NoMap()}
    shown = chamber_shown(look, chambers)
    chart = {
        "tab": Delve(shown.key, tomb.key.title or tomb.title, tomb.purified),
        "plan": plan(look, chambers, shown),
    }
    if look.seat == GM:
        return {**chart, **room_regions(look, shown), "tab-dock": dock(look, chambers, shown)}
    return {**chart, "room": _seen_room(look, shown), **loose_items(look)}


def _seen_room(look: Look[Campaign], chamber: Chamber) -> SeenRoom:
    tomb = look.known.tomb
    return SeenRoom(
        name=chamber.name,
        here=chamber.here,
        read=chamber.sight.read,
        heard=tomb.heard if chamber.here else (),
        back_url="" if chamber.here or tomb.place is None else look.url(tab="tomb"),
    )
