"""The lost souls that the party has heard of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from katabasis.games.heroes.death.spirit import Gap
from katabasis.games.heroes.lore import SoulName
from katabasis.games.heroes.mappings import without

Stage = Literal["sought", "met", "willing", "carried", "waiting", "home", "gone"]
"""A soul is `waiting` while its owner chooses between it and a spell, and `gone` once it has gone on."""


@dataclass(frozen=True)
class LostSoul:
    """`who` is empty for a stranger's, whose owner is `stranger`."""

    id: str
    who: str
    soul: SoulName
    stage: Stage = "sought"
    stranger: str = ""
    carrier: str = ""
    met_at: str = ""
    """The room, in words that players know."""
    gap: Gap | None = None
    """A stranger's loss; or a character's as it stood when the soul came home."""
    ended: int = 0
    was_willing: bool = True
    """False if it went on before it was won over."""
    spell_left: bool = False
    """The spell that made way for it had no other place."""
    thanks: str = ""
    """What was read aloud when a stranger's came home."""


@dataclass(frozen=True)
class Whereabouts:
    dungeon: str
    room: str


@dataclass(frozen=True)
class Search:
    souls: Mapping[str, LostSoul] = field(default_factory=dict)
    homecoming: tuple[str, ...] = ()
    """Those that have just come home or gone on, until the table carries on."""
    placed: Mapping[str, Whereabouts] = field(default_factory=dict)
    """Those that climb no further, which only the GM knows."""

    def forgetting(self, soul: str) -> "Search":
        """It is home by other means, or lost anew, or was never met."""
        homecoming = tuple(one for one in self.homecoming if one != soul)
        return Search(without(self.souls, soul), homecoming, without(self.placed, soul))


def soul_id(who: str, soul: SoulName) -> str:
    return f"{who}.{soul}"
