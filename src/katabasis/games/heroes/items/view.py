"""Items in the API's `state`."""

from collections.abc import Mapping
from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign


@dataclass(frozen=True)
class ItemView:
    id: str
    name: str
    text: str
    holder: str
    talisman: bool
    spells: tuple[str, ...]
    paid: tuple[str, ...]


@dataclass(frozen=True)
class ClockView:
    until: int
    faded: str


@dataclass(frozen=True)
class CurseView:
    text: str
    ideas: tuple[str, ...]
    told: str


@dataclass(frozen=True)
class ItemsView:
    """`clocks` and `curses` are by the item's id."""

    carried: tuple[ItemView, ...]
    clocks: Mapping[str, ClockView]
    curses: Mapping[str, CurseView]


def items_view(known: Campaign) -> ItemsView:
    items = known.items
    return ItemsView(
        carried=tuple(
            ItemView(one.id, one.name, one.text, one.holder, one.talisman, one.spells, one.paid)
            for one in items.all.values()
        ),
        clocks={item: ClockView(one.until, one.faded) for item, one in items.clocks.items()},
        curses={item: CurseView(one.text, one.ideas, one.told) for item, one in items.curses.items()},
    )
