"""A campaign, or as much of it as one seat knows. Each part keeps a slice of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from katabasis.games.heroes.character import Character
from katabasis.games.heroes.clock import Deadline
from katabasis.games.heroes.death.state import DeathState
from katabasis.games.heroes.fates.state import FatesState
from katabasis.games.heroes.items.state import ItemsState
from katabasis.games.heroes.lore import HostGame
from katabasis.games.heroes.settings import Settings
from katabasis.games.heroes.tomb.state import CodexState, TombState

_NO_HOST = HostGame("none", "", "none", "silver", "Luck", "AC", "Constitution", "the bodily scores")


@dataclass(frozen=True)
class Note:
    """`who` is empty for the whole party."""

    id: str
    who: str
    text: str
    prophecy: bool
    shown: bool


@dataclass(frozen=True)
class Campaign:
    host: HostGame = _NO_HOST
    settings: Settings = field(default_factory=Settings)
    now: int = 0
    characters: Mapping[str, Character] = field(default_factory=dict)
    notes: Mapping[str, Note] = field(default_factory=dict)
    passed: int = 0
    """How long the latest passing of time was; `fell_due` is what it brought."""
    fell_due: tuple[Deadline, ...] = ()
    fates: FatesState = field(default_factory=FatesState)
    death: DeathState = field(default_factory=DeathState)
    items: ItemsState = field(default_factory=ItemsState)
    tomb: TombState = field(default_factory=TombState)
    codex: CodexState = field(default_factory=CodexState)

    @property
    def party(self) -> list[Character]:
        return [character for character in self.characters.values() if character.active]

    def name(self, who: str) -> str:
        return self.characters[who].name if who in self.characters else "Someone"
