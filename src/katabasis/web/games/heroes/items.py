"""An item, with what this seat knows of it and may do with it."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.clock import span
from katabasis.games.heroes.items.state import Curse, Item
from katabasis.web.controls import Control
from katabasis.web.games.heroes.item_editor import ItemEditor, handing_url, item_editor, lists_names
from katabasis.web.look import Look
from katabasis.web.regions import View


class Taker(NamedTuple):
    id: str
    name: str
    hue: int
    has_it: bool


@dataclass(frozen=True)
class Takers(View):
    template = "heroes/items/takers.html"
    item: str
    holder: str
    hand: Control
    takers: tuple[Taker, ...]
    url: str
    """Where the names are, if there are too many to list under every item."""


class BookSpell(NamedTuple):
    name: str
    paid: bool
    cast: Control | None


class Cursed(NamedTuple):
    text: str
    told: bool
    ideas: tuple[str, ...]
    choose: Control | None
    reveal: Control | None


@dataclass(frozen=True)
class ItemCard(View):
    template = "heroes/items/card.html"
    id: str
    name: str
    text: str
    spells: tuple[BookSpell, ...]
    wisdom: str
    time_left: str
    fade: Control | None
    curse: Cursed | None
    breaking: Control | None
    takers: Takers | None
    editor: ItemEditor | None


@dataclass(frozen=True)
class TalismanReminders(View):
    template = "heroes/items/talismans.html"
    held: tuple[tuple[str, str], ...]
    """Who holds what."""
    halves_death: bool


def item_card(look: Look[Campaign], item: Item, *, handing: bool = False) -> ItemCard:
    """With `handing`, the GM is asked who takes it."""
    known = look.known
    clock, curse = known.items.clocks.get(item.id), known.items.curses.get(item.id)
    return ItemCard(
        id=item.id,
        name=item.name,
        text=item.text,
        spells=tuple(
            BookSpell(
                spell, spell in item.paid, look.moves.filled("cast_from_book", item=item.id, spell=spell)
            )
            for spell in item.spells
        ),
        wisdom=known.host.say("Wisdom") if item.spells else "",
        time_left=span(clock.until - known.now) if clock and clock.until > known.now else "",
        fade=look.moves.filled("fade_item", item=item.id) if clock and clock.until <= known.now else None,
        curse=_cursed(look, item, curse) if curse else None,
        breaking=look.moves.filled("break_talisman", item=item.id)
        if look.args.get("use") == item.id
        else None,
        takers=takers(look, item) if handing or look.args.get("hand") == item.id else None,
        editor=item_editor(look, item) if look.seat == GM else None,
    )


def takers(look: Look[Campaign], item: Item) -> Takers | None:
    known, hand = look.known, look.moves.filled("hand_item", item=item.id, holder="")
    if not (hand and known.party):
        return None
    holder = known.name(item.holder) if item.holder else ""
    if not lists_names(look, item):
        return Takers(item.name, holder, hand, (), handing_url(look, item))
    party = tuple(Taker(one.id, one.name, one.hue, one.id == item.holder) for one in known.party)
    return Takers(item.name, holder, hand, party, "")


def talisman_reminders(known: Campaign) -> TalismanReminders:
    held = tuple(
        (known.name(item.holder) if item.holder else "The party", item.name.replace("The ", "", 1))
        for item in known.talismans
    )
    return TalismanReminders(held, known.settings.death)


def _cursed(look: Look[Campaign], item: Item, curse: Curse) -> Cursed:
    if not curse.text:
        return Cursed("", False, curse.ideas, look.moves.filled("curse_item", item=item.id), None)
    told = curse.text == curse.told
    return Cursed(
        curse.text, told, (), None, None if told else look.moves.filled("reveal_curse", item=item.id)
    )
