from typing import Any

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.heroes.death.spirit import Gap
from katabasis.games.heroes.death.state import DeathState
from katabasis.games.heroes.lost import events as e
from katabasis.games.heroes.lost.state import LostSoul, Whereabouts

folds = Folds[DeathState]()


@folds.add
def party_hired(death: DeathState, event: e.PartyHired) -> DeathState:
    loss = Gap(event.left_at, event.where, to_death=False)
    return _with(death, LostSoul(event.soul, "", event.kind, stranger=event.stranger, gap=loss))


@folds.add
def soul_placed(death: DeathState, event: e.SoulPlaced) -> DeathState:
    return _search(death, placed={**death.search.placed, event.soul: Whereabouts(event.dungeon, event.room)})


@folds.add
def soul_met(death: DeathState, event: e.SoulMet) -> DeathState:
    lost = death.search.souls.get(event.soul, LostSoul(event.soul, event.who, event.kind))
    return _with(death, replace(lost, stage="met", met_at=event.place))


@folds.add
def soul_won_over(death: DeathState, event: e.SoulWonOver) -> DeathState:
    return _changed(death, event, stage="willing")


@folds.add
def soul_carried(death: DeathState, event: e.SoulCarried) -> DeathState:
    return _changed(death, event, stage="carried" if event.carrier else "willing", carrier=event.carrier)


@folds.add
def soul_kept_waiting(death: DeathState, event: e.SoulKeptWaiting) -> DeathState:
    return _changed(death, event, stage="waiting")


@folds.add
def soul_came_home(death: DeathState, event: e.SoulCameHome) -> DeathState:
    lost = death.search.souls[event.soul]
    if lost.who:
        spirit = death.spirit(lost.who)
        death = _changed(death, event, gap=spirit.gaps[lost.soul])
        gaps = {soul: gap for soul, gap in spirit.gaps.items() if soul != lost.soul}
        whole = replace(spirit, gaps=gaps, erasure="" if lost.soul == "mineral" else spirit.erasure)
        death = replace(death, spirits={**death.spirits, lost.who: whole})
    return _ended(death, event, stage="home", ended=event.at, spell_left=event.spell_left, thanks=event.words)


@folds.add
def soul_went_on(death: DeathState, event: e.SoulWentOn) -> DeathState:
    was_willing = death.search.souls[event.soul].stage != "met"
    return _ended(death, event, stage="gone", ended=event.at, was_willing=was_willing)


@folds.add
def step_taken_back(death: DeathState, event: e.SoulStepTakenBack) -> DeathState:
    lost = death.search.souls[event.soul]
    if lost.stage == "home" and lost.who and lost.gap:
        spirit = death.spirit(lost.who)
        lacking = replace(spirit, gaps={**spirit.gaps, lost.soul: lost.gap})
        death = replace(death, spirits={**death.spirits, lost.who: lacking})
    death = _search(death, homecoming=tuple(one for one in death.search.homecoming if one != lost.id))
    if event.stage is None:
        return replace(death, search=death.search.forgetting(lost.id))
    return _changed(death, event, stage=event.stage, carrier=lost.carrier if event.stage == "carried" else "")


@folds.add
def homecoming_closed(death: DeathState, event: e.HomecomingClosed) -> DeathState:
    return _search(death, homecoming=())


def _search(death: DeathState, **changes: Any) -> DeathState:
    return replace(death, search=replace(death.search, **changes))


def _with(death: DeathState, lost: LostSoul) -> DeathState:
    return _search(death, souls={**death.search.souls, lost.id: lost})


def _changed(death: DeathState, event: e.LostSoulEvent, **changes: Any) -> DeathState:
    return _with(death, replace(death.search.souls[event.soul], **changes))


def _ended(death: DeathState, event: e.LostSoulEvent, **changes: Any) -> DeathState:
    return _search(_changed(death, event, **changes), homecoming=(*death.search.homecoming, event.soul))
