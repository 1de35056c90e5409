"""The map as one seat may see it, in the units that it is drawn in."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.dungeon import FEET_PER_SQUARE, Box, Door, Fixture, Sight
from katabasis.web.games.heroes.dungeon.chambers import Chamber
from katabasis.web.look import Look
from katabasis.web.regions import View

# Browsers will not draw very small type, so a square cannot be one unit.
UNITS_PER_SQUARE = 40
SMALLEST_MAP = (13, 8)
PARTY_RADIUS = 0.6


class Point(NamedTuple):
    x: float
    y: float


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Furniture(NamedTuple):
    kind: str
    area: Area
    upright: bool


class Doorway(NamedTuple):
    middle: Point
    upright: bool
    shut: bool


@dataclass(frozen=True)
class Floor:
    key: str
    number: int | None
    label: str
    url: str
    light: str
    shown: bool
    area: Area
    furniture: tuple[Furniture, ...]
    doors: tuple[Doorway, ...]


@dataclass(frozen=True)
class Plan(View):
    template = "heroes/dungeon/plan.html"
    frame: Area
    passages: tuple[tuple[str, Area], ...]
    """Each with its light."""
    floors: tuple[Floor, ...]
    traps: tuple[Point, ...]
    party: Point | None
    feet: int
    shows_all: bool


def plan(look: Look[Campaign], chambers: list[Chamber], shown: Chamber) -> Plan:
    tomb = look.known.tomb
    walked = list(dict.fromkeys(box for seen in tomb.seen for box in seen.corridors))
    unwalked = [one.box for one in tomb.key.corridors if one.box not in walked]
    traps = [one.trap for one in tomb.key.triggers if one.trap and not tomb.is_spent(one)]
    return Plan(
        frame=_frame([one.sight.box for one in chambers] + walked + unwalked),
        passages=tuple(("lit" if box in walked else "dark", _area(box)) for box in unwalked + walked),
        floors=tuple(_floor(one, look.url(tab="tomb", room=one.key), one is shown) for one in chambers),
        traps=tuple(_letter_spot(box) for box in traps),
        party=next((_clear_spot(one.sight) for one in chambers if one.here), None),
        feet=FEET_PER_SQUARE,
        shows_all=look.seat == GM,
    )


def _floor(chamber: Chamber, url: str, shown: bool) -> Floor:
    sight = chamber.sight
    standing = ", where the party is" if chamber.here else "" if chamber.entered else ", not entered"
    return Floor(
        key=chamber.key,
        number=chamber.number,
        label=chamber.title + standing,
        url=url,
        light="lit" if chamber.entered else "dark",
        shown=shown,
        area=_area(sight.box),
        furniture=tuple(Furniture(one.kind, _area(one), one.width < one.height) for one in sight.fixtures),
        doors=tuple(map(_doorway, sight.doors)),
    )


def _doorway(door: Door) -> Doorway:
    middle = Point(*_units((door.x1 + door.x2) / 2, (door.y1 + door.y2) / 2))
    return Doorway(middle, door.x1 == door.x2, door.sealed)


def _units(*squares: float) -> list[float]:
    return [round(length * UNITS_PER_SQUARE, 1) for length in squares]


def _area(box: Box | Fixture) -> Area:
    return Area(*_units(box.x, box.y, box.width, box.height))


def _frame(boxes: list[Box]) -> Area:
    """Only as large as what is drawn, so that it does not hint at what is still to find."""
    left, right = min(box.x for box in boxes), max(box.x + box.width for box in boxes)
    top, bottom = min(box.y for box in boxes), max(box.y + box.height for box in boxes)
    width, height = max(right - left + 1.6, SMALLEST_MAP[0]), max(bottom - top + 1.4, SMALLEST_MAP[1])
    return Area(*_units((left + right - width) / 2, (top + bottom - height) / 2, width, height))


def _letter_spot(box: Box) -> Point:
    return Point(*_units(box.x + box.width / 2 - 0.1, box.y + box.height / 2 + 0.26))


def _clear_spot(sight: Sight) -> Point:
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
    return Point(*_units(*next(clear, (x, y))))
