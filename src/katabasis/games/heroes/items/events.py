"""Each event repeats its item's name, so that the log still reads when the item is gone."""

from dataclasses import dataclass

from katabasis.engine.events import Event, Id, Line, Name
from katabasis.games.heroes.clock import Moment
from katabasis.games.heroes.events import Whose
from katabasis.games.heroes.lore import Lines


@dataclass(frozen=True)
class ItemEvent(Event):
    item: Id
    name: Name


@dataclass(frozen=True)
class ItemGained(ItemEvent):
    text: Line
    holder: Whose
    talisman: bool
    spells: Lines


@dataclass(frozen=True)
class ItemHanded(ItemEvent):
    holder: Whose


@dataclass(frozen=True)
class ItemRewritten(ItemEvent):
    text: Line
    talisman: bool
    spells: Lines


@dataclass(frozen=True)
class ItemLost(ItemEvent):
    pass


@dataclass(frozen=True)
class TalismanBroke(ItemEvent):
    pass


@dataclass(frozen=True)
class ItemTimed(ItemEvent):
    until: Moment | None
    faded: Line


@dataclass(frozen=True)
class ItemFaded(ItemEvent):
    text: Line


@dataclass(frozen=True)
class ItemCursed(ItemEvent):
    curse: Line
    ideas: Lines


@dataclass(frozen=True)
class CurseRevealed(ItemEvent):
    curse: Line


@dataclass(frozen=True)
class CurseLifted(ItemEvent):
    pass


@dataclass(frozen=True)
class WisdomPaid(ItemEvent):
    who: Whose
    spell: Line
