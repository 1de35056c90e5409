"""The secret doors and stairs of the room that the GM is looking at."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.web.controls import Control
from katabasis.web.games.heroes.dungeon.chambers import Chamber, room_url
from katabasis.web.look import Look
from katabasis.web.regions import View


class SecretDoor(NamedTuple):
    wall: str
    beyond: str
    found: bool
    mark: Control | None


class Flight(NamedTuple):
    way: str
    number: int | None
    name: str
    floor: str
    url: str
    follow: Control | None
    """None if the GM should look first, because the room is sealed or has a warning or a trap."""


@dataclass(frozen=True)
class Ways(View):
    template = "heroes/dungeon/ways.html"
    doors: tuple[SecretDoor, ...]
    flights: tuple[Flight, ...]


def ways(look: Look[Campaign], chambers: list[Chamber], shown: Chamber) -> Ways | None:
    tomb, rooms = look.known.tomb, {one.key: one for one in chambers}
    leading = tomb.layout.ways_from(shown.key)
    doors = tuple(
        SecretDoor(
            secret.wall,
            _beyond([rooms[way.to] for way in leading if name in way.secrets]),
            found := tomb.is_found(name),
            look.moves.filled("hide_door" if found else "find_door", door=name),
        )
        for name, secret in tomb.layout.secrets.items()
        if secret.room == shown.key
    )
    stairs = flights(look, chambers, shown)
    return Ways(doors, stairs) if doors or stairs else None


def _beyond(rooms: list[Chamber]) -> str:
    if len(rooms) < 2:
        return rooms[0].title if rooms else ""
    *others, last = (str(one.number) for one in rooms)
    return f"the passage to rooms {', '.join(others)} and {last}"


def flights(look: Look[Campaign], chambers: list[Chamber], shown: Chamber) -> tuple[Flight, ...]:
    """Stairs go both ways, even if only one end is drawn."""
    ends = {
        other.key: "up" if stairs.way == "down" else "down"
        for other in chambers
        for stairs in other.sight.stairs
        if stairs.to == shown.key
    }
    ends |= {stairs.to: stairs.way for stairs in shown.sight.stairs if stairs.to}
    return tuple(
        _flight(look, ends[one.key], one, shown.sight.floor)
        for one in chambers
        if one.key in ends and one is not shown
    )


def _flight(look: Look[Campaign], way: str, to: Chamber, floor: int) -> Flight:
    tomb = look.known.tomb
    room = tomb.room(to.key)
    trapped = any(one.trap and tomb.is_open(one) for one in room.triggers)
    wary = not to.entered and (tomb.is_sealed(room) or room.warning or trapped)
    follow = None if wary else look.moves.filled("enter_room", room=to.key, break_in=False)
    return Flight(
        way, to.number, to.name, "" if to.sight.floor == floor else to.floor, room_url(look, to.key), follow
    )
