"""Tables are never linked. Each is found from the other by a watchword, among those that a key opens.

So a pair that is exported and imported again still find each other.
"""

from collections.abc import AsyncIterator, Iterable

from katabasis.engine.game import SPECTATOR
from katabasis.games.cerberus.game import GAME as CERBERUS
from katabasis.games.cerberus.story.adventure import Lender
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.game import GAME as HEROES
from katabasis.games.heroes.gate.state import Crossing
from katabasis.gate.story import JOINER
from katabasis.play.hall import Hall
from katabasis.play.live import LiveTable
from katabasis.play.loading import DamagedTable
from katabasis.store.roster import HOST, digest
from katabasis.store.store import Card, Store


def crossing_of(live: LiveTable) -> Crossing | None:
    return live.table.known(SPECTATOR).gate.crossing if live.table.game is HEROES else None


def _lender_of(live: LiveTable) -> Lender | None:
    return live.table.known(SPECTATOR).lent_by if live.table.game is CERBERUS else None


def watchword_of(live: LiveTable) -> str:
    return lender.watchword if (lender := _lender_of(live)) else ""


async def dogs_table(hall: Hall, campaign: LiveTable) -> LiveTable | None:
    """Among the tables of the campaign's GM and host."""
    if not (crossing := crossing_of(campaign)):
        return None
    keys = {key.digest for key in campaign.roster.keys if key.seat in (GM, HOST) and not key.stand_in}

    def likely(store: Store) -> list[Card]:
        cards = _cards(store, keys, CERBERUS.name)
        return [card for card in cards if crossing.watchword in store.recipe(card.id)]

    async for live in _opened(hall, await hall.clerk.do(likely, hall.store)):
        if watchword_of(live) == crossing.watchword:
            return live
    return None


async def campaign_of(hall: Hall, dog: LiveTable, token: str) -> LiveTable | None:
    """Among the asker's own, so that a guest of the dog's learns of no campaign.

    One that has settled the gate or called it off has forgotten the watchword, and is known by its name.
    """
    if not (lender := _lender_of(dog)):
        return None
    cards = await hall.clerk.do(_cards, hall.store, [digest(token)], HEROES.name)
    cards.sort(key=lambda card: card.heading != lender.campaign.replace(JOINER, ""))
    likeliest = None
    async for live in _opened(hall, cards):
        if (crossing := crossing_of(live)) and crossing.watchword == lender.watchword:
            return live
        likeliest = likeliest or live
    return likeliest


def _cards(store: Store, digests: Iterable[str], game: str) -> list[Card]:
    cards = {card for one in digests for card in store.cards(one) if card.game == game and not card.deleted}
    return sorted(cards, key=lambda card: -card.last_used)


async def _opened(hall: Hall, cards: Iterable[Card]) -> AsyncIterator[LiveTable]:
    for card in cards:
        try:
            yield await hall.open(card.id)
        except DamagedTable:
            continue
