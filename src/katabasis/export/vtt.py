"""A floor of a dungeon as a Universal VTT map. Secret doors are wall, in the picture and to tokens."""

import json
from base64 import b64encode
from math import atan2

from katabasis.export.dungeon import Dungeon
from katabasis.export.floorplan import for_players, plan_of
from katabasis.export.typeset import Data, typeset
from katabasis.games.heroes.tomb.geometry import Edge, Line, Spot
from katabasis.games.heroes.tomb.part import FIRST_DUNGEON

PIXELS_A_SQUARE = 100
LONGEST_SIDE = 4000


def tomb_map(dungeon: Dungeon, floor: int = 0) -> bytes:
    tomb = dungeon.key
    plan = plan_of(Dungeon(for_players(tomb), dungeon.images), floor)
    width, height = max(tomb.width, 1), max(tomb.height, 1)
    pixels = min(PIXELS_A_SQUARE, LONGEST_SIDE // max(width, height))
    if image := dungeon.images.get(tomb.storeys[floor].image):
        pixels = max(min(pixels, image.width // tomb.storeys[floor].width), 1)
    painted = {"plan": plan | {"width": width, "height": height}, "pixels": pixels}
    picture = typeset("battlemap", painted | {"swamp": tomb.id.startswith(FIRST_DUNGEON)}, "png")
    document = {
        "format": 0.3,
        "resolution": {
            "map_origin": _point(0, 0),
            "map_size": _point(width, height),
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [[_point(*corner) for corner in line] for line in _lines(plan["walls"])],
        "objects_line_of_sight": [],
        "portals": [_portal(door["ends"]) for door in plan["doors"]],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "lights": [],
        "image": b64encode(picture).decode(),
    }
    return json.dumps(document).encode()


def _lines(walls: list[Line]) -> list[list[Spot]]:
    """Walls joined end to end, until no line starts where another ends.

    Foundry's importer bridges such a pair with walls of no length: `GetWalls` in moo-man/FVTT-DD-Import.
    """
    lines: list[list[Spot]] = []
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
