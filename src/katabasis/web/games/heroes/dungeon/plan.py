"""One floor of the map as one seat may see it. Each room is a region, so a step resends a room or two."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.dungeon import FEET_PER_SQUARE, Box, Fixture, Sight
from katabasis.games.heroes.tomb.events import RoomSeen
from katabasis.games.heroes.tomb.geometry import holds
from katabasis.games.heroes.tomb.state import TombState
from katabasis.games.heroes.tomb.walked import false_walls
from katabasis.web.games.heroes.dungeon import drawing
from katabasis.web.games.heroes.dungeon.chambers import Chamber, room_url
from katabasis.web.games.heroes.dungeon.corridors import corridor_regions
from katabasis.web.games.heroes.dungeon.drawing import Area, Badge, Doorway, Figure, Point, point
from katabasis.web.games.heroes.plates import known_floor, whole_floor
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

PARTY_RADIUS = 0.6


class Storey(NamedTuple):
    name: str
    url: str
    open: bool
    party: bool


@dataclass(frozen=True)
class Storeys(View):
    template = "heroes/dungeon/storeys.html"
    storeys: tuple[Storey, ...]


@dataclass(frozen=True)
class Plan(View):
    template = "heroes/dungeon/plan.html"
    frame: Area
    picture: tuple[str, Area] | None
    rooms: tuple[str, ...]
    badges: tuple[Badge, ...]
    feet: int
    shows_all: bool


@dataclass(frozen=True)
class PlanRoom(View):
    """It holds what it is drawn from, since comparing that is cheaper than tracing the walls."""

    template = "heroes/dungeon/chamber.html"
    key: str
    label: str
    url: str
    light: str
    shown: bool
    sight: Sight

    @property
    def figure(self) -> Figure:
        return drawing.figure(self.sight)


class FalseWall(NamedTuple):
    at: Doorway
    hides: str
    url: str


@dataclass(frozen=True)
class Marks(View):
    template = "heroes/dungeon/marks.html"
    focus: Point
    badge: Badge | None
    traps: tuple[Point, ...]
    party: Point | None
    false_walls: tuple[FalseWall, ...]


def plan_regions(look: Look[Campaign], chambers: list[Chamber], shown: Chamber) -> Regions:
    tomb, floor, gm = look.known.tomb, shown.sight.floor, look.seat == GM
    level = [one for one in chambers if one.sight.floor == floor]
    seen = [one for one in tomb.mapped if _floor_of(tomb, one, gm) == floor]
    walked = [box for one in seen for box in one.corridors]
    keyed = tuple(one.box for one in tomb.key.corridors if one.floor == floor)
    rooms = {f"chamber-{one.key}": _room(look, one, one is shown) for one in level}
    table = look.card.id
    plate = whole_floor(table, tomb.key.storeys[floor]) if gm else known_floor(table, look.known, tomb, floor)
    boxes = [*(box for one in level for box in one.sight.boxes), *(keyed if gm else walked)]
    plan = Plan(
        frame=drawing.frame([*boxes, plate] if gm and plate else boxes),
        picture=(plate.url, drawing.area(plate)) if plate else None,
        rooms=tuple(rooms),
        badges=tuple(drawing.badge(one.number, one.sight) for one in level if one.number),
        feet=FEET_PER_SQUARE,
        shows_all=gm,
    )
    return {
        "storeys": _storeys(look, chambers, floor),
        "plan": plan,
        **corridor_regions(keyed, seen),
        **rooms,
        "plan-marks": _marks(look, level, shown),
    }


def _floor_of(tomb: TombState, seen: RoomSeen, gm: bool) -> int | None:
    if not gm:
        return seen.sight.floor
    return tomb.floor_of(seen.place) if tomb.opened[seen.place] else None


def _storeys(look: Look[Campaign], chambers: list[Chamber], floor: int) -> Storeys | None:
    """Each leads to the party's room if it is there, or else to its first."""
    landings: dict[int, Chamber] = {}
    for one in chambers:
        if one.here or one.sight.floor not in landings:
            landings[one.sight.floor] = one
    storeys = tuple(
        Storey(
            one.floor or f"Floor {n + 1}", room_url(look, None if one.here else one.key), n == floor, one.here
        )
        for n, one in sorted(landings.items())
    )
    return Storeys(storeys) if len(storeys) > 1 else None


def _room(look: Look[Campaign], chamber: Chamber, shown: bool) -> PlanRoom:
    standing = ", where the party is" if chamber.here else "" if chamber.entered else ", not entered"
    light = "lit" if chamber.entered else "lit glimpsed" if chamber.mapped else "dark"
    return PlanRoom(
        chamber.key, chamber.title + standing, room_url(look, chamber.key), light, shown, chamber.sight
    )


def _marks(look: Look[Campaign], level: list[Chamber], shown: Chamber) -> Marks:
    tomb, box = look.known.tomb, shown.sight.box
    triggers = (
        one for room in tomb.key.rooms if room.sight.floor == shown.sight.floor for one in room.triggers
    )
    return Marks(
        focus=point(box.x + box.width / 2, box.y + box.height / 2),
        badge=drawing.badge(shown.number, shown.sight) if shown.number else None,
        traps=tuple(_letter_spot(one.trap) for one in triggers if one.trap and not tomb.is_spent(one)),
        party=next((_clear_spot(one.sight) for one in level if one.here), None),
        false_walls=tuple(
            FalseWall(drawing.doorway(door, ()), tomb.room(room).name, room_url(look, room))
            for door, room in false_walls(tomb, shown.sight.floor)
        ),
    )


def _letter_spot(box: Box) -> Point:
    return point(box.x + box.width / 2 - 0.1, box.y + box.height / 2 + 0.26)


def _clear_spot(sight: Sight) -> Point:
    """The place nearest the middle of a room that has no furniture or stairs."""
    x, y = sight.box.x + sight.box.width / 2, sight.box.y + sight.box.height / 2
    things: list[Fixture | Box] = [*sight.fixtures, *(Box(one.x, one.y, 1, 1) for one in sight.stairs)]
    steps = sorted(product((0, -0.6, 0.6, -1.2, 1.2), repeat=2), key=lambda step: abs(step[0]) + abs(step[1]))
    clear = (
        (x + east, y + south)
        for east, south in steps
        if holds(sight.box, (int(x + east), int(y + south)))
        and all(
            abs(one.x + one.width / 2 - x - east) > one.width / 2 + PARTY_RADIUS
            or abs(one.y + one.height / 2 - y - south) > one.height / 2 + PARTY_RADIUS
            for one in things
        )
    )
    return point(*next(clear, (x, y)))
