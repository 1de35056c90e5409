"""The story so far: what was read out, the map, and what has been found."""

from dataclasses import dataclass
from typing import Literal

from katabasis.games.cerberus.events import Seen
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.adventure import Landmark


@dataclass(frozen=True)
class SceneView:
    """The scene last entered."""

    title: str
    text: str
    asides: tuple[str, ...]


@dataclass(frozen=True)
class PassageView:
    """Something read out. Only a scene's has a `picture`, which is drawn at /pictures/PICTURE.svg."""

    kind: Literal["scene", "aside", "way", "muse", "clue", "whisper", "kennel"]
    text: str
    title: str
    picture: str


@dataclass(frozen=True)
class PlaceView:
    """A spot on the map, which is 100 square, with 0,0 at its top left."""

    id: str
    name: str
    x: int
    y: int
    landmark: Landmark


@dataclass(frozen=True)
class MapView:
    """Only what has been walked. `paths` and `here` give places by their ids."""

    places: tuple[PlaceView, ...]
    paths: tuple[tuple[str, str], ...]
    here: str | None


@dataclass(frozen=True)
class ReadingView:
    """What a head saw with its sight. Only the seer and the Muse have it, until it is `told`."""

    head: str
    subject: str
    told: bool
    lies: bool
    evil: bool
    means_harm: bool
    secret: bool
    vision: str


@dataclass(frozen=True)
class SuspectView:
    """Someone who may be a mystery's culprit."""

    id: str
    name: str
    about: str


@dataclass(frozen=True)
class EndingView:
    """How the game ended. A mystery names its `culprit`."""

    title: str
    good: bool
    culprit: str | None


def map_view(s: State) -> MapView:
    places = tuple(PlaceView(one.id, one.name, one.x, one.y, one.landmark) for one in s.places)
    return MapView(places, s.paths, s.here)


def reading_view(seen: Seen) -> ReadingView:
    return ReadingView(
        head=seen.head,
        subject=seen.subject,
        told=seen.told,
        lies=seen.reading.lies,
        evil=seen.reading.evil,
        means_harm=seen.reading.means_harm,
        secret=seen.reading.secret,
        vision=seen.reading.vision,
    )
