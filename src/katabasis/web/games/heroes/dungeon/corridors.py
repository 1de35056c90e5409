"""The corridors of one floor. Those walked are drawn a few to a region, in the order walked."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from katabasis.games.heroes.dungeon import Box
from katabasis.games.heroes.tomb.events import RoomSeen
from katabasis.games.heroes.tomb.geometry import Line, edges_round, joined, rim
from katabasis.web.games.heroes.dungeon import drawing
from katabasis.web.games.heroes.dungeon.drawing import Doorway, Shape
from katabasis.web.regions import Regions, View

BOXES_A_STRETCH = 10


@dataclass(frozen=True)
class Stretch(View):
    template = "heroes/dungeon/stretch.html"
    light: str
    shape: Shape


@dataclass(frozen=True)
class Walked(View):
    template = "heroes/dungeon/walked.html"
    stretches: tuple[str, ...]
    onward: tuple[Doorway, ...]


def corridor_regions(keyed: tuple[Box, ...], seen: Sequence[RoomSeen]) -> Regions:
    latest_first = dict.fromkeys(box for one in reversed(seen) for box in reversed(one.corridors))
    walked = _stretches(tuple(reversed(latest_first)), BOXES_A_STRETCH)
    stretches = {f"stretch-{n}": Stretch("lit", shape) for n, shape in enumerate(walked)}
    onward = tuple(drawing.doorway(door, one.corridors) for one in seen for door in one.onward)
    return {
        "plan-corridors": Stretch("dark", *_stretches(keyed, len(keyed))) if keyed else None,
        "plan-walked": Walked(tuple(stretches), onward),
        **stretches,
    }


@lru_cache(maxsize=64)
def _stretches(boxes: tuple[Box, ...], size: int) -> tuple[Shape, ...]:
    walls = rim(boxes)

    def walls_of(some: Sequence[Box]) -> list[Line]:
        return joined(walls.intersection(edge for box in some for edge in edges_round(box)))

    parts = (boxes[start : start + size] for start in range(0, len(boxes), size))
    return tuple(drawing.shape(part, walls_of(part)) for part in parts)
