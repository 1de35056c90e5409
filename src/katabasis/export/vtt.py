"""The tomb as a Universal VTT map."""

import json
from base64 import b64encode
from math import atan2

from katabasis.engine.library import Library
from katabasis.export.floorplan import Edge, Point, doors_of, players_plan, walls_of
from katabasis.export.tomb import in_use
from katabasis.export.typeset import Data, typeset
from katabasis.games.heroes.dungeon import Tomb

PIXELS_A_SQUARE = 100
LONGEST_SIDE = 4000


def tomb_map(library: Library) -> bytes:
    tomb = in_use(library, Tomb)
    pixels = min(PIXELS_A_SQUARE, LONGEST_SIDE // max(tomb.width, tomb.height))
    picture = typeset("battlemap", {"plan": players_plan(tomb), "pixels": pixels}, "png")
    document = {
        "format": 0.3,
        "resolution": {
            "map_origin": _point(0, 0),
            "map_size": _point(tomb.width, tomb.height),
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [[_point(*corner) for corner in line] for line in _lines(walls_of(tomb))],
        "objects_line_of_sight": [],
        "portals": [_portal(door) for door in doors_of(tomb)],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "lights": [],
        "image": b64encode(picture).decode(),
    }
    return json.dumps(document).encode()


def _lines(walls: list[Edge]) -> list[list[Point]]:
    """Walls joined end to end, until no line starts where another ends.

    Foundry's importer bridges such a pair with walls of no length: `GetWalls` in moo-man/FVTT-DD-Import.
    """
    lines: list[list[Point]] = []
    for wall in walls:
        line = list(wall)
        while other := next((one for one in lines if one[-1] == line[0] or one[0] == line[-1]), None):
            lines.remove(other)
            line = other + line[1:] if other[-1] == line[0] else line + other[1:]
        lines.append(line)
    return lines


def _point(x: float, y: float) -> Data:
    return {"x": x, "y": y}


def _portal(door: Edge) -> Data:
    (x1, y1), (x2, y2) = door
    return {
        "position": _point((x1 + x2) / 2, (y1 + y2) / 2),
        "bounds": [_point(x1, y1), _point(x2, y2)],
        "rotation": atan2(y2 - y1, x2 - x1),
        # Foundry's importer makes a window of an open one.
        "closed": True,
        "freestanding": False,
    }
