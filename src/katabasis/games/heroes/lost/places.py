"""Where in a dungeon each lost soul has got to. Only the GM can know."""

import re
from typing import NamedTuple

from katabasis.engine.events import LONGEST_TEXT
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.clock import DAY, date, span
from katabasis.games.heroes.dungeon import Room, Tomb
from katabasis.games.heroes.lost.haunts import Haunt
from katabasis.games.heroes.lost.souls import loss_of, owner_of
from katabasis.games.heroes.lost.state import LostSoul

AT_LARGE = ("sought", "met", "willing")


class Spot(NamedTuple):
    """It has no `haunt` if the GM put it in a room that says nothing of its kind."""

    room: Room
    haunt: Haunt | None


def spot_of(known: Campaign, tomb: Tomb, lost: LostSoul) -> Spot | None:
    placed = known.death.search.placed.get(lost.id)
    if placed and placed.dungeon != tomb.id:
        is_there = any(one.key.id == placed.dungeon for one in (known.tomb, *known.shelved))
        return None if is_there else _climbed(known, lost, tomb.rooms)
    if placed and (room := next((one for one in tomb.rooms if one.id == placed.room), None)):
        return _climbed(known, lost, (room,)) or Spot(room, None)
    return _climbed(known, lost, tomb.rooms)


def _climbed(known: Campaign, lost: LostSoul, rooms: tuple[Room, ...]) -> Spot | None:
    """The highest place that it has had time to reach, or else the lowest there is."""
    days = (known.now - loss_of(known, lost).left_at) // DAY
    places = [(haunt, room) for room in rooms for haunt in room.souls if haunt.soul == lost.soul]
    if not places:
        return None
    haunt, room = min(places, key=lambda one: (one[0].after_days > days, abs(days - one[0].after_days)))
    return Spot(room, haunt)


def has_hired(known: Campaign, tomb: Tomb) -> bool:
    search = known.death.search
    return any(
        placed.dungeon == tomb.id and soul in search.souls and not search.souls[soul].who
        for soul, placed in search.placed.items()
    )


def when(known: Campaign, moment: int) -> str:
    return (
        f"on {date(moment).lower()}"
        if moment >= 0
        else f"{span((known.now - moment) // DAY * DAY or DAY)} ago"
    )


def filled(known: Campaign, words: str, name: str, at: int | None, where: str, times: str = "") -> str:
    blanks = {
        "name": name,
        "when": "some time ago" if at is None else when(known, at),
        "ago": "a while" if at is None else span(max(known.now - at, 0)),
        "where": where or "somewhere up there",
        "times": times,
    }

    def fill(found: re.Match[str]) -> str:
        said = blanks.get(found[1], found[0])
        begins = found[1] != "name" and re.search(r"(^|[.!?] )“?$", words[: found.start()])
        return said[:1].upper() + said[1:] if begins else said

    return re.sub(r"\{(\w+)\}", fill, words)[:LONGEST_TEXT]


def said_of(known: Campaign, lost: LostSoul, words: str) -> str:
    loss = loss_of(known, lost)
    return filled(known, words, owner_of(known, lost), loss.left_at, loss.where)
