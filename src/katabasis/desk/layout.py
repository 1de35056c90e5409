"""Where a story's scenes and the arrows between them go on the page."""

from functools import lru_cache
from typing import NamedTuple

import graphlay

from katabasis.engine.refusal import Refusal

WIDTH, HEIGHT = 132, 54
MOST_SCENES, MOST_ARROWS = 400, 1000
_MARGIN = 16
_MOST_WITH_CARE = 120
_OPTIONS = {
    "direction": "topbottom",
    "spacing": {"layer_gap": 30, "node_gap": 16, "dummy_gap": 12, "port_gap": 14, "isolated_gap": 20},
    "cycles": {"strategy": "follow_flow"},
    "limits": {"max_nodes": MOST_SCENES, "max_edges": MOST_ARROWS, "max_dummies": 6000},
}

Point = tuple[int, int]


class Layout(NamedTuple):
    size: Point
    corners: tuple[Point, ...]
    """The top left of each scene."""
    arrows: tuple[tuple[Point, ...], ...]


# Most typing changes no arrow.
@lru_cache(maxsize=32)
def laid_out(scenes: int, arrows: tuple[tuple[int, int], ...]) -> Layout:
    graph = graphlay.Graph()
    for number in range(scenes):
        graph.node(number, width=WIDTH, height=HEIGHT)
    for arrow in arrows:
        graph.edge(*arrow)
    effort = "fast" if len(arrows) > _MOST_WITH_CARE else "balanced"
    try:
        drawn = graphlay.layout(graph, options={**_OPTIONS, "effort": effort})
    except graphlay.GraphlayError:
        raise Refusal("too_large", "This story has too many ways between its scenes to be drawn.") from None
    least = drawn.bounds["min"]

    def point(at: dict[str, float], right: int = 0, down: int = 0) -> Point:
        return round(at["x"] - least["x"]) + _MARGIN + right, round(at["y"] - least["y"]) + _MARGIN + down

    return Layout(
        point(drawn.bounds["max"], _MARGIN, _MARGIN),
        tuple(point(node["center"], -WIDTH // 2, -HEIGHT // 2) for node in drawn.nodes),
        tuple(tuple(map(point, edge["points"])) for edge in drawn.edges),
    )
