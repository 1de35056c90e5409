"""Dungeons in other programs' formats, written for these tests."""

import json
from base64 import b64encode
from io import BytesIO

from PIL import Image

STORY = "The abbot never left: he is the thing in the cistern."
NOTES = ("A loose flagstone hides a silver bell.", "The abbot, asleep under the water.")


def one_page(title="The Drowned Abbey", **changed):
    """Digits are door types. The hall H has a secret closet C, and T lies past a secret door in a corridor.

       3
      HHHHH   RRRRR
    C6HHHHH1.0RRRRR
      HHHHH   RRRRR
        2       8
        .6.1T
        7
        E
    """
    rects = [
        (-1, 1, 5, 3), (-5, 1, 3, 3), (9, 0, 5, 5), (5, 2, 3, 1), (1, 5, 1, 1), (3, 5, 1, 1),
        (5, 5, 3, 2), (0, 7, 3, 4),
    ]  # fmt: skip
    doors = [
        (0, 0, 0, 1, 3), (-2, 2, -1, 0, 6), (4, 2, 1, 0, 1), (8, 2, 1, 0, 0), (11, 5, 0, 1, 8),
        (1, 4, 0, 1, 2), (2, 5, 1, 0, 6), (4, 5, 1, 0, 1), (1, 6, 0, 1, 7),
    ]  # fmt: skip
    file = _written(title, rects, doors) | {
        "story": STORY,
        "notes": [
            {"text": NOTES[0], "ref": "1", "pos": {"x": 1.5, "y": 2.5}},
            {"text": NOTES[1], "ref": "2", "pos": {"x": 1.5, "y": 9}},
        ],
        "columns": [{"x": x, "y": y} for x in (0, 3) for y in (2, 3)],
        "water": [{"x": x, "y": y} for x in range(3) for y in range(7, 11)],
    }
    file["rects"][2]["rotunda"] = file["rects"][7]["ending"] = True
    return json.dumps(file | changed).encode()


def warren(title="The Warren", across=8, down=5):
    """Rows of rooms, each joined to the next by a door, a corridor and a door: 157 rects by default."""
    rects, doors = [], [(0, 0, 1, 0, 3)]
    for column in range(across):
        for row in range(down):
            x, y = 1 + 7 * column, 6 * row - 1
            rects.append((x, y, 3, 3))
            if column:
                rects.append((x - 3, y + 1, 2, 1))
                doors += [(x - 4, y + 1, 1, 0, 1), (x - 1, y + 1, 1, 0, 6 if column == across - 1 else 0)]
            elif row:
                rects.append((x + 1, y - 2, 1, 1))
                doors += [(x + 1, y - 3, 0, 1, 1), (x + 1, y - 1, 0, 1, 9)]
    return json.dumps(_written(title, rects, doors)).encode()


def _written(title, rects, doors):
    return {
        "version": "1.2.4b",
        "title": title,
        "rects": [dict(zip("xywh", one, strict=True)) for one in rects + [(*one[:2], 1, 1) for one in doors]],
        "doors": [{"x": x, "y": y, "dir": {"x": e, "y": s}, "type": kind} for x, y, e, s, kind in doors],
    }


def picture(width=120, height=80):
    out = BytesIO()
    Image.linear_gradient("L").resize((width, height)).convert("RGB").save(out, "PNG")
    return out.getvalue()


def universal(origin=(0, 0), **changed):
    """An inn of 12 by 8 squares: a taproom, and through a door an L-shaped kitchen. Walls run under doors."""

    def line(*corners):
        return [{"x": x + origin[0], "y": y + origin[1]} for x, y in corners]

    file = {
        "format": 0.3,
        "resolution": {
            "map_origin": line((0, 0))[0],
            "map_size": {"x": 12, "y": 8},
            "pixels_per_grid": 10,
        },
        "line_of_sight": [
            line((1, 1), (11, 1), (11, 4), (8.1, 4), (7.9, 7), (1, 7), (1, 1)),
            line((5, 1), (5, 3)),
            line((5, 4), (5, 7)),
        ],
        "portals": [{"bounds": line(*ends), "closed": True} for ends in (((5, 3), (5, 4)), ((2, 7), (3, 7)))],
        "image": b64encode(picture()).decode(),
    }
    return json.dumps(file | changed).encode()
