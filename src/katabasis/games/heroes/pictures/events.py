from dataclasses import dataclass

from katabasis.engine.events import Event, Id, Name, Text
from katabasis.games.heroes.dungeon import Floor, Storey
from katabasis.games.heroes.events import Whose
from katabasis.games.heroes.tomb.events import Number


@dataclass(frozen=True)
class FloorHung(Event):
    """The GM's side of `FloorPictured`. An image's id is made from all its pixels, so it is a secret."""

    found: Number
    floor: Storey
    picture: Floor | None


@dataclass(frozen=True)
class FloorPictured(Event):
    found: Number
    floor: Storey
    pictured: bool


@dataclass(frozen=True)
class HandoutWritten(Event):
    id: Id
    title: Name
    text: Text
    image: Name


@dataclass(frozen=True)
class HandoutErased(Event):
    id: Id
    title: Name


@dataclass(frozen=True)
class HandoutCopied(Event):
    id: Id
    leaf: Id
    reader: Whose


@dataclass(frozen=True)
class LeafRewritten(Event):
    leaf: Id
    title: Name
    text: Text
    image: Name


@dataclass(frozen=True)
class LeafWithdrawn(Event):
    leaf: Id
