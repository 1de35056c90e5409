"""Items are common knowledge. Their clocks, and their curses until revealed, are the GM's."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from katabasis.games.heroes.clock import DAY


@dataclass(frozen=True)
class Item:
    """`holder` is empty until someone takes it. The Wisdom has been `paid` for some of its `spells`."""

    id: str
    name: str
    text: str
    holder: str
    talisman: bool
    spells: tuple[str, ...]
    paid: tuple[str, ...] = ()


@dataclass(frozen=True)
class Clock:
    until: int
    faded: str

    def days_left(self, now: int) -> int:
        return max(0, -((now - self.until) // DAY))


@dataclass(frozen=True)
class Curse:
    """`text` is empty until the GM has chosen. `told` is what the players last heard of it."""

    text: str = ""
    ideas: tuple[str, ...] = ()
    told: str = ""


@dataclass(frozen=True)
class ItemsState:
    all: Mapping[str, Item] = field(default_factory=dict)
    clocks: Mapping[str, Clock] = field(default_factory=dict)
    curses: Mapping[str, Curse] = field(default_factory=dict)
    made: int = 0

    def held_by(self, who: str) -> list[Item]:
        return [item for item in self.all.values() if item.holder == who]
