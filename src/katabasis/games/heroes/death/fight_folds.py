from typing import Any

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death.state import Aftermath, DeathState, Fall, Fight, Fighter, Outcome
from katabasis.games.heroes.mappings import without

_own = Folds[DeathState]()


@_own.add
def fated_death_faced(death: DeathState, event: e.FatedDeathFaced) -> DeathState:
    death = death.with_last_fall(event.who, fate=event.fate)
    return _step(death, fighters=_fighters(death, event.who, fate=event.fate, stance=event.stance))


@_own.add
def death_changed(death: DeathState, event: e.DeathChanged) -> DeathState:
    return _step(death, reaper=event.reaper)


@_own.add
def death_rolled(death: DeathState, event: e.DeathRolledHitDice | e.WeaponSwung) -> DeathState:
    return _step(death)


@_own.add
def round_began(death: DeathState, event: e.DeathRoundBegan) -> DeathState:
    fresh = {who: replace(one, acted=False) for who, one in (death.fight or Fight()).fighters.items()}
    return _step(death, round=event.number, rends=(), fighters=fresh)


@_own.add
def fighter_acted(death: DeathState, event: e.DeathAttacked | e.FlightTried) -> DeathState:
    return _step(death, fighters=_fighters(death, event.who, acted=True))


@_own.add
def rend_faced(death: DeathState, event: e.RendFaced) -> DeathState:
    rends = (*death.ongoing.rends, event.kind)
    return _step(death, fighters=_fighters(death, event.who, warded=False), rends=rends)


@_own.add
def refuge_set(death: DeathState, event: e.RefugeSet) -> DeathState:
    return _step(death, fighters=_fighters(death, event.who, refuge_until=event.until))


@_own.add
def dying_spared(death: DeathState, event: e.DyingSpared) -> DeathState:
    return _step(death, fighters=_fighters(death, event.who, spared=True))


@_own.add
def soul_warded(death: DeathState, event: e.SoulWarded) -> DeathState:
    halvings = death.ongoing.halvings + (not death.ongoing.round)
    return _step(death, fighters=_fighters(death, event.who, warded=True), halvings=halvings)


@_own.add
def ward_set(death: DeathState, event: e.WardSet) -> DeathState:
    others = tuple(who for who in death.warded if who != event.who)
    return replace(death, warded=(*others, event.who) if event.warded else others)


@_own.add
def fall_withdrawn(death: DeathState, event: e.FallWithdrawn) -> DeathState:
    who, fight, after = event.who, death.fight, death.aftermath
    if fight:
        fallen = tuple(one for one in fight.fallen if one != who)
        fight = replace(fight, fighters=without(fight.fighters, who), fallen=fallen) if fallen else None
    if after:
        fallen = tuple(one for one in after.fallen if one != who)
        after = replace(after, fallen=fallen) if fallen else None
    spirits = {**death.spirits, who: replace(death.spirit(who), owes_rising=False, erasure="")}
    return replace(death, fight=fight, aftermath=after, spirits=spirits, step=death.step + 1)


@_own.add
def fight_left(death: DeathState, event: e.FightLeft) -> DeathState:
    return _step(death, fighters=without((death.fight or Fight()).fighters, event.who))


@_own.add
def fight_ended(death: DeathState, event: e.FightEnded) -> DeathState:
    for who in (death.fight or Fight()).fighters:
        death = death.with_last_fall(who, won=event.ending == "beaten")
    return replace(death, fight=None, aftermath=Aftermath(event.ending, (death.fight or Fight()).fallen))


@_own.add
def aftermath_closed(death: DeathState, event: e.AftermathClosed) -> DeathState:
    return replace(death, aftermath=None)


folds: Folds[Campaign] = _own.within("death")


@folds.add
def hero_fell(state: Campaign, event: e.HeroFell) -> Campaign:
    who, death = event.who, _fell(state, event.who, event.where, "fight")
    fight = death.fight or Fight()
    fighters = {**fight.fighters, who: Fighter(who, event.where, event.joins, warded=who in death.warded)}
    death = replace(death, warded=tuple(one for one in death.warded if one != who))
    return replace(
        state, death=_step(death, fighters=fighters, fallen=tuple(dict.fromkeys((*fight.fallen, who))))
    )


@folds.add
def fell_without_fight(state: Campaign, event: e.FellWithoutFight) -> Campaign:
    death = _fell(state, event.who, event.where, "spared" if event.spared else "dead")
    return replace(state, death=death.with_last_fall(event.who, fate=event.fate))


def _fell(state: Campaign, who: str, where: str, outcome: Outcome) -> DeathState:
    death, was = state.death, state.characters[who].condition if who in state.characters else "alive"
    fall = Fall(death.falls_recorded + 1, state.now, where, was, outcome)
    falls = {**death.falls, who: (*death.falls.get(who, ()), fall)}
    return replace(death, falls=falls, falls_recorded=fall.number)


def _step(death: DeathState, **changes: Any) -> DeathState:
    fight = replace(death.fight or Fight(), **changes)
    return replace(death, fight=fight, aftermath=None, step=death.step + 1)


def _fighters(death: DeathState, who: str, **changes: Any) -> dict[str, Fighter]:
    fighters = death.ongoing.fighters
    return {**fighters, who: replace(fighters[who], **changes)}
