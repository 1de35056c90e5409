"""A One Page Dungeon export, as its generator writes it. Coordinates are squares, often negative."""

from enum import IntEnum
from typing import Annotated

from pydantic import BaseModel, Field

from katabasis.games.heroes.dungeon import MOST_SQUARES

MOST_RECTS = 800

Whole = Annotated[int, Field(ge=-10_000, le=10_000)]
Side = Annotated[int, Field(ge=1, le=MOST_SQUARES)]


class Kind(IntEnum):
    OPEN = 0
    DOOR = 1
    NARROW = 2
    WAY_OUT = 3
    PORTCULLIS = 4
    DOUBLE = 5
    SECRET = 6
    STEEL = 7
    STAIRS_DOWN = 8
    STAIRWELL = 9


class Spot(BaseModel):
    x: Annotated[float, Field(ge=-10_000, le=10_000)]
    y: Annotated[float, Field(ge=-10_000, le=10_000)]


class Rect(BaseModel):
    x: Whole
    y: Whole
    w: Side
    h: Side
    rotunda: bool = False
    ending: bool = False


class Doorway(BaseModel):
    x: Whole
    y: Whole
    dir: Spot = Spot(x=0, y=0)
    type: Kind = Kind.DOOR
    """An unknown one is refused: it might be a secret."""


class Note(BaseModel):
    text: str
    ref: str | int = ""
    pos: Spot


class OnePage(BaseModel):
    title: str | None = None
    story: str | None = None
    rects: Annotated[list[Rect], Field(min_length=1, max_length=MOST_RECTS)]
    doors: Annotated[list[Doorway], Field(max_length=MOST_RECTS)] = []
    notes: Annotated[list[Note], Field(max_length=MOST_RECTS)] = []
    columns: Annotated[list[Spot], Field(max_length=5000)] = []
    water: Annotated[list[Spot], Field(max_length=MOST_SQUARES**2)] = []
