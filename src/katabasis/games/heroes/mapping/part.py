"""The editor as a part of the campaign."""

from collections.abc import Iterable
from typing import Any

from katabasis.engine.dispatch import Folds, Rules
from katabasis.engine.events import Event, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.mapping import drawing, dungeons, erasing, writing
from katabasis.games.heroes.mapping import moves as m
from katabasis.games.heroes.mapping.events import DungeonRemoved, DungeonRevised
from katabasis.games.heroes.mapping.offers import EDITS, mapping_offers
from katabasis.games.heroes.mapping.revision import revised
from katabasis.games.heroes.part import Part
from katabasis.games.heroes.tomb.rekeying import with_key

_edits = Rules(drawing.rules, dungeons.rules, erasing.rules, writing.rules)
rules = Rules[Campaign]()
folds = Folds[Campaign]()


@rules.add
def edit(ruling: Ruling[Campaign], seat: str, move: m.Edit) -> None:
    """An offer is always accepted as it stands. One of these has nothing filled in, and so does nothing."""
    if isinstance(move, m.NewDungeon) or (move.dungeon and not _is_unfilled(move)):
        _edits.apply(ruling, seat, move)


def _is_unfilled(move: Any) -> bool:
    return type(move) in EDITS and move == type(move)(move.dungeon)


@folds.add
def dungeon_revised(state: Campaign, event: DungeonRevised) -> Campaign:
    return with_key(state, event.shelf, revised(state.shelves[event.shelf].key, event))


@folds.add
def dungeon_removed(state: Campaign, event: DungeonRemoved) -> Campaign:
    shelved = tuple(one for one in state.shelved if one.shelf != event.shelf)
    gone = tuple(one for one in state.shelved if one.shelf == event.shelf)
    return replace(state, shelved=shelved, removed=state.removed + gone)


class Mapper(Part):
    rules = rules
    folds = folds

    def offers(self, known: Campaign, seat: str) -> Iterable[Offer]:
        return mapping_offers(known) if seat == GM else ()

    def describe(self, known: Campaign, event: Event) -> str:
        """Drawing and writing make no line, or an evening of them would bury the campaign's story."""
        match event:
            case DungeonRemoved(_, title):
                return f"In secret, a dungeon is removed: {title}."
            case DungeonRevised(_, title, "erased", what, name):
                return f"Erased from {title}: {what}" + (f" ({name})." if name else ".")
        return ""
