"""What the GM can do with items."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from katabasis.engine.blanks import Blank, choice, flag, number, text
from katabasis.engine.events import LONGEST_NAME
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.items.state import Item

MOST_ITEMS = 200
MOST_DAYS = 9999


@dataclass(frozen=True)
class GiveItem(Move):
    name: str = "A keepsake"
    text: str = ""
    holder: str = ""
    talisman: bool = False


@dataclass(frozen=True)
class ItemMove(Move):
    item: str


@dataclass(frozen=True)
class HandItem(ItemMove):
    holder: str = ""


@dataclass(frozen=True)
class EditItem(ItemMove):
    """What is left empty stays as it is."""

    name: str = ""
    text: str = ""
    spells: str = ""
    talisman: bool | None = None


@dataclass(frozen=True)
class TimeItem(ItemMove):
    """With no `days` it lasts for good."""

    days: int | None = None
    faded: str = ""


@dataclass(frozen=True)
class FadeItem(ItemMove):
    pass


@dataclass(frozen=True)
class RemoveItem(ItemMove):
    pass


@dataclass(frozen=True)
class BreakTalisman(ItemMove):
    pass


@dataclass(frozen=True)
class CurseItem(ItemMove):
    curse: str = "It brings bad luck."


@dataclass(frozen=True)
class RevealCurse(ItemMove):
    pass


@dataclass(frozen=True)
class LiftCurse(ItemMove):
    pass


@dataclass(frozen=True)
class CastFromBook(ItemMove):
    spell: str


_TEXT = text("text", "What it does")
_TALISMAN = "It works as the Talisman does"
_EDITS = (
    text("name", "Name", LONGEST_NAME),
    _TEXT,
    text("spells", "Its spells, with commas between"),
    Blank("talisman", _TALISMAN, "flag", optional=True),
)
_CLOCK = (number("days", "Days left", 0, MOST_DAYS, optional=True), text("faded", "What it does after that"))


def item_offers(known: Campaign) -> Iterator[Offer]:
    mine = known.items
    items = list(mine.all.values())
    holder = choice(
        "holder", "Who", [("", "Nobody yet"), *((c.id, c.name) for c in known.characters.values())]
    )
    if len(items) < MOST_ITEMS:
        name = text("name", "Name", LONGEST_NAME, required=True)
        yield Offer(GiveItem(), blanks=(name, _TEXT, holder, flag("talisman", _TALISMAN)))
    yield from _on(items, HandItem, holder)
    yield from _on(items, EditItem, *_EDITS)
    yield from _on(items, TimeItem, *_CLOCK)
    yield from _on((mine.all[item] for item in mine.clocks), FadeItem)
    yield from _on(items, RemoveItem)
    yield from _on(mine.talismans, BreakTalisman)
    yield from _on(items, CurseItem, text("curse", "The curse", required=True))
    hidden = (mine.all[item] for item, curse in mine.curses.items() if curse.text not in ("", curse.told))
    yield from _on(hidden, RevealCurse)
    yield from _on((mine.all[item] for item in mine.curses), LiftCurse)
    unpaid = [(item, spell) for item in items for spell in item.spells if spell not in item.paid]
    if unpaid:
        books = _which({item.id: item for item, _ in unpaid}.values())
        spells = choice("spell", "Spell", {spell: spell for _, spell in unpaid}.items())
        yield Offer(CastFromBook(unpaid[0][0].id, unpaid[0][1]), blanks=(books, spells))


def _which(items: Iterable[Item]) -> Blank:
    return choice("item", "Item", [(item.id, item.name) for item in items])


def _on(items: Iterable[Item], move: type[ItemMove], *blanks: Blank) -> Iterator[Offer]:
    which = _which(items)
    if which.choices:
        yield Offer(move(which.choices[0][0]), blanks=(which, *blanks))
