from collections.abc import Iterable
from typing import Any

from katabasis.engine.events import Event
from katabasis.engine.frozen import replace
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death.spirit import Gap, Spirit
from katabasis.games.heroes.death.state import Aftermath, DeathState, Fight, Fighter
from katabasis.games.heroes.lore import SoulName


def evolve(state: DeathState, event: Event) -> DeathState:
    match event:
        case e.SoulLoreChosen(lore):
            return replace(state, lore=lore)
        case e.AftermathClosed():
            return replace(state, aftermath=None)
        case e.FightEnded(ending):
            return replace(state, fight=None, aftermath=Aftermath(ending, (state.fight or Fight()).fallen))
        case e.RisingTried(who, True) if state.aftermath:
            state = replace(state, aftermath=replace(state.aftermath, risen=(*state.aftermath.risen, who)))
    if isinstance(event, e.SOUL_EVENTS):
        return replace(state, spirits={**state.spirits, event.who: _spirit(state.spirit(event.who), event)})
    return replace(state, fight=_fight(state.fight or Fight(), event), aftermath=None, step=state.step + 1)


def _fight(fight: Fight, event: Event) -> Fight:
    match event:
        case e.HeroFell(who, where, joins):
            fallen = tuple(dict.fromkeys((*fight.fallen, who)))
            return replace(fight, fighters={**fight.fighters, who: Fighter(who, where, joins)}, fallen=fallen)
        case e.FatedDeathFaced(who, fate, stance):
            return _fighter(fight, who, fate=fate, stance=stance)
        case e.DeathChanged(reaper):
            return replace(fight, reaper=reaper)
        case e.DeathRoundBegan(number):
            fresh = {who: replace(fighter, acted=False) for who, fighter in fight.fighters.items()}
            return replace(fight, round=number, rends=(), fighters=fresh)
        case e.DeathAttacked(who) | e.FlightTried(who):
            return _fighter(fight, who, acted=True)
        case e.RendFaced(who, kind):
            return replace(_fighter(fight, who, warded=False), rends=(*fight.rends, kind))
        case e.RefugeSet(who, until):
            return _fighter(fight, who, refuge_until=until)
        case e.DyingSpared(who):
            return _fighter(fight, who, spared=True)
        case e.SoulWarded(who):
            return _fighter(fight, who, warded=True)
        case e.FightLeft(gone):
            return replace(fight, fighters={who: one for who, one in fight.fighters.items() if who != gone})
    return fight


def _fighter(fight: Fight, who: str, **changes: Any) -> Fight:
    return replace(fight, fighters={**fight.fighters, who: replace(fight.fighters[who], **changes)})


def _spirit(spirit: Spirit, event: Event) -> Spirit:
    match event:
        case e.NumbersNoted(_, numbers):
            return replace(spirit, numbers=numbers)
        case e.WinsSet(_, wins):
            return replace(spirit, wins=wins)
        case e.RisingOwed():
            return replace(spirit, owes_rising=True)
        case e.RisingTried() | e.HeroResurrected():
            return replace(spirit, owes_rising=False)
        case e.SoulLost(_, soul, at, where, to_death):
            return replace(spirit, gaps={**spirit.gaps, soul: Gap(at, where, to_death)})
        case e.SoulReturned(_, back):
            return replace(spirit, gaps={soul: gap for soul, gap in spirit.gaps.items() if soul != back})
        case e.SoulTimerSet(_, soul, _, fatal_at):
            return _gaps(spirit, [soul], fatal_at=fatal_at)
        case e.SpellImbued(_, spell, souls):
            return _gaps(spirit, souls, spell=spell, fatal_at=None)
        case e.SoulChangeWritten(_, soul, change):
            return _gaps(spirit, [soul], change=change)
        case e.SpellSoulsLost(_, _, souls):
            return _gaps(spirit, souls, spell=None, change="")
        case e.ErasureSaveOwed():
            return replace(spirit, erasure="owed")
        case e.ErasureSaveTried(_, saved):
            return replace(spirit, erasure="" if saved else "failed")
        case e.ErasureSettled():
            return replace(spirit, erasure="")
    return spirit


def _gaps(spirit: Spirit, souls: Iterable[SoulName], **changes: Any) -> Spirit:
    changed = {soul: replace(spirit.gaps[soul], **changes) for soul in souls}
    return replace(spirit, gaps={**spirit.gaps, **changed})
