"""A Universal VTT map as a tomb: its picture is the floor, and its walls give the rooms."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil, dist
from typing import Annotated

from pydantic import BaseModel, Field

from katabasis.content.images import read_base64
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.export.dungeon import Dungeon
from katabasis.export.importing import words
from katabasis.export.importing.one_page_file import Spot
from katabasis.export.importing.spaces import Walls, spaces_in
from katabasis.games.heroes.dungeon import MOST_SQUARES, Floor, Tomb
from katabasis.games.heroes.tomb.geometry import Edge

MOST_SQUARES_OF_WALL = 100_000
# Off the very middle, so that no wall drawn on a half or a diagonal passes exactly through it.
_MIDDLE_X, _MIDDLE_Y = 0.50013, 0.50029

Point = tuple[float, float]


class Resolution(BaseModel):
    map_origin: Spot = Spot(x=0, y=0)
    map_size: Spot


class Portal(BaseModel):
    bounds: Annotated[list[Spot], Field(min_length=2, max_length=2)]
    closed: bool = True


class UniversalMap(BaseModel):
    resolution: Resolution
    line_of_sight: list[list[Spot]] = []
    portals: list[Portal] = []
    image: str | None = None


def universal_map(file: UniversalMap, file_stem: str) -> Dungeon:
    origin, size = file.resolution.map_origin, file.resolution.map_size
    width, height = ceil(size.x), ceil(size.y)
    if min(width, height) < 1:
        raise Malformed("has a map_size of nothing")
    if max(width, height) > MOST_SQUARES:
        raise Refusal("too_large", f"is {width} by {height} squares, and a map may be {MOST_SQUARES} a side")
    try:
        image = read_base64(file.image.rpartition(",")[2]) if file.image else None
    except Refusal as refusal:
        raise Refusal(refusal.code, f"has a picture that cannot be used. {refusal.reason}") from None

    def strokes(lines: Iterable[list[Spot]]) -> list[tuple[Point, Point]]:
        """A picture is stretched over whole squares, and its walls with it."""
        east, south = width / max(size.x, 1), height / max(size.y, 1)
        moved = ([((one.x - origin.x) * east, (one.y - origin.y) * south) for one in line] for line in lines)
        return [stroke for line in moved for stroke in pairwise(line)]

    walls = strokes(file.line_of_sight)
    doors, openings = (strokes(one.bounds for one in file.portals if one.closed == shut) for shut in (1, 0))
    if sum(1 + dist(*stroke) for stroke in (*walls, *doors, *openings)) > MOST_SQUARES_OF_WALL:
        raise Refusal("too_large", f"has more than {MOST_SQUARES_OF_WALL:,} squares of wall")
    rooms, corridors = spaces_in(Walls(width, height, *(set(_cut(one)) for one in (walls, doors, openings))))
    if not (rooms or image):
        raise Malformed("has no picture, and no walls that close round a room")
    title = words.title_of("", file_stem)
    found = "Its rooms were worked out from its walls: check them under Edit."
    tomb = Tomb(
        id=words.id_of(title),
        title=title,
        about=found if rooms else "No rooms could be told from its walls: mark them under Edit.",
        width=width,
        height=height,
        rooms=rooms,
        corridors=corridors,
        floors=(Floor("Map", image.id, width, height),) if image else (),
    )
    return Dungeon(tomb, {image.id: image} if image else {})


def _cut(strokes: Iterable[tuple[Point, Point]]) -> Iterator[Edge]:
    """The grid's edges that stand for these strokes: wherever one parts the middles of two squares."""
    for (x1, y1), (x2, y2) in strokes:
        for y in range(ceil(min(y1, y2) - _MIDDLE_Y), ceil(max(y1, y2) - _MIDDLE_Y)):
            x = ceil(x1 + (x2 - x1) * (y + _MIDDLE_Y - y1) / (y2 - y1) - _MIDDLE_X)
            yield (x, y), (x, y + 1)
        for x in range(ceil(min(x1, x2) - _MIDDLE_X), ceil(max(x1, x2) - _MIDDLE_X)):
            y = ceil(y1 + (y2 - y1) * (x + _MIDDLE_X - x1) / (x2 - x1) - _MIDDLE_Y)
            yield (x, y), (x + 1, y)
