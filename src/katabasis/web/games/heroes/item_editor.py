"""The GM's dialog on an item."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.items.state import Item
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import View

MOST_NAMES = 12


@dataclass(frozen=True)
class ItemEditor(View):
    template = "heroes/items/editor.html"
    item: Item
    days_left: int | None
    faded: str
    curse: str
    hand: Control | None
    handing_url: str
    edit: Control | None
    time: Control | None
    set_curse: Control | None
    lift_curse: Control | None
    breaking_url: str
    remove: Control | None


def item_editor(look: Look[Campaign], item: Item) -> ItemEditor:
    known, named = look.known, lists_names(look, item)
    clock, curse = known.items.clocks.get(item.id), known.items.curses.get(item.id)
    breakable = item.talisman and item in known.talismans
    return ItemEditor(
        item=item,
        days_left=clock.days_left(known.now) if clock else None,
        faded=clock.faded if clock else "",
        curse=curse.text if curse else "",
        hand=look.moves.filled("hand_item", item=item.id) if named else None,
        handing_url="" if named else handing_url(look, item),
        edit=look.moves.filled("edit_item", item=item.id),
        time=look.moves.filled("time_item", item=item.id),
        set_curse=look.moves.filled("curse_item", item=item.id),
        lift_curse=look.moves.filled("lift_curse", item=item.id) if curse else None,
        breaking_url=look.url(**{**look.args, "use": item.id}) + f"#{item.id}" if breakable else "",
        remove=look.moves.filled("remove_item", item=item.id),
    )


def lists_names(look: Look[Campaign], item: Item) -> bool:
    """A large campaign's names are listed only under the item that is being handed over."""
    return len(look.known.characters) <= MOST_NAMES or look.args.get("hand") == item.id


def handing_url(look: Look[Campaign], item: Item) -> str:
    return look.url(**{**look.args, "hand": item.id}) + f"#{item.id}"
