"""Rooms and corridors from bare walls. A room is enclosed floor at least two squares wide."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import product

from katabasis.engine.frozen import replace
from katabasis.export.importing import words
from katabasis.export.importing.squares import around, boxes_over, patches
from katabasis.games.heroes.dungeon import (
    MOST_CORRIDORS,
    MOST_DOORS,
    MOST_ROOMS,
    MOST_WINGS,
    Corridor,
    Door,
    Room,
    Sight,
)
from katabasis.games.heroes.tomb.geometry import Edge, Square, bounds, edge_between, is_in_wall, squares

# The ring of squares round the map is wide enough to be a room: the outside.
_MARGIN = 2

Patch = set[Square]


@dataclass(frozen=True)
class Walls:
    width: int
    height: int
    solid: Collection[Edge]
    doors: Collection[Edge]
    openings: Collection[Edge]
    """Windows, and doors that stand open."""

    def is_portal(self, edge: Edge) -> bool:
        return edge in self.doors or edge in self.openings

    def is_clear(self, one: Square, other: Square) -> bool:
        edge = edge_between(one, other)
        return edge not in self.solid and not self.is_portal(edge)

    def steps(self, square: Square) -> Iterator[Square]:
        """Through doors too."""
        for one in around(square):
            if (edge := edge_between(square, one)) not in self.solid or self.is_portal(edge):
                yield one


def spaces_in(walls: Walls) -> tuple[tuple[Room, ...], tuple[Corridor, ...]]:
    """Nothing, if there are more than a dungeon may hold."""
    grid = set(product(range(-_MARGIN, walls.width + _MARGIN), range(-_MARGIN, walls.height + _MARGIN)))
    wide = _wide_patches(walls, grid)
    rooms = [one for one in wide if all(0 <= x < walls.width and 0 <= y < walls.height for x, y in one)]
    room_at = {square: number for number, one in enumerate(rooms) for square in one}
    narrow = {(x, y) for x, y in grid.difference(*wide) if 0 <= x < walls.width and 0 <= y < walls.height}
    halls = set[Square]()
    for patch in patches(narrow, walls.steps):
        ways = [(square, one) for square in patch for one in walls.steps(square) if one not in patch]
        met = {room_at.get(one) for _, one in ways}
        if len(met) == 1 and None not in met and all(walls.is_clear(*way) for way in ways):
            rooms[room_at[ways[0][1]]] |= patch
        elif met - {None}:
            halls |= patch
    lived_in = _lived_in(walls, rooms, halls)
    rooms, halls = [one for one in rooms if one <= lived_in], halls & lived_in
    corridors = tuple(Corridor(box) for box in boxes_over(halls))
    if len(rooms) > MOST_ROOMS or len(corridors) > MOST_CORRIDORS:
        return (), ()
    return tuple(_room(number, one, walls) for number, one in enumerate(rooms, 1)), corridors


def _wide_patches(walls: Walls, grid: Patch) -> list[Patch]:
    """The floor over which something two squares by two could slide."""

    def four(x: int, y: int) -> tuple[Square, ...]:
        return (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)

    def fits(corners: tuple[Square, ...]) -> bool:
        return corners[2] in grid and all(walls.is_clear(corners[n - 1], corners[n]) for n in range(4))

    found, taken = [], set[Square]()
    for patch in patches({one for one in grid if fits(four(*one))}, around):
        if floor := {square for one in patch for square in four(*one)} - taken:
            found.append(floor)
            taken |= floor
    return found


def _lived_in(walls: Walls, rooms: list[Patch], halls: Patch) -> Patch:
    """Walls also close round solid rock. That has no door, and is an odd shape or is hemmed in by floor."""
    groups = patches(halls.union(*rooms), walls.steps)
    group_at = {square: number for number, one in enumerate(groups) for square in one}
    with_doors = {
        number
        for square, number in group_at.items()
        if any(walls.is_portal(edge_between(square, one)) for one in around(square))
    }

    def is_hemmed_in(floor: Patch) -> bool:
        beyond = [group_at.get(one) for square in floor for one in around(square) if one not in floor]
        return 2 * sum(one in with_doors for one in beyond) > len(beyond)

    odd = {group_at[min(one)] for one in rooms if not _is_regular(one) or is_hemmed_in(one)}
    rock = odd - with_doors if with_doors else set()
    return {square for square, number in group_at.items() if number not in rock}


def _is_regular(floor: Patch) -> bool:
    """A rectangle or a disc, but for an alcove or two."""
    core = {(x, y) for x, y in floor if sum(one in floor for one in around((x, y))) > 1} or floor
    return any(core == squares(Sight(box=bounds(core), round=shape)) for shape in (False, True))


def _room(number: int, floor: Patch, walls: Walls) -> Room:
    box, *wings = boxes_over(floor)
    disc = Sight(box=bounds(floor), round=True)
    sight = disc if wings and squares(disc) == floor else Sight(box=box, wings=tuple(wings[:MOST_WINGS]))
    ways = _ways_out(floor, walls)
    doors = [door for door in ways if is_in_wall(door, sight)][:MOST_DOORS]
    # The picture shows the room, and only its size is certain.
    whole = replace(sight, box=disc.box)
    size = f"{'about ' * bool(sight.wings)}{words.size_of(whole)}"
    name = words.shape_of(whole)
    sight = replace(sight, name=name, read=f"{name}, {size}.", doors=tuple(doors))
    return Room(f"room-{number}", name.removeprefix("A ").capitalize(), sight)


def _ways_out(floor: Patch, walls: Walls) -> list[Door]:
    edges = sorted(edge_between(at, one) for at in floor for one in walls.steps(at) if one not in floor)
    return [Door(*start, *end, arch=(start, end) not in walls.doors) for start, end in edges]
