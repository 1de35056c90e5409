"""The tomb's map as one seat may see it, and the room that they are looking at."""

from collections.abc import Mapping
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.dungeon import FEET_PER_SQUARE, Box, Sight
from katabasis.games.heroes.tomb.rooms import sight_now
from katabasis.games.heroes.tomb.state import TombState
from katabasis.games.heroes.tomb.text import outcome_of

SMALLEST_MAP = (13, 8)
PARTY_RADIUS = 0.6


class Chamber(NamedTuple):
    """`key` names it in the address: a room's id for the GM, and its place for a player."""

    key: str
    name: str
    sight: Sight
    entered: bool
    here: bool


class Frame(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def tomb_context(known: Campaign, seat: str, args: Mapping[str, str]) -> dict[str, Any]:
    tomb = known.tomb
    chambers = _all_rooms(tomb) if seat == GM else _found_rooms(tomb)
    if not chambers:
        return {"chambers": ()}
    here = next((one for one in chambers if one.here), None)
    shown = next((one for one in chambers if one.key == args.get("room")), here or chambers[0])
    walked = list(dict.fromkeys(box for seen in tomb.seen for box in seen.corridors))
    unwalked = [one.box for one in tomb.key.corridors if one.box not in walked]
    near = {room for one in tomb.key.corridors if shown.key in one.joins for room in one.joins}
    return {
        "chambers": chambers,
        "chamber": shown,
        "neighbours": near - {shown.key},
        "walked": walked,
        "unwalked": unwalked,
        "frame": _frame([one.sight.box for one in chambers] + walked + unwalked),
        "party_spot": _clear_spot(here.sight) if here else None,
        "feet": FEET_PER_SQUARE,
        "outcome_of": partial(outcome_of, known),
    }


def _all_rooms(tomb: TombState) -> list[Chamber]:
    return [
        Chamber(room.id, room.name, sight_now(tomb, room), room.id in tomb.opened, room.id == tomb.here)
        for room in tomb.key.rooms
    ]


def _found_rooms(tomb: TombState) -> list[Chamber]:
    return [
        Chamber(str(one.place), one.sight.name, one.sight, True, one.place == tomb.place) for one in tomb.seen
    ]


def _frame(boxes: list[Box]) -> Frame:
    """Only as large as what is drawn, so that it does not hint at what is still to find."""
    left, right = min(box.x for box in boxes), max(box.x + box.width for box in boxes)
    top, bottom = min(box.y for box in boxes), max(box.y + box.height for box in boxes)
    width, height = max(right - left + 1.6, SMALLEST_MAP[0]), max(bottom - top + 1.4, SMALLEST_MAP[1])
    return Frame((left + right - width) / 2, (top + bottom - height) / 2, width, height)


def _clear_spot(sight: Sight) -> tuple[float, float]:
    """The place nearest the middle of a room that has no furniture."""
    x, y = sight.box.x + sight.box.width / 2, sight.box.y + sight.box.height / 2
    steps = sorted(product((0, -0.6, 0.6, -1.2, 1.2), repeat=2), key=lambda step: abs(step[0]) + abs(step[1]))
    clear = (
        (x + east, y + south)
        for east, south in steps
        if all(
            abs(one.x + one.width / 2 - x - east) > one.width / 2 + PARTY_RADIUS
            or abs(one.y + one.height / 2 - y - south) > one.height / 2 + PARTY_RADIUS
            for one in sight.fixtures
        )
    )
    return next(clear, (x, y))
