"""Users' images. They are kept beside the events, which name them by id."""

import re
from dataclasses import dataclass, field

from katabasis.engine.blanks import Blank, text

LARGEST_IMAGE = 25_000_000
LARGEST_GALLERY = 50_000_000
MOST_IMAGES = 300
IMAGE_ID = re.compile(r"[0-9a-f]{32}")
FIELD = "image"
"""A move's blank of this name holds an id, and the table checks that it has that image."""

Rect = tuple[float, float, float, float]
"""Left, top, width and height."""


@dataclass(frozen=True)
class Image:
    id: str
    data: bytes = field(repr=False)
    media_type: str
    width: int
    height: int


@dataclass(frozen=True)
class Cut:
    """What a seat may see of an image that is stretched over `width` by `height` units."""

    image: str
    width: int = 1
    height: int = 1
    rects: tuple[Rect, ...] = ((0, 0, 1, 1),)
    ellipses: tuple[Rect, ...] = ()
    covered: tuple[Rect, ...] = ()
    """These are left out, and filled with the colours round them."""
    walls: tuple[tuple[tuple[float, float], ...], ...] = ()
    """Lines. What lies within `wall_depth` of one is left out, and shaded."""
    wall_depth: float = 0
    frame: Rect = (0, 0, 1, 1)
    """The part that is sent, which is transparent outside the rects and ellipses."""


def image_blank(label: str) -> Blank:
    return text(FIELD, label, 32)
