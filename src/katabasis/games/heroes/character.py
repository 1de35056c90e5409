"""A character: a name, a level and Luck. Each part asks for what else it needs."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval

from katabasis.engine.events import only

GM = "gm"
GM_ONLY = only(GM)

MOST_CHARACTERS = 60
HIGHEST_LEVEL = 30
MOST_LUCK = 10

Level = Annotated[int, Interval(ge=0, le=HIGHEST_LEVEL)]
Luck = Annotated[int, Interval(ge=-MOST_LUCK, le=MOST_LUCK)]
Condition = Literal["alive", "stable", "fallen", "empty", "ghost", "dead", "retired"]
OUT_OF_PLAY = ("ghost", "dead", "retired")
CONDITIONS: Mapping[Condition, str] = {
    "alive": "alive",
    "stable": "down but stable",
    "fallen": "at Death's door",
    "empty": "an empty body",
    "ghost": "a stray ghost",
    "dead": "dead",
    "retired": "retired",
}


@dataclass(frozen=True)
class Character:
    """Only the GM and the character's own player know `luck`."""

    id: str
    name: str
    level: int
    hue: int
    condition: Condition = "alive"
    luck: int | None = None

    @property
    def active(self) -> bool:
        return self.condition not in OUT_OF_PLAY


def gm_and(*who: str) -> frozenset[str]:
    return only(GM, *who)
