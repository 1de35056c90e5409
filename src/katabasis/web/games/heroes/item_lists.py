"""What a character carries, and what has been found and not handed out. Each item is a region."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.limits import limit_reached
from katabasis.web.controls import Control
from katabasis.web.games.heroes.items import item_card
from katabasis.web.games.heroes.paging import Pager, paged
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

ITEMS_A_PAGE = 8


@dataclass(frozen=True)
class HeldItems(View):
    template = "heroes/items/held.html"
    name: str
    cards: tuple[str, ...]
    pager: Pager | None
    give: Control | None
    limit: str


@dataclass(frozen=True)
class LooseItems(View):
    template = "heroes/items/loose.html"
    cards: tuple[str, ...]
    pager: Pager | None


def held_items(look: Look[Campaign], who: str) -> Regions:
    """The top region is `held-items`."""
    held, pager = paged(look, look.known.items.held_by(who), ITEMS_A_PAGE, "items", "#items")
    cards = {f"held-{item.id}": item_card(look, item) for item in held}
    give = look.moves.filled("give_item", holder=who)
    limit = limit_reached(look.known, "give_item") if look.seat == GM else ""
    section = HeldItems(look.known.name(who), tuple(cards), pager, give, limit)
    return {"held-items": section if cards or give or limit else None, **cards}


def loose_items(look: Look[Campaign]) -> Regions:
    """The top region is `loose-items`."""
    loose, pager = paged(look, look.known.items.held_by(""), ITEMS_A_PAGE, "finds", "#loose-items")
    cards = {f"loose-{item.id}": item_card(look, item, handing=True) for item in loose}
    return {"loose-items": LooseItems(tuple(cards), pager) if cards else None, **cards}
