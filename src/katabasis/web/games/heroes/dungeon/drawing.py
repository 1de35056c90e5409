"""Rooms and corridors in the units that they are drawn in. Play and the editor both draw with these."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from katabasis.engine.frozen import replace
from katabasis.games.heroes.dungeon import Box, Door, Fixture, Sight, Tomb
from katabasis.games.heroes.tomb.geometry import Line, beside, blocks, edge_of, holds, joined, outline, rim
from katabasis.games.heroes.tomb.layout import layout_of
from katabasis.web.games.heroes.plates import Plate

# Browsers will not draw very small type, so a square cannot be one unit.
UNITS_PER_SQUARE = 40
SMALLEST_MAP = (13, 8)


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
    turn: int
    """Degrees clockwise from north to the way out."""
    kind: str


class Shape(NamedTuple):
    """Two SVG paths."""

    floor: str
    walls: str


class Figure(NamedTuple):
    """One room."""

    shape: Shape
    furniture: tuple[Furniture, ...]
    doors: tuple[Doorway, ...]
    stairs: tuple[tuple[Point, str], ...]


class Badge(NamedTuple):
    number: int
    at: Point


class Sketch(NamedTuple):
    key: str
    label: str
    url: str
    chosen: bool
    figure: Figure
    badge: Badge


@dataclass(frozen=True)
class Drawing:
    frame: Area
    image: str
    image_area: Area
    passages: Shape
    rooms: tuple[Sketch, ...]


def draft(tomb: Tomb, floor: int, url_of: Callable[[str], str], chosen: str = "", image: str = "") -> Drawing:
    """A whole floor, secrets and all."""
    doors, storey = layout_of(tomb).doors, tomb.storeys[floor]
    rooms = [(n, room) for n, room in enumerate(tomb.rooms, 1) if room.sight.floor == floor]
    corridors = [one.box for one in tomb.corridors if one.floor == floor]
    whole = Box(0, 0, storey.width, storey.height)
    boxes = [box for _, room in rooms for box in room.sight.boxes] + corridors + ([whole] if image else [])
    sketches = (
        Sketch(
            room.id,
            f"{n}. {room.name}",
            url_of(room.id),
            room.id == chosen,
            figure(replace(room.sight, doors=doors[room.id])),
            badge(n, room.sight),
        )
        for n, room in rooms
    )
    return Drawing(
        frame(boxes), image, area(whole), shape(corridors, joined(rim(corridors))), tuple(sketches)
    )


def figure(sight: Sight) -> Figure:
    floor = _boxes(blocks(sight))
    if sight.round:
        x, y, width, height = area(sight.box)
        arc = f"a{width / 2:g} {height / 2:g} 0 0 1"
        floor += f"M{x:g} {y + height / 2:g}{arc} {width:g} 0{arc} {-width:g} 0z"
    return Figure(
        Shape(
            floor,
            _lines(outline(sight, (edge_of(one) for one in sight.doors if one.arch and not one.secret))),
        ),
        tuple(Furniture(one.kind, area(one), one.width < one.height) for one in sight.fixtures),
        tuple(doorway(one, sight.boxes) for one in sight.doors),
        tuple((point(one.x, one.y), one.way) for one in sight.stairs),
    )


def shape(boxes: Iterable[Box], walls: Iterable[Line]) -> Shape:
    return Shape(_boxes(boxes), _lines(walls))


def doorway(door: Door, out_of: Iterable[Box]) -> Doorway:
    kind = "secret" if door.secret else "shut" if door.sealed else "arch" if door.arch else ""
    south_or_east = beside(edge_of(door))[1]
    turn = (0 if any(holds(box, south_or_east) for box in out_of) else 180) - 90 * (door.x1 == door.x2)
    return Doorway(point((door.x1 + door.x2) / 2, (door.y1 + door.y2) / 2), turn, kind)


def badge(number: int, sight: Sight) -> Badge:
    """On the room's north-west shoulder."""
    box, inset = sight.box, 0.15 if sight.round else 0
    return Badge(number, point(box.x + box.width * inset, box.y + box.height * inset))


def point(x: float, y: float) -> Point:
    return Point(*_units(x, y))


def area(box: Box | Fixture | Plate) -> Area:
    return Area(*_units(box.x, box.y, box.width, box.height))


def frame(boxes: Sequence[Box | Plate]) -> Area:
    """Only as large as what is drawn, so that it does not hint at what is still to find."""
    boxes = boxes or [Box(0, 0, *SMALLEST_MAP)]
    left, right = min(box.x for box in boxes), max(box.x + box.width for box in boxes)
    top, bottom = min(box.y for box in boxes), max(box.y + box.height for box in boxes)
    # Numbers stay legible on a large map, so they need a wider margin.
    margin = max(1.4, min(max(right - left, bottom - top) / 16, 3))
    width = max(right - left + margin + 0.2, SMALLEST_MAP[0])
    height = max(bottom - top + margin, SMALLEST_MAP[1])
    return Area(*_units((left + right - width) / 2, (top + bottom - height) / 2, width, height))


def _units(*squares: float) -> list[float]:
    return [round(length * UNITS_PER_SQUARE) for length in squares]


def _boxes(boxes: Iterable[Box]) -> str:
    return "".join(f"M{x} {y}h{width}v{height}h-{width}z" for x, y, width, height in map(area, boxes))


def _lines(lines: Iterable[Line]) -> str:
    return "".join("M" + " ".join(str(unit) for spot in line for unit in point(*spot)) for line in lines)
