"""One floor: its picture, and the shapes that the page's script needs to tell what a finger is on."""

from dataclasses import astuple, dataclass

from pydantic_core import to_json

from katabasis.games.heroes.dungeon import MOST_SQUARES
from katabasis.games.heroes.mapping.draft import next_room
from katabasis.games.heroes.mapping.shapes import kind_of
from katabasis.games.heroes.tomb.geometry import edge_of
from katabasis.web.games.heroes.dungeon.drawing import UNITS_PER_SQUARE, Drawing, draft
from katabasis.web.games.heroes.mapping.desk import Desk
from katabasis.web.images import image_url
from katabasis.web.regions import View

_DRAWN = "draw_room", "place_room", "draw_corridor", "place_corridor", "draw_door", "draw_stairs", "erase"


@dataclass(frozen=True)
class Board(View):
    template = "heroes/mapping/board.html"
    drawing: Drawing
    unit: int
    extent: int
    shapes: str
    """As JSON."""


def board(desk: Desk) -> Board:
    tomb, floor = desk.tomb, desk.tomb.storeys[desk.floor]
    image = image_url(desk.look.card.id, floor.image) if floor.image else ""
    rooms = [
        {
            "id": room.id,
            "name": room.name,
            "written": bool(room.sight.read or room.secrets or room.triggers),
            "boxes": [astuple(box) for box in room.sight.boxes],
            "doors": [(*edge_of(door), kind_of(door)) for door in room.sight.doors],
            "stairs": [(one.x, one.y) for one in room.sight.stairs],
        }
        for room in tomb.rooms
        if room.sight.floor == desk.floor
    ]
    shapes = {
        "dungeon": tomb.id,
        "floor": desk.floor,
        "unit": UNITS_PER_SQUARE,
        "most": MOST_SQUARES,
        "sheet": (0, 0, tomb.width, tomb.height),
        "picture": (0, 0, floor.width, floor.height) if image else None,
        "rooms": rooms,
        "corridors": [
            {"number": n, "boxes": [astuple(one.box)]}
            for n, one in enumerate(tomb.corridors)
            if one.floor == desk.floor
        ],
        "nextRoom": next_room(tomb),
        "moves": {verb: desk.move(verb).offer.wire() for verb in _DRAWN},
    }
    return Board(
        drawing=draft(tomb, desk.floor, lambda room: "", image=image),
        unit=UNITS_PER_SQUARE,
        extent=MOST_SQUARES * UNITS_PER_SQUARE,
        shapes=to_json(shapes).decode(),
    )
