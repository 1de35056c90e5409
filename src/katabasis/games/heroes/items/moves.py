"""What the GM can do with items."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from katabasis.engine.blanks import Blank, choice, flag, long_choice, number, text
from katabasis.engine.events import LONGEST_NAME
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.roster import who_or_else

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
    mine, items = known.items, known.items.all

    def which(among: Collection[str]) -> Blank:
        return long_choice("item", "Item", among, lambda key: items[key].name)

    def on(among: Collection[str], move: type[ItemMove], *blanks: Blank) -> Iterator[Offer]:
        if among:
            yield Offer(move(next(iter(among))), blanks=(which(among), *blanks))

    holder = who_or_else(known, known.characters, "holder", "Who", "Nobody yet")
    name = text("name", "Name", LONGEST_NAME, required=True)
    yield Offer(GiveItem(), blanks=(name, _TEXT, holder, flag("talisman", _TALISMAN)))
    yield from on(items, HandItem, holder)
    yield from on(items, EditItem, *_EDITS)
    yield from on(items, TimeItem, *_CLOCK)
    yield from on(mine.clocks, FadeItem)
    yield from on(items, RemoveItem)
    yield from on(items, CurseItem, text("curse", "The curse", required=True))
    yield from on([key for key, one in mine.curses.items() if one.text not in ("", one.told)], RevealCurse)
    yield from on(mine.curses, LiftCurse)
    if unpaid := [(key, one) for key, item in items.items() for one in item.spells if one not in item.paid]:
        spells = choice("spell", "Spell", {spell: spell for _, spell in unpaid}.items())
        yield Offer(CastFromBook(*unpaid[0]), blanks=(which(dict(unpaid)), spells))
