from collections.abc import Iterable
from typing import Any

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import Event, Ruling
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY
from katabasis.games.heroes.fates import events as e
from katabasis.games.heroes.fates import evolve, gaining, losses, oracle, rows, text, verdict
from katabasis.games.heroes.fates import moves as m
from katabasis.games.heroes.fates.offers import gm_offers, player_offers
from katabasis.games.heroes.fates.row_offers import row_offers
from katabasis.games.heroes.lore import FateTables
from katabasis.games.heroes.part import Part

_RESERVED = (m.ROLL, m.CHANCE, m.FATELESS, m.TO_DIE, m.TO_DO, m.OWN_DEATH, m.OWN_QUEST, "none")


class Fates(Part):
    rules = Rules(gaining.rules, oracle.rules, verdict.rules, losses.rules, rows.rules)
    folds = evolve.folds

    def set_up(self, ruling: Ruling[Campaign], library: Library) -> None:
        ruling.tell(GM_ONLY, e.FateTablesOpened(library.latest(FateTables)))

    def add_content(self, ruling: Ruling[Campaign], library: Library) -> None:
        """Fates that are already spun stay as they are."""
        if library.brought(FateTables):
            ruling.tell(GM_ONLY, e.FateTablesReplaced(library.latest(FateTables)))

    def offers(self, known: Campaign, seat: str) -> Iterable[Offer]:
        return (*gm_offers(known), *row_offers(known)) if seat == GM else player_offers(known, seat)

    def describe(self, known: Campaign, event: Event) -> str:
        return text.describe(known, event)

    def flaws(self, item: Any, library: Library) -> Iterable[Flaw]:
        if not isinstance(item, FateTables):
            return
        if tuple(doom.row for doom in item.rows) != rows.LUCK_ROWS:
            yield Flaw("", "rows", f"must be the rows {', '.join(map(str, rows.LUCK_ROWS))}, in that order")
        ids = [doom.id for doom in item.dooms] + [twist.id for twist in item.twists]
        for key in dict.fromkeys(ids):
            if ids.count(key) > 1 or key in _RESERVED:
                yield Flaw(f'result "{key}"', "id", "is already used in these tables")
