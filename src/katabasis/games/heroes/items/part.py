"""Items as a part of the campaign."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from katabasis.engine.events import Event, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.clock import Deadline, date
from katabasis.games.heroes.items import events as e
from katabasis.games.heroes.items.moves import MOVES, GiveItem, ItemMove, item_offers
from katabasis.games.heroes.items.rules import decide_item, give_item
from katabasis.games.heroes.items.state import Clock, Curse, Item, ItemsState
from katabasis.games.heroes.part import Part

T = TypeVar("T")


class Items(Part):
    name = "items"
    events = e.EVENTS
    moves = MOVES

    def offers(self, known: Campaign, seat: str) -> Iterable[Offer]:
        return item_offers(known) if seat == GM else ()

    def decide(self, ruling: Ruling[Campaign], seat: str, move: Move) -> None:
        match move:
            case GiveItem():
                give_item(ruling, move)
            case ItemMove():
                decide_item(ruling, move)

    def evolve(self, state: Campaign, event: Event) -> Campaign:
        assert isinstance(event, e.ItemEvent)
        return replace(state, items=_evolve(state.items, event))

    def deadlines(self, known: Campaign) -> Iterator[Deadline]:
        for key, clock in known.items.clocks.items():
            item = known.items.all[key]
            yield Deadline(clock.until, f"{item.name} loses its power.", item.holder)

    def view(self, known: Campaign, seat: str) -> dict[str, Any]:
        return {
            "carried": list(known.items.all.values()),
            "clocks": known.items.clocks,
            "curses": known.items.curses,
        }

    def describe(self, known: Campaign, event: Event) -> str:
        match event:
            case e.ItemGained(_, name, _, holder, _, spells):
                holding = f" ({', '.join(spells)})" if spells else ""
                return f"{known.name(holder) + ' gains' if holder else 'Found'}: {name}{holding}."
            case e.ItemHanded(_, name, holder):
                return f"{known.name(holder) + ' takes' if holder else 'Put down'}: {name}."
            case e.ItemRewritten(_, name, text):
                return f"{name}, corrected. {text}".strip()
            case e.ItemLost(_, name):
                return f"Crossed off: {name}."
            case e.TalismanBroke(_, name):
                return f"{name} does its work, and breaks."
            case e.ItemTimed(_, name, until):
                lasts = "for good" if until is None else f"until {date(until).lower()}"
                return f"{name} keeps its power {lasts}."
            case e.ItemFaded(_, name, text):
                return f"{name} loses its power. {text}".strip()
            case e.ItemCursed(_, name, curse) if curse:
                return f"{name} is secretly cursed. {curse}"
            case e.CurseRevealed(_, name, curse):
                return f"{name} is cursed! {curse}"
            case e.CurseLifted(_, name):
                return f"{name} is no longer cursed."
            case e.WisdomPaid(_, _, who, spell):
                return f"{known.name(who)} casts {spell} for the first time, and loses 1 Wisdom."
        return ""


def _evolve(items: ItemsState, event: e.ItemEvent) -> ItemsState:
    if isinstance(event, e.ItemGained):
        gained = Item(event.item, event.name, event.text, event.holder, event.talisman, event.spells)
        return replace(items, all={**items.all, gained.id: gained}, made=items.made + 1)
    item = items.all[event.item]
    key, curse = item.id, items.curses.get(item.id, Curse())
    match event:
        case e.ItemHanded(holder=holder):
            return _with(items, replace(item, holder=holder))
        case e.ItemRewritten(_, name, text, talisman, spells):
            return _with(items, replace(item, name=name, text=text, talisman=talisman, spells=spells))
        case e.WisdomPaid(spell=spell):
            return _with(items, replace(item, paid=(*item.paid, spell)))
        case e.ItemTimed(until=None):
            return replace(items, clocks=_without(items.clocks, key))
        case e.ItemTimed(_, _, int(until), faded):
            return replace(items, clocks={**items.clocks, key: Clock(until, faded)})
        case e.ItemFaded(text=text):
            return replace(_with(items, replace(item, text=text)), clocks=_without(items.clocks, key))
        case e.ItemCursed(_, _, words, ideas):
            return replace(items, curses={**items.curses, key: replace(curse, text=words, ideas=ideas)})
        case e.CurseRevealed(_, _, words):
            return replace(items, curses={**items.curses, key: replace(curse, text=words, told=words)})
        case e.CurseLifted():
            return replace(items, curses=_without(items.curses, key))
    return ItemsState(
        _without(items.all, key), _without(items.clocks, key), _without(items.curses, key), items.made
    )


def _with(items: ItemsState, item: Item) -> ItemsState:
    return replace(items, all={**items.all, item.id: item})


def _without(things: Mapping[str, T], gone: str) -> Mapping[str, T]:
    return {key: thing for key, thing in things.items() if key != gone}
