"""A floor's picture, and where it lies on the map."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import Floor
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
    return None
