from collections.abc import Callable
from typing import TypeVar

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.state import DeathState
from katabasis.games.heroes.fates.state import FatesState
from katabasis.games.heroes.items.state import ItemsState
from katabasis.games.heroes.mappings import without
from katabasis.games.heroes.records import events as e
from katabasis.games.heroes.tomb.state import CodexState

T = TypeVar("T")

_death, _fates = Folds[DeathState](), Folds[FatesState]()
_items, _codex = Folds[ItemsState](), Folds[CodexState]()


@_death.add
def fall_struck(death: DeathState, event: e.FallStruck) -> DeathState:
    falls = _mended(death.falls.get(event.who, ()), lambda fall: fall.number == event.number)
    return replace(death, falls={**death.falls, event.who: falls})


@_death.add
def soul_place_corrected(death: DeathState, event: e.SoulPlaceCorrected) -> DeathState:
    spirit = death.spirit(event.who)
    gaps = {**spirit.gaps, event.soul: replace(spirit.gaps[event.soul], where=event.where)}
    return replace(death, spirits={**death.spirits, event.who: replace(spirit, gaps=gaps)})


@_fates.add
def nag_struck(fates: FatesState, event: e.NagStruck) -> FatesState:
    return fates.with_lot(event.who, nag="", nagged_at=None)


@_fates.add
def check_struck(fates: FatesState, event: e.CheckStruck) -> FatesState:
    checks = _mended(fates.lot(event.who).checks, lambda one: one.check == event.check)
    return fates.with_lot(event.who, checks=checks)


@_fates.add
def loss_corrected(fates: FatesState, event: e.LossCorrected) -> FatesState:
    losses = _mended(
        fates.lot(event.who).losses,
        lambda loss: loss.what == event.was and loss.told in (None, event.told),
        lambda loss: replace(loss, what=event.what) if event.what else None,
    )
    return fates.with_lot(event.who, losses=losses)


@_fates.add
def destiny_struck(fates: FatesState, event: e.DestinyStruck) -> FatesState:
    return fates.with_lot(event.who, destined=None)


@_fates.add
def fate_struck(fates: FatesState, event: e.FateStruck) -> FatesState:
    return replace(fates, open=without(fates.open, event.fate))


@_fates.add
def fate_reopened(fates: FatesState, event: e.FateReopened) -> FatesState:
    fate = event.fate
    closed = _mended(fates.lot(fate.who).closed, lambda one: one.id == fate.id)
    return replace(fates, open={**fates.open, fate.id: fate}).with_lot(fate.who, closed=closed, doomed=False)


@_fates.add
def ending_corrected(fates: FatesState, event: e.EndingCorrected) -> FatesState:
    lot = fates.lot(event.who)
    closed = _mended(
        lot.closed, lambda one: one.id == event.fate, lambda one: replace(one, ending=event.ending)
    )
    return fates.with_lot(event.who, closed=closed, doomed=lot.doomed and event.ending != "destroyed")


@_fates.add
def omen_struck(fates: FatesState, event: e.OmenStruck) -> FatesState:
    omens = _mended(fates.lot(event.who).omens, lambda omen: omen.number == event.omen)
    untold = {
        fate.id: replace(fate, told=False, omen=0, since=None)
        for fate in fates.of(event.who)
        if fate.omen == event.omen
    }
    return replace(fates, open={**fates.open, **untold}).with_lot(event.who, omens=omens)


@_fates.add
def omen_reopened(fates: FatesState, event: e.OmenReopened) -> FatesState:
    heard = fates.lot(event.who).omens
    omens = _mended(heard, lambda omen: omen.number == event.omen, lambda omen: replace(omen, ending=None))
    return fates.with_lot(event.who, omens=omens)


@_items.add
def casting_struck(items: ItemsState, event: e.CastingStruck) -> ItemsState:
    item = items.all[event.item]
    paid = _mended(item.paid, lambda spell: spell == event.spell)
    return replace(items, all={**items.all, item.id: replace(item, paid=paid)})


@_codex.add
def leaf_taken_back(codex: CodexState, event: e.LeafTakenBack) -> CodexState:
    if readers := _mended(codex.readers(event.leaf), lambda reader: reader == event.reader):
        handout = replace(codex.handouts[event.leaf], readers=readers)
        return replace(codex, handouts={**codex.handouts, event.leaf: handout})
    return replace(codex, handouts=without(codex.handouts, event.leaf))


def _mended(
    things: tuple[T, ...], is_it: Callable[[T], bool], mend: Callable[[T], T | None] = lambda _: None
) -> tuple[T, ...]:
    """The latest that fits is mended, or dropped."""
    for place in reversed(range(len(things))):
        if is_it(things[place]):
            mended = mend(things[place])
            return things[:place] + (() if mended is None else (mended,)) + things[place + 1 :]
    return things


folds = Folds[Campaign](
    _death.within("death"), _fates.within("fates"), _items.within("items"), _codex.within("codex")
)
