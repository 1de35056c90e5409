"""The gate as a part of the campaign."""

from collections.abc import Iterable

from katabasis.engine.events import Event
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.gate import events as e
from katabasis.games.heroes.gate.offers import gm_offers
from katabasis.games.heroes.gate.settling import rules
from katabasis.games.heroes.gate.text import TITLE, describe
from katabasis.games.heroes.part import Part


class Gate(Part):
    rules = rules
    folds = e.folds.within("gate")

    def offers(self, known: Campaign, seat: str) -> Iterable[Offer]:
        return gm_offers(known) if seat == GM else ()

    def describe(self, known: Campaign, event: Event) -> str:
        return describe(event)

    def chapter(self, known: Campaign, event: Event) -> str:
        return TITLE if isinstance(event, e.GateSettled) else ""
