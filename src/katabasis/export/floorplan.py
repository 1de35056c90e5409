"""One floor of a dungeon, as the Typst maps take it. Lengths are in squares."""

from math import ceil
from typing import Any

from katabasis.content.images import data_url
from katabasis.engine.frozen import replace
from katabasis.export.dungeon import Dungeon
from katabasis.games.heroes.dungeon import Box, Corridor, Tomb
from katabasis.games.heroes.tomb.geometry import blocks, box_round, edge_of
from katabasis.games.heroes.tomb.layout import layout_of
from katabasis.games.heroes.tomb.walls import as_seen, doors_on, walls_on


def plan_of(dungeon: Dungeon, floor: int) -> dict[str, Any]:
    """Its shapes and its picture: no names, numbers or traps."""
    tomb, storey = dungeon.key, dungeon.key.storeys[floor]
    doors, image = layout_of(tomb).doors, dungeon.images.get(storey.image)
    sights = [replace(one.sight, doors=doors[one.id]) for one in tomb.rooms if one.sight.floor == floor]
    corridors = [one.box for one in tomb.corridors if one.floor == floor]
    return {
        "width": tomb.width,
        "height": tomb.height,
        "areas": corridors + [box for sight in sights for box in blocks(sight)],
        "discs": [sight.box for sight in sights if sight.round],
        "fixtures": [fixture for sight in sights for fixture in sight.fixtures],
        "stairs": [{"x": one.x, "y": one.y, "way": one.way} for sight in sights for one in sight.stairs],
        "walls": walls_on(tomb, floor),
        "doors": [
            {"ends": edge_of(door), "sealed": door.sealed, "secret": door.secret}
            for door in doors_on(tomb, floor)
            if door.secret or not door.arch
        ],
        "picture": image and {"url": data_url(image.data), "area": Box(0, 0, storey.width, storey.height)},
    }


def for_players(tomb: Tomb) -> Tomb:
    """Its secret doors are wall, and no recess in a corridor points to one."""
    recesses = {
        mouth.corridor
        for passage in layout_of(tomb).passages
        for mouth in passage.mouths
        if _is_one_square(tomb.corridors[mouth.corridor])
        and len(passage.neighbours[mouth.corridor]) <= 1
        and all(one.door.secret for one in passage.mouths if one.corridor == mouth.corridor)
    }
    corridors = tuple(one for number, one in enumerate(tomb.corridors) if number not in recesses)
    return replace(as_seen(tomb), corridors=corridors)


def _is_one_square(corridor: Corridor) -> bool:
    return corridor.box.width == corridor.box.height == 1


def frames_of(plan: dict[str, Any], widest: int, tallest: int) -> list[Box]:
    """What is drawn, with a square to spare, in as few equal parts as are within this size."""
    drawn = plan["areas"] + plan["discs"]
    spared = [Box(one.x - 1, one.y - 1, one.width + 2, one.height + 2) for one in drawn]
    if not (boxes := spared + ([plan["picture"]["area"]] if plan["picture"] else [])):
        return []
    whole = box_round(boxes)
    across, down = ceil(whole.width / widest), ceil(whole.height / tallest)
    width, height = ceil(whole.width / across), ceil(whole.height / down)
    return [
        Box(whole.x + x * width, whole.y + y * height, width, height)
        for y in range(down)
        for x in range(across)
    ]
