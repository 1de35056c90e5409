"""Pictures and the GM's handouts in the API's `state`. A `name` follows `/images/` in an address."""

from collections.abc import Mapping
from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.pictures.floors import frame_of, known_rooms
from katabasis.games.heroes.pictures.handouts import copies_of
from katabasis.games.heroes.pictures.showing import floor_name, handout_name


@dataclass(frozen=True)
class FloorPictureView:
    """It covers these squares of the players' `floor`."""

    floor: int
    name: str
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class OwnHandoutView:
    id: str
    title: str
    text: str
    image: str
    readers: tuple[str, ...]


@dataclass(frozen=True)
class PicturesView:
    """`leaves` names the picture on each of `codex.handouts` that has one. Only the GM gets `handouts`."""

    floors: tuple[FloorPictureView, ...]
    leaves: Mapping[str, str]
    handouts: tuple[OwnHandoutView, ...]


def pictures_view(known: Campaign) -> PicturesView:
    pictures, tomb = known.pictures, known.tomb
    return PicturesView(
        tuple(
            FloorPictureView(floor, floor_name((found, floor)), *frame_of(rooms))
            for found, floor in sorted(pictures.editions)
            if found == tomb.found and (rooms := known_rooms(tomb, floor))
        ),
        {leaf: handout_name(image) for leaf in known.codex.handouts if (image := pictures.leaves.get(leaf))},
        tuple(
            OwnHandoutView(one.id, one.title, one.text, one.image, tuple(copies_of(known, one.id)))
            for one in pictures.own.values()
        ),
    )
