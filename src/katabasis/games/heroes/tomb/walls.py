"""The walls and doors of a whole floor, for paper and for virtual tabletops."""

from katabasis.engine.frozen import replace
from katabasis.games.heroes.dungeon import Corridor, Door, Tomb
from katabasis.games.heroes.tomb.geometry import (
    Edge,
    Line,
    blocks,
    edge_of,
    edges_round,
    joined,
    outline,
    rim,
)
from katabasis.games.heroes.tomb.layout import layout_of


def as_seen(tomb: Tomb) -> Tomb:
    """With wall in place of its secret doors, and stairs that do not say where they go."""
    doors = layout_of(tomb).doors
    rooms = (
        replace(
            room,
            sight=replace(
                room.sight,
                doors=tuple(door for door in doors[room.id] if not door.secret),
                stairs=tuple(replace(one, to=None) for one in room.sight.stairs),
            ),
        )
        for room in tomb.rooms
    )
    return replace(tomb, rooms=tuple(rooms))


def doors_on(tomb: Tomb, floor: int) -> list[Door]:
    """Each once, however many rooms it is in."""
    doors: dict[Edge, Door] = {}
    in_rooms = layout_of(tomb).doors
    for door in (door for room in tomb.rooms if room.sight.floor == floor for door in in_rooms[room.id]):
        start, end = edge = edge_of(door)
        sealed = door.sealed or (edge in doors and doors[edge].sealed)
        doors[edge] = Door(*start, *end, sealed, door.secret, door.arch)
    return list(doors.values())


def walls_on(tomb: Tomb, floor: int) -> list[Line]:
    """They stop at doors, where corridors meet, and at the way in."""
    doors = layout_of(tomb).doors
    sights = [replace(one.sight, doors=doors[one.id]) for one in tomb.rooms if one.sight.floor == floor]
    corridors = [one for one in tomb.corridors if one.floor == floor]
    gaps = set(map(edge_of, doors_on(tomb, floor)))
    straight = rim(one.box for one in corridors).difference(*map(_open_ends, corridors))
    straight = straight.union(*(rim(blocks(one)) for one in sights if not one.round))
    return joined(straight - gaps) + [line for one in sights if one.round for line in outline(one, gaps)]


def _open_ends(corridor: Corridor) -> list[Edge]:
    """A corridor that joins only one room leads outside."""
    box = corridor.box
    if len(corridor.joins) != 1:
        return []
    return [(a, b) for a, b in edges_round(box) if (a[1] == b[1]) == (box.height > box.width)]
