from collections.abc import Mapping
from dataclasses import dataclass, field

from katabasis.games.heroes.dungeon import Floor

Level = tuple[int, int]
"""A dungeon and one of its floors, by the players' numbers."""


@dataclass(frozen=True)
class OwnHandout:
    id: str
    title: str
    text: str
    image: str


@dataclass(frozen=True)
class PicturesState:
    editions: Mapping[Level, int] = field(default_factory=dict)
    """For each known floor with a picture, a number that rises when the GM changes it."""
    pictured: int = 0
    leaves: Mapping[str, str] = field(default_factory=dict)
    """The image on each leaf that has one."""

    # Only the GM knows the rest.
    hung: Mapping[Level, Floor] = field(default_factory=dict)
    own: Mapping[str, OwnHandout] = field(default_factory=dict)
    written: int = 0
    copies: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The leaves that each of her `own` handouts has been handed over as."""
    given: Mapping[str, int] = field(default_factory=dict)
    """How many copies each reader has ever had. They are numbered apart, or an id would count secrets."""
