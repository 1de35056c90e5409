"""A campaign, or as much of it as one seat knows. Each part keeps a slice of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from katabasis.games.heroes.character import OUT_OF_PLAY, Character
from katabasis.games.heroes.clock import Deadline
from katabasis.games.heroes.death.state import DeathState
from katabasis.games.heroes.fates.state import FatesState
from katabasis.games.heroes.gate.state import GateState
from katabasis.games.heroes.items.state import Item, ItemsState
from katabasis.games.heroes.lore import HostGame
from katabasis.games.heroes.mappings import Ledger
from katabasis.games.heroes.pictures.state import PicturesState
from katabasis.games.heroes.settings import Settings
from katabasis.games.heroes.skirmish.state import SkirmishState
from katabasis.games.heroes.tomb.state import CodexState, TombState

_NO_HOST = HostGame("none", "", "none", "silver", "Luck", "AC", "Constitution", "the bodily scores")


@dataclass(frozen=True)
class Note:
    """`who` is empty for the whole party. `version` rises with each edit."""

    id: str
    who: str
    text: str
    prophecy: bool
    shown: bool
    version: int = 1


def series(who: str, *, shown: bool) -> str:
    """Shown notes are numbered apart, for each reader, or the id would count the secret ones."""
    return f"shown.{who}" if shown else "secret"


@dataclass(frozen=True)
class Campaign:
    host: HostGame = _NO_HOST
    settings: Settings = field(default_factory=Settings)
    now: int = 0
    characters: Mapping[str, Character] = field(default_factory=dict)
    ids_spent: frozenset[str] = frozenset()
    """Only while a character is added: the ids of all before them, even those that were undone."""
    notes: Ledger[Note] = field(default_factory=Ledger)
    secret_notes: Ledger[Note] = field(default_factory=Ledger)
    """Those of the `notes` that are not yet shown."""
    notes_written: Mapping[str, int] = field(default_factory=dict)
    """How many there have ever been in each `series`."""
    passed: int = 0
    """How long the latest passing of time was; `fell_due` is what it brought."""
    fell_due: tuple[Deadline, ...] = ()
    fates: FatesState = field(default_factory=FatesState)
    death: DeathState = field(default_factory=DeathState)
    gate: GateState = field(default_factory=GateState)
    skirmish: SkirmishState = field(default_factory=SkirmishState)
    items: ItemsState = field(default_factory=ItemsState)
    tomb: TombState = field(default_factory=TombState)
    """The dungeon that the party is in. The others are `shelved`, as play left them."""
    shelved: tuple[TombState, ...] = ()
    removed: tuple[TombState, ...] = ()
    codex: CodexState = field(default_factory=CodexState)
    pictures: PicturesState = field(default_factory=PicturesState)

    @property
    def party(self) -> list[Character]:
        return [self.characters[who] for who in self.party_ids]

    @property
    def party_ids(self) -> list[str]:
        return [who for who, character in self.characters.items() if character.condition not in OUT_OF_PLAY]

    @property
    def dungeons(self) -> list[TombState]:
        return sorted((self.tomb, *self.shelved), key=lambda one: one.shelf)

    @property
    def shelves(self) -> list[TombState]:
        """Every dungeon by its `shelf`, even those removed, of which the log still speaks."""
        return sorted((self.tomb, *self.shelved, *self.removed), key=lambda one: one.shelf)

    @property
    def found_as(self) -> int:
        """The players' number for the dungeon in play, which it takes when they first hear of it."""
        if self.tomb.found is not None:
            return self.tomb.found
        return sum(one.found is not None for one in self.shelved + self.removed)

    def dungeon_found(self, found: int | None) -> TombState:
        return next((one for one in self.shelved + self.removed if one.found == found), self.tomb)

    @property
    def talismans(self) -> list[Item]:
        """Whoever retires takes theirs with them."""
        retired = {who for who, one in self.characters.items() if one.condition == "retired"}
        return [item for item in self.items.all.values() if item.talisman and item.holder not in retired]

    @property
    def party_level(self) -> int:
        """The average, rounded down."""
        party = self.party
        return sum(one.level for one in party) // len(party) if party else 1

    def name(self, who: str) -> str:
        return self.characters[who].name if who in self.characters else "Someone"
