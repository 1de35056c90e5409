"""The tomb as a part of the campaign."""

from collections.abc import Iterable
from typing import Any

from katabasis.engine.dispatch import Folds, Rules
from katabasis.engine.events import Event, Ruling
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.host_terms import in_host_terms, ours_in_host_terms
from katabasis.games.heroes.part import Part
from katabasis.games.heroes.tomb import events as e
from katabasis.games.heroes.tomb import evolve, rekeying, shelf
from katabasis.games.heroes.tomb import moves as m
from katabasis.games.heroes.tomb.flaws import tomb_flaws
from katabasis.games.heroes.tomb.rules import rules as delving
from katabasis.games.heroes.tomb.text import describe_tomb

FIRST_DUNGEON = "exiles-tomb"


class Delve(Part):
    rules = Rules(delving, shelf.rules)
    folds = Folds(evolve.folds.within("tomb"), shelf.folds, rekeying.folds)

    def set_up(self, ruling: Ruling[Campaign], library: Library) -> None:
        first = library.latest(Tomb) if library.brought(Tomb) else library.shelf(Tomb)[FIRST_DUNGEON]
        in_terms = in_host_terms if library.brought(Tomb) else ours_in_host_terms
        ruling.tell(GM_ONLY, e.TombStocked(in_terms(ruling.state.host, first)))
        shelf.shelve(ruling, (tomb for tomb in library.brought(Tomb) if tomb is not first))

    def add_content(self, ruling: Ruling[Campaign], library: Library) -> None:
        shelf.shelve(ruling, library.brought(Tomb))

    def offers(self, known: Campaign, seat: str) -> Iterable[Offer]:
        return m.tomb_offers(known) if seat == GM else ()

    def describe(self, known: Campaign, event: Event) -> str:
        return describe_tomb(known, event)

    def chapter(self, known: Campaign, event: Event) -> str:
        return event.title if isinstance(event, e.TombFound) else ""

    def flaws(self, item: Any, library: Library) -> Iterable[Flaw]:
        return tomb_flaws(item) if isinstance(item, Tomb) else ()


def shelve_ours(ruling: Ruling[Campaign], tomb: Tomb) -> None:
    shelf.shelve(ruling, [ours_in_host_terms(ruling.state.host, tomb)])
