"""The picture that goes with a scene."""

from katabasis.engine.pictures import YOU, picture_of
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.adventure import Landmark, Scene

# The other landmarks have backdrops of their own names.
_BACKDROPS: dict[Landmark, str] = {
    "tower": "wall",
    "tree": "orchard",
    "bridge": "river",
    "cloud": "sky",
    "pool": "marsh",
    "rock": "mountain",
    "hut": "farm",
}


def scene_picture(s: State, scene: Scene) -> str:
    """The scene's own, filled out from its place's and then its landmark's."""
    place = s.book.places.get(scene.place or s.here)
    if not place:
        return pictured(s, scene.picture) if scene.picture else ""
    plainest = f"{_BACKDROPS.get(place.landmark, place.landmark)}: {YOU}"
    return pictured(s, scene.picture, place.picture, plainest)


def pictured(s: State, *pictures: str) -> str:
    return picture_of(*pictures, you=s.figure)
