"""The shape of a room, in squares. A square is named by its north-west corner."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import pairwise, product
from math import cos, sin, tau

from katabasis.games.heroes.dungeon import Box, Door, Sight

Square = tuple[int, int]
Edge = tuple[Square, Square]
Spot = tuple[float, float]
Line = tuple[Spot, ...]

_STEPS_ROUND = 48


def squares_of(boxes: Iterable[Box]) -> frozenset[Square]:
    return frozenset(
        square
        for box in boxes
        for square in product(range(box.x, box.x + box.width), range(box.y, box.y + box.height))
    )


def squares(sight: Sight) -> frozenset[Square]:
    """Of a round room, those whose middles are in it."""
    disc = squares_of([sight.box] if sight.round else [])
    return squares_of(blocks(sight)) | {(x, y) for x, y in disc if _in_ellipse(sight.box, (x + 0.5, y + 0.5))}


def blocks(sight: Sight) -> tuple[Box, ...]:
    """The square-cornered part of a floor. A round room reaches out to each door in its box."""
    if not sight.round:
        return sight.boxes
    return (*sight.wings, *(_neck(sight.box, door) for door in sight.doors if door.is_on(sight.box)))


def edge_of(door: Door) -> Edge:
    start, end = (door.x1, door.y1), (door.x2, door.y2)
    return (start, end) if start <= end else (end, start)


def beside(edge: Edge) -> tuple[Square, Square]:
    """The squares west and east of an edge, or north and south."""
    (x, y), (x2, _) = edge
    return ((x - 1, y) if x == x2 else (x, y - 1)), (x, y)


def edge_between(one: Square, other: Square) -> Edge:
    x, y = max(one, other)
    return (x, y), ((x, y + 1) if one[1] == other[1] else (x + 1, y))


def is_in_wall(door: Door, sight: Sight) -> bool:
    return abs(door.x1 - door.x2) + abs(door.y1 - door.y2) == 1 and any(map(door.is_on, sight.boxes))


def holds(box: Box, square: Square) -> bool:
    return 0 <= square[0] - box.x < box.width and 0 <= square[1] - box.y < box.height


def covers(sight: Sight, x: float, y: float) -> bool:
    return any(holds(box, (int(x), int(y))) for box in sight.boxes)


def bounds(squares: Collection[Square]) -> Box:
    return box_round([Box(x, y, 1, 1) for x, y in squares])


def box_round(boxes: Collection[Box]) -> Box:
    west, north = min(one.x for one in boxes), min(one.y for one in boxes)
    east, south = max(one.x + one.width for one in boxes), max(one.y + one.height for one in boxes)
    return Box(west, north, east - west, south - north)


def edges_round(box: Box) -> Iterator[Edge]:
    for x in range(box.x, box.x + box.width):
        yield from (((x, y), (x + 1, y)) for y in (box.y, box.y + box.height))
    for y in range(box.y, box.y + box.height):
        yield from (((x, y), (x, y + 1)) for x in (box.x, box.x + box.width))


def rim(boxes: Iterable[Box]) -> set[Edge]:
    """The edges that have these boxes on one side only."""
    boxes = list(boxes)
    edges = {edge for box in boxes for edge in edges_round(box)}
    if len(boxes) == 1:
        return edges
    inside = squares_of(boxes)
    return {edge for edge in edges if not inside.issuperset(beside(edge))}


def joined(edges: Iterable[Edge]) -> list[Line]:
    """Straight runs."""
    starts: dict[tuple[Square, bool], Square] = {}
    for start, end in sorted(edges):
        level = start[1] == end[1]
        starts[end, level] = starts.pop((start, level), start)
    return [(start, end) for (end, _), start in starts.items()]


def outline(sight: Sight, gaps: Iterable[Edge] = ()) -> list[Line]:
    straight = rim(blocks(sight)).difference(gaps)
    if not sight.round:
        return joined(straight)
    box, others = sight.box, blocks(sight)
    turns = (tau * step / _STEPS_ROUND for step in range(_STEPS_ROUND + 1))
    ring = [
        (box.x + box.width * (1 + cos(turn)) / 2, box.y + box.height * (1 + sin(turn)) / 2) for turn in turns
    ]
    lines = _outside(ring, lambda spot: any(_touches(one, spot) for one in others))
    for edge in sorted(straight):
        lines += _outside(edge, lambda spot: _in_ellipse(box, spot))
    return lines


def _neck(box: Box, door: Door) -> Box:
    """From a door to the middle of its box."""
    (x, y), (x2, _) = edge_of(door)
    if x == x2:
        length = (box.width + 1) // 2
        return Box(x if x == box.x else x - length, y, length, 1)
    length = (box.height + 1) // 2
    return Box(x, y if y == box.y else y - length, 1, length)


def _in_ellipse(box: Box, spot: Spot) -> bool:
    east, south = (2 * (spot[0] - box.x) / box.width - 1), (2 * (spot[1] - box.y) / box.height - 1)
    return east**2 + south**2 < 1


def _touches(box: Box, spot: Spot) -> bool:
    return 0 <= round(spot[0] - box.x, 6) <= box.width and 0 <= round(spot[1] - box.y, 6) <= box.height


def _outside(spots: Iterable[Spot], inside: Callable[[Spot], bool]) -> list[Line]:
    """What is left of a line when its parts inside a shape are cut away."""
    lines: list[list[Spot]] = []
    for start, end in pairwise(spots):
        if inside(start) and inside(end):
            continue
        if inside(start):
            lines.append([_crossing(start, end, inside)])
        elif not lines:
            lines.append([start])
        lines[-1].append(_crossing(end, start, inside) if inside(end) else end)
    tidied = (tuple((round(x, 2), round(y, 2)) for x, y in line) for line in lines)
    return [line for line in tidied if len(set(line)) > 1]


def _crossing(within: Spot, without: Spot, inside: Callable[[Spot], bool]) -> Spot:
    for _ in range(12):
        middle = (within[0] + without[0]) / 2, (within[1] + without[1]) / 2
        within, without = (middle, without) if inside(middle) else (within, middle)
    return within
