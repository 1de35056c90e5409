"""A floor's picture, and where it lies on the map."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import Floor
from katabasis.games.heroes.pictures.floors import frame_of, known_rooms
from katabasis.games.heroes.pictures.showing import floor_name
from katabasis.games.heroes.tomb.state import TombState
from katabasis.web.images import image_url


@dataclass(frozen=True)
class Plate:
    """In squares."""

    url: str
    x: float
    y: float
    width: float
    height: float


def whole_floor(table_id: str, floor: Floor) -> Plate | None:
    return Plate(image_url(table_id, floor.image), 0, 0, floor.width, floor.height) if floor.image else None


def known_floor(table_id: str, known: Campaign, tomb: TombState, floor: int) -> Plate | None:
    if tomb.found is None or not (edition := known.pictures.editions.get((tomb.found, floor))):
        return None
    if not (rooms := known_rooms(tomb, floor)):
        return None
    # The server pays no heed to `v`. It makes a page ask again when the picture would differ.
    shapes = [
        (*seen.sight.boxes, seen.sight.round, seen.sight.doors, seen.corridors, seen.onward) for seen in rooms
    ]
    url = image_url(table_id, floor_name((tomb.found, floor)))
    return Plate(f"{url}?v={edition}-{hash(tuple(shapes)) % 2**32:x}", *frame_of(rooms))
