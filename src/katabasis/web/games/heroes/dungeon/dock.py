"""The GM's next step from the room that they are looking at."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.web.controls import Control
from katabasis.web.games.heroes.dungeon.chambers import Chamber, room_url
from katabasis.web.games.heroes.dungeon.ways import Flight, flights
from katabasis.web.look import Look
from katabasis.web.regions import View


class Exit(NamedTuple):
    number: int | None
    name: str
    url: str
    secret: bool


@dataclass(frozen=True)
class Exits(View):
    template = "heroes/dungeon/exits.html"
    exits: tuple[Exit, ...]
    flights: tuple[Flight, ...]
    party_url: str
    died_url: str


@dataclass(frozen=True)
class WayIn(View):
    template = "heroes/dungeon/way_in.html"
    sealed: bool
    enter: Control | None
    find: Control | None


def dock(look: Look[Campaign], chambers: list[Chamber], shown: Chamber) -> View:
    tomb = look.known.tomb
    ways = tomb.layout.ways_from(tomb.here) if tomb.here else []
    hidden = {way.to: [door for door in way.secrets if not tomb.is_found(door)] for way in ways}
    if not shown.here:
        sealed, doors = tomb.is_sealed(tomb.room(shown.key)), hidden.get(shown.key)
        find = look.moves.filled("find_door", door=doors[0]) if doors and not shown.entered else None
        return WayIn(sealed, look.moves.filled("enter_room", room=shown.key, break_in=sealed), find)
    exits = tuple(
        Exit(one.number, one.name, room_url(look, one.key), bool(hidden[one.key]))
        for one in chambers
        if one.key in hidden
    )
    died_url = look.url(tab="death", died=1, back="tomb") if look.known.party else ""
    return Exits(exits, flights(look, chambers, shown), look.url(tab="tomb"), died_url)
