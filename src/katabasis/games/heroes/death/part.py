"""Death and the seven souls, as a part of the campaign."""

from collections.abc import Iterator
from typing import Any

from katabasis.engine.dispatch import Folds, Rules
from katabasis.engine.events import EVERYONE, Event, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY
from katabasis.games.heroes.death import aftermath, falling, fight_folds, helping, imbuing, rounds, soul_folds
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death.fight_offers import fight_offers
from katabasis.games.heroes.death.soul_offers import soul_offers
from katabasis.games.heroes.death.text import describe
from katabasis.games.heroes.lore import SOULS, SoulLore
from katabasis.games.heroes.part import Part


class Death(Part):
    rules = Rules(falling.rules, rounds.rules, helping.rules, aftermath.rules, imbuing.rules)
    folds = Folds(fight_folds.folds, soul_folds.folds.within("death"))

    def set_up(self, ruling: Ruling[Campaign], library: Library) -> None:
        lore, say = library.latest(SoulLore), ruling.state.host.say
        if not library.brought(SoulLore):
            souls = tuple(replace(one, lost=say(one.lost), filled=say(one.filled)) for one in lore.souls)
            lore = replace(lore, souls=souls)
        ruling.tell(EVERYONE, e.SoulLoreChosen(lore))

    def add_content(self, ruling: Ruling[Campaign], library: Library) -> None:
        if library.brought(SoulLore):
            ruling.tell(GM_ONLY, e.SoulLoreShelved(library.latest(SoulLore)))

    def offers(self, known: Campaign, seat: str) -> Iterator[Offer]:
        if seat == GM:
            yield from fight_offers(known)
            yield from soul_offers(known)

    def describe(self, known: Campaign, event: Event) -> str:
        return describe(known, event)

    def chapter(self, known: Campaign, event: Event) -> str:
        return (
            f"{known.name(event.who)} meets Death"
            if isinstance(event, e.HeroFell) and event.joins == 1
            else ""
        )

    def flaws(self, item: Any, library: Library) -> Iterator[Flaw]:
        if isinstance(item, SoulLore) and tuple(soul.id for soul in item.souls) != SOULS:
            yield Flaw("", "souls", f"must be in this order: {', '.join(SOULS)}")
