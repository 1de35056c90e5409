from typing import Any

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death.state import Aftermath, DeathState, Fight, Fighter
from katabasis.games.heroes.mappings import without

folds = Folds[DeathState]()


@folds.add
def hero_fell(death: DeathState, event: e.HeroFell) -> DeathState:
    fight = death.fight or Fight()
    fighters = {**fight.fighters, event.who: Fighter(event.who, event.where, event.joins)}
    return _step(death, fighters=fighters, fallen=tuple(dict.fromkeys((*fight.fallen, event.who))))


@folds.add
def fated_death_faced(death: DeathState, event: e.FatedDeathFaced) -> DeathState:
    return _step(death, fighters=_fighters(death, event.who, fate=event.fate, stance=event.stance))


@folds.add
def death_changed(death: DeathState, event: e.DeathChanged) -> DeathState:
    return _step(death, reaper=event.reaper)


@folds.add
def death_rolled(death: DeathState, event: e.DeathRolledHitDice | e.WeaponSwung) -> DeathState:
    return _step(death)


@folds.add
def round_began(death: DeathState, event: e.DeathRoundBegan) -> DeathState:
    fresh = {who: replace(one, acted=False) for who, one in (death.fight or Fight()).fighters.items()}
    return _step(death, round=event.number, rends=(), fighters=fresh)


@folds.add
def fighter_acted(death: DeathState, event: e.DeathAttacked | e.FlightTried) -> DeathState:
    return _step(death, fighters=_fighters(death, event.who, acted=True))


@folds.add
def rend_faced(death: DeathState, event: e.RendFaced) -> DeathState:
    rends = (*death.ongoing.rends, event.kind)
    return _step(death, fighters=_fighters(death, event.who, warded=False), rends=rends)


@folds.add
def refuge_set(death: DeathState, event: e.RefugeSet) -> DeathState:
    return _step(death, fighters=_fighters(death, event.who, refuge_until=event.until))


@folds.add
def dying_spared(death: DeathState, event: e.DyingSpared) -> DeathState:
    return _step(death, fighters=_fighters(death, event.who, spared=True))


@folds.add
def soul_warded(death: DeathState, event: e.SoulWarded) -> DeathState:
    return _step(death, fighters=_fighters(death, event.who, warded=True))


@folds.add
def fight_left(death: DeathState, event: e.FightLeft) -> DeathState:
    return _step(death, fighters=without((death.fight or Fight()).fighters, event.who))


@folds.add
def fight_ended(death: DeathState, event: e.FightEnded) -> DeathState:
    return replace(death, fight=None, aftermath=Aftermath(event.ending, (death.fight or Fight()).fallen))


@folds.add
def aftermath_closed(death: DeathState, event: e.AftermathClosed) -> DeathState:
    return replace(death, aftermath=None)


def _step(death: DeathState, **changes: Any) -> DeathState:
    fight = replace(death.fight or Fight(), **changes)
    return replace(death, fight=fight, aftermath=None, step=death.step + 1)


def _fighters(death: DeathState, who: str, **changes: Any) -> dict[str, Fighter]:
    fighters = death.ongoing.fighters
    return {**fighters, who: replace(fighters[who], **changes)}
