"""A monster as its author writes it. The field names are the keys of a pack."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, Len

from katabasis.engine.events import Id, Line
from katabasis.engine.pictures import Picture
from katabasis.games.cerberus.story.adventure import Temper
from katabasis.odds.powers import POWERS, Power

MOST_HEADS = 6

Emblem = Literal[Power, "dragon", "lion", "goat", "serpent", "hydra", "muse"]
ShortName = Annotated[str, Len(1, 40)]
HeadCount = Annotated[int, Interval(ge=1, le=MOST_HEADS)]
Dynamic = Annotated[int, Interval(ge=1, le=9)]


@dataclass(frozen=True)
class MonsterHead:
    """Given several `powers`, its player chooses one as the game begins."""

    id: Id
    name: ShortName
    powers: Annotated[tuple[Power, ...], Len(1, len(POWERS))]
    temper: Temper = "hot"
    emblem: Emblem | None = None
    """Left out, it is the emblem of the head's first power."""
    about: Line = ""


@dataclass(frozen=True)
class Monster:
    """A table seats all of its `heads`, unless `fewest_heads` and `most_heads` allow another number."""

    id: Id
    name: ShortName
    heads: Annotated[tuple[MonsterHead, ...], Len(1, MOST_HEADS)]
    dynamic: Dynamic = 5
    stamina: Annotated[int, Interval(ge=1, le=40)] = 5
    called: ShortName | None = None
    """Its name inside a sentence, such as "the Hydra"."""
    about: Line = ""
    fewest_heads: HeadCount | None = None
    most_heads: HeadCount | None = None
    picture: Picture = ""
    """The figure that stands for it, as `you`, in a story's pictures."""

    @property
    def sizes(self) -> range:
        most = self.most_heads or len(self.heads)
        return range(self.fewest_heads or most, most + 1)
