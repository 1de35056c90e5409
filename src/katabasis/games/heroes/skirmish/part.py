"""The ordinary fight as a part of the campaign."""

from collections.abc import Iterable

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import Event
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.part import Part
from katabasis.games.heroes.skirmish import health, joining, order, rolling
from katabasis.games.heroes.skirmish.folds import folds
from katabasis.games.heroes.skirmish.offers import skirmish_offers
from katabasis.games.heroes.skirmish.text import describe


class Skirmish(Part):
    rules = Rules(joining.rules, order.rules, health.rules, rolling.rules)
    folds = folds

    def offers(self, known: Campaign, seat: str) -> Iterable[Offer]:
        return skirmish_offers(known, seat)

    def describe(self, known: Campaign, event: Event) -> str:
        return describe(known, event)
