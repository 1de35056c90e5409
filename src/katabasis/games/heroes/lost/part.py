"""Winning lost souls back, as a part of the campaign."""

from collections.abc import Iterable

from katabasis.engine.dispatch import Folds, Rules
from katabasis.engine.events import Event
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.lost import finding, winning
from katabasis.games.heroes.lost.events import LostSoulEvent
from katabasis.games.heroes.lost.folds import folds as lost_folds
from katabasis.games.heroes.lost.offers import lost_offers
from katabasis.games.heroes.lost.text import describe_lost
from katabasis.games.heroes.part import Part


class LostSouls(Part):
    rules = Rules(finding.rules, winning.rules)
    folds = Folds(lost_folds.within("death"))

    def offers(self, known: Campaign, seat: str) -> Iterable[Offer]:
        return lost_offers(known, seat)

    def describe(self, known: Campaign, event: Event) -> str:
        return describe_lost(known, event) if isinstance(event, LostSoulEvent) else ""
