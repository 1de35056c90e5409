"""A tomb's walls, worked out from its rooms and corridors. Lengths are in squares."""

from collections.abc import Iterator

from katabasis.export.typeset import Data
from katabasis.games.heroes.dungeon import Box, Corridor, Tomb

Point = tuple[int, int]
Edge = tuple[Point, Point]


def doors_of(tomb: Tomb) -> dict[Edge, bool]:
    """Each door, and whether it is sealed."""
    doors: dict[Edge, bool] = {}
    for door in (door for room in tomb.rooms for door in room.sight.doors):
        start, end = sorted([(door.x1, door.y1), (door.x2, door.y2)])
        doors[start, end] = door.sealed or doors.get((start, end), False)
    return doors


def walls_of(tomb: Tomb) -> list[Edge]:
    """Straight runs of wall, which stop at doors, where corridors meet, and at the way in."""
    rooms = {edge for room in tomb.rooms for edge in _outline(room.sight.box)}
    passages: set[Edge] = set()
    for corridor in tomb.corridors:
        passages ^= set(_outline(corridor.box))
    ways_in = {edge for corridor in tomb.corridors for edge in _open_ends(corridor)}
    return _joined(((passages - ways_in) | rooms) - doors_of(tomb).keys())


def players_plan(tomb: Tomb) -> Data:
    """Only what can be seen by walking through: no names, numbers or traps."""
    return {
        "width": tomb.width,
        "height": tomb.height,
        "rooms": [room.sight.box for room in tomb.rooms],
        "corridors": [corridor.box for corridor in tomb.corridors],
        "fixtures": [fixture for room in tomb.rooms for fixture in room.sight.fixtures],
        "walls": walls_of(tomb),
        "doors": [{"ends": ends, "sealed": sealed} for ends, sealed in doors_of(tomb).items()],
    }


def _outline(box: Box) -> Iterator[Edge]:
    for x in range(box.x, box.x + box.width):
        yield from (((x, y), (x + 1, y)) for y in (box.y, box.y + box.height))
    for y in range(box.y, box.y + box.height):
        yield from (((x, y), (x, y + 1)) for x in (box.x, box.x + box.width))


def _open_ends(corridor: Corridor) -> list[Edge]:
    """A corridor that joins only one room leads outside."""
    box = corridor.box
    if len(corridor.joins) != 1:
        return []
    return [(a, b) for a, b in _outline(box) if (a[1] == b[1]) == (box.height > box.width)]


def _joined(edges: set[Edge]) -> list[Edge]:
    starts: dict[tuple[Point, bool], Point] = {}
    for start, end in sorted(edges):
        level = start[1] == end[1]
        starts[end, level] = starts.pop((start, level), start)
    return [(start, end) for (end, _), start in starts.items()]
