"""Squares, boxes and walls."""

from collections.abc import Iterator
from itertools import groupby
from typing import TypeVar

from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.dungeon import MOST_SQUARES, Box, Door, Fixture, Sight, Stairs
from katabasis.games.heroes.tomb.geometry import Square, beside, bounds, covers, edge_between, edge_of

SIDES = "north", "east", "south", "west"

Placed = TypeVar("Placed", Box, Fixture, Stairs)


def on_the_map(box: Box) -> Box:
    if min(box.x, box.y) < 0 or max(box.x + box.width, box.y + box.height) > MOST_SQUARES:
        raise Refusal(
            "off_the_map", f"That would leave the map, which is at most {MOST_SQUARES} squares each way."
        )
    return box


def edge(x: int, y: int, side: str) -> Door:
    x, y = x + (side == "east"), y + (side == "south")
    return Door(x, y, x + 1, y) if side in ("north", "south") else Door(x, y, x, y + 1)


def is_wall(sight: Sight, door: Door) -> bool:
    """The room lies on just one side of it."""
    one, other = beside(edge_of(door))
    return covers(sight, *one) != covers(sight, *other)


def shifted(thing: Placed, east: int, south: int) -> Placed:
    return replace(thing, x=thing.x + east, y=thing.y + south)


def moved(sight: Sight, east: int, south: int) -> Sight:
    return replace(
        sight,
        box=shifted(sight.box, east, south),
        wings=tuple(on_the_map(shifted(one, east, south)) for one in sight.wings),
        fixtures=tuple(shifted(one, east, south) for one in sight.fixtures),
        stairs=tuple(shifted(one, east, south) for one in sight.stairs),
        doors=tuple(
            replace(one, x1=one.x1 + east, x2=one.x2 + east, y1=one.y1 + south, y2=one.y2 + south)
            for one in sight.doors
        ),
    )


def resized(sight: Sight, box: Box) -> Sight:
    """Doors stay in their walls, and stairs in the room."""
    new = replace(sight, box=box)
    doors = (one if is_wall(new, one) else _following(one, sight.box, box) for one in sight.doors)
    stairs = (one if covers(new, one.x, one.y) else _inside(one, box) for one in sight.stairs)
    return tidied(replace(new, doors=tuple(dict.fromkeys(doors)), stairs=tuple(dict.fromkeys(stairs))))


def tidied(sight: Sight) -> Sight:
    """Without what its shape no longer has a place for."""
    return replace(
        sight,
        doors=tuple(one for one in sight.doors if is_wall(sight, one)),
        stairs=tuple(one for one in sight.stairs if covers(sight, one.x, one.y)),
        fixtures=tuple(one for one in sight.fixtures if covers(sight, one.x, one.y)),
    )


def _inside(stairs: Stairs, box: Box) -> Stairs:
    return replace(stairs, x=_within(stairs.x, box.x, box.width), y=_within(stairs.y, box.y, box.height))


def _within(at: int, start: int, length: int) -> int:
    return min(max(at, start), start + length - 1)


def _following(door: Door, old: Box, new: Box) -> Door:
    if not door.is_on(old):
        return door
    if door.x1 == door.x2:
        x, y = new.x + new.width * (door.x1 != old.x), _within(min(door.y1, door.y2), new.y, new.height)
        return replace(door, x1=x, y1=y, x2=x, y2=y + 1)
    x, y = _within(min(door.x1, door.x2), new.x, new.width), new.y + new.height * (door.y1 != old.y)
    return replace(door, x1=x, y1=y, x2=x + 1, y2=y)


def path(start: Square, end: Square) -> list[Square]:
    """East or west first, and then north or south."""
    (x, y), (to_x, to_y) = start, end
    east, south = (1 if to_x >= x else -1), (1 if to_y >= y else -1)
    return [(at, y) for at in range(x, to_x, east)] + [(to_x, at) for at in range(y, to_y + south, south)]


def between(one: Square, other: Square) -> Door:
    start, end = edge_between(one, other)
    return Door(*start, *end)


def strips(squares: list[Square], taken: set[Square]) -> Iterator[Box]:
    """A `path` as straight boxes, without the squares that are `taken`."""
    for (gap, _), run in groupby(squares, lambda one: (one in taken, one[1] == squares[0][1])):
        if not gap:
            yield bounds(list(run))


def kind_of(door: Door) -> str:
    return "secret" if door.secret else "sealed" if door.sealed else "arch" if door.arch else "door"


def side_of(sight: Sight, door: Door) -> tuple[int, int, str]:
    """The square of the room that a door is on, and which side of it."""
    before, after = beside(edge_of(door))
    if covers(sight, *after) or min(before) < 0:
        return *after, "west" if door.x1 == door.x2 else "north"
    return *before, "east" if door.x1 == door.x2 else "south"
