from collections.abc import Iterable
from typing import Any

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death.spirit import Gap
from katabasis.games.heroes.death.state import DeathState
from katabasis.games.heroes.lore import SoulName
from katabasis.games.heroes.lost.state import soul_id

folds = Folds[DeathState]()


@folds.add
def lore_chosen(death: DeathState, event: e.SoulLoreChosen) -> DeathState:
    return replace(death, lore=event.lore, lore_is_secret=False)


@folds.add
def lore_shelved(death: DeathState, event: e.SoulLoreShelved) -> DeathState:
    return replace(death, lore=event.lore, lore_is_secret=True)


@folds.add
def numbers_noted(death: DeathState, event: e.NumbersNoted) -> DeathState:
    return _spirit(death, event.who, numbers=event.numbers)


@folds.add
def wins_set(death: DeathState, event: e.WinsSet) -> DeathState:
    return _spirit(death, event.who, wins=event.wins)


@folds.add
def rising_owed(death: DeathState, event: e.RisingOwed) -> DeathState:
    return _spirit(death, event.who, owes_rising=True)


@folds.add
def rising_tried(death: DeathState, event: e.RisingTried) -> DeathState:
    if event.rose and (after := death.aftermath):
        death = replace(death, aftermath=replace(after, risen=(*after.risen, event.who)))
    return _spirit(death, event.who, owes_rising=False)


@folds.add
def hero_resurrected(death: DeathState, event: e.HeroResurrected) -> DeathState:
    return _spirit(death, event.who, owes_rising=False)


@folds.add
def soul_lost(death: DeathState, event: e.SoulLost) -> DeathState:
    gaps = {**death.spirit(event.who).gaps, event.soul: Gap(event.at, event.where, event.to_death)}
    death = replace(death, search=death.search.forgetting(soul_id(event.who, event.soul)))
    return _spirit(_taken(death, event.who, [event.soul]) if event.to_death else death, event.who, gaps=gaps)


@folds.add
def soul_returned(death: DeathState, event: e.SoulReturned) -> DeathState:
    gaps = {soul: gap for soul, gap in death.spirit(event.who).gaps.items() if soul != event.soul}
    death = replace(death, search=death.search.forgetting(soul_id(event.who, event.soul)))
    return _spirit(death, event.who, gaps=gaps)


@folds.add
def timer_set(death: DeathState, event: e.SoulTimerSet) -> DeathState:
    return _gaps(death, event.who, [event.soul], fatal_at=event.fatal_at)


@folds.add
def spell_imbued(death: DeathState, event: e.SpellImbued) -> DeathState:
    return _gaps(death, event.who, event.souls, spell=event.spell, fatal_at=None)


@folds.add
def change_written(death: DeathState, event: e.SoulChangeWritten) -> DeathState:
    return _gaps(death, event.who, [event.soul], change=event.change)


@folds.add
def spell_souls_lost(death: DeathState, event: e.SpellSoulsLost) -> DeathState:
    death = _taken(death, event.who, event.souls) if event.rent else death
    return _gaps(death, event.who, event.souls, spell=None, change="")


@folds.add
def erasure_save_owed(death: DeathState, event: e.ErasureSaveOwed) -> DeathState:
    return _spirit(death, event.who, erasure="owed")


@folds.add
def erasure_save_tried(death: DeathState, event: e.ErasureSaveTried) -> DeathState:
    return _spirit(death, event.who, erasure="" if event.saved else "failed")


@folds.add
def erasure_settled(death: DeathState, event: e.ErasureSettled) -> DeathState:
    return _spirit(death, event.who, erasure="")


def _taken(death: DeathState, who: str, souls: Iterable[SoulName]) -> DeathState:
    if not death.fighter(who):
        return death
    taken = ((soul, death.spirit(who).gaps.get(soul)) for soul in souls)
    return death.with_last_fall(who, taken=(*death.falls[who][-1].taken, *taken))


def _spirit(death: DeathState, who: str, **changes: Any) -> DeathState:
    return replace(death, spirits={**death.spirits, who: replace(death.spirit(who), **changes)})


def _gaps(death: DeathState, who: str, souls: Iterable[SoulName], **changes: Any) -> DeathState:
    gaps = death.spirit(who).gaps
    return _spirit(death, who, gaps={**gaps, **{soul: replace(gaps[soul], **changes) for soul in souls}})
