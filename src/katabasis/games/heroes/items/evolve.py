from typing import Any

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.heroes.items import events as e
from katabasis.games.heroes.items.state import Clock, Curse, Item, ItemsState
from katabasis.games.heroes.mappings import without

folds = Folds[ItemsState]()


@folds.add
def item_gained(items: ItemsState, event: e.ItemGained) -> ItemsState:
    gained = Item(event.item, event.name, event.text, event.holder, event.talisman, event.spells)
    return replace(items, all={**items.all, gained.id: gained}, made=items.made + 1)


@folds.add
def item_handed(items: ItemsState, event: e.ItemHanded) -> ItemsState:
    return _item(items, event.item, holder=event.holder)


@folds.add
def item_rewritten(items: ItemsState, event: e.ItemRewritten) -> ItemsState:
    return _item(
        items, event.item, name=event.name, text=event.text, talisman=event.talisman, spells=event.spells
    )


@folds.add
def wisdom_paid(items: ItemsState, event: e.WisdomPaid) -> ItemsState:
    return _item(items, event.item, paid=(*items.all[event.item].paid, event.spell))


@folds.add
def item_timed(items: ItemsState, event: e.ItemTimed) -> ItemsState:
    if event.until is None:
        return replace(items, clocks=without(items.clocks, event.item))
    return replace(items, clocks={**items.clocks, event.item: Clock(event.until, event.faded)})


@folds.add
def item_faded(items: ItemsState, event: e.ItemFaded) -> ItemsState:
    return replace(_item(items, event.item, text=event.text), clocks=without(items.clocks, event.item))


@folds.add
def item_cursed(items: ItemsState, event: e.ItemCursed) -> ItemsState:
    return _curse(items, event.item, text=event.curse, ideas=event.ideas)


@folds.add
def curse_revealed(items: ItemsState, event: e.CurseRevealed) -> ItemsState:
    return _curse(items, event.item, text=event.curse, told=event.curse)


@folds.add
def curse_lifted(items: ItemsState, event: e.CurseLifted) -> ItemsState:
    return replace(items, curses=without(items.curses, event.item))


@folds.add
def item_gone(items: ItemsState, event: e.ItemLost | e.TalismanBroke) -> ItemsState:
    key = event.item
    return ItemsState(
        without(items.all, key), without(items.clocks, key), without(items.curses, key), items.made
    )


def _item(items: ItemsState, key: str, **changes: Any) -> ItemsState:
    return replace(items, all={**items.all, key: replace(items.all[key], **changes)})


def _curse(items: ItemsState, key: str, **changes: Any) -> ItemsState:
    return replace(items, curses={**items.curses, key: replace(items.curses.get(key, Curse()), **changes)})
