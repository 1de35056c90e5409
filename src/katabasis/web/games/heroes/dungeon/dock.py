"""The GM's next step from the room that they are looking at."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.web.controls import Control
from katabasis.web.games.heroes.dungeon.chambers import Chamber
from katabasis.web.look import Look
from katabasis.web.regions import View


class Exit(NamedTuple):
    number: int | None
    name: str
    url: str


@dataclass(frozen=True)
class Exits(View):
    template = "heroes/dungeon/exits.html"
    exits: tuple[Exit, ...]
    died_url: str


@dataclass(frozen=True)
class WayIn(View):
    template = "heroes/dungeon/way_in.html"
    sealed: bool
    enter: Control | None


def dock(look: Look[Campaign], chambers: list[Chamber], shown: Chamber) -> View:
    tomb = look.known.tomb
    if not shown.here:
        if tomb.is_sealed(tomb.room(shown.key)):
            return WayIn(True, look.moves.filled("enter_room", room=shown.key, break_in=True))
        return WayIn(False, look.moves.filled("enter_room", room=shown.key))
    near = {room for one in tomb.key.corridors if shown.key in one.joins for room in one.joins} - {shown.key}
    exits = tuple(
        Exit(one.number, one.name, look.url(tab="tomb", room=one.key)) for one in chambers if one.key in near
    )
    return Exits(exits, look.url(tab="death", died=1, back="tomb") if look.known.party else "")
