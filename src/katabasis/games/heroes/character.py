"""A character: a name, a level, Luck, and hit points if the table keeps them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Annotated, Literal

from annotated_types import Interval

from katabasis.engine.events import only
from katabasis.engine.frozen import replace

GM = "gm"
GM_ONLY = only(GM)

MOST_CHARACTERS = 60
HIGHEST_LEVEL = 30
MOST_LUCK = 10
MOST_HP = 9999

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
    """The `given_name`, with a number if an earlier character has it too."""
    given_name: str
    level: int
    hue: int
    condition: Condition = "alive"
    luck: int | None = None
    hp: int | None = None
    most_hp: int | None = None
    conditions: tuple[str, ...] = ()
    """The table's own words, such as "prone". They have no rules here."""

    @property
    def active(self) -> bool:
        return self.condition not in OUT_OF_PLAY

    @property
    def living(self) -> bool:
        return self.condition in ("alive", "stable")

    @property
    def dropped(self) -> bool:
        """At 0 hit points, and the GM has yet to say what that means."""
        return self.hp == 0 and self.condition == "alive"


def gm_and(*who: str) -> frozenset[str]:
    return only(GM, *who)


def told_apart(characters: Mapping[str, Character]) -> dict[str, Character]:
    given = {one.given_name.casefold() for one in characters.values()}
    if len(given) == len(characters) and all(one.name == one.given_name for one in characters.values()):
        return dict(characters)
    used: set[str] = set()
    named = {}
    for who, one in characters.items():
        name = next(name for name in _names(one.given_name, given) if name.casefold() not in used)
        used.add(name.casefold())
        named[who] = one if name == one.name else replace(one, name=name)
    return named


def _names(given_name: str, all_given: set[str]) -> Iterator[str]:
    yield given_name
    yield from (name for n in count(2) if (name := f"{given_name} ({n})").casefold() not in all_given)
