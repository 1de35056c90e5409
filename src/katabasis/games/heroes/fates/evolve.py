from typing import Any

from katabasis.engine.events import Event
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.fates import events as e
from katabasis.games.heroes.fates.state import REMEMBERED, FatesState, Omen


def evolve(state: Campaign, event: Event) -> Campaign:
    return replace(state, fates=_evolve(state.fates, event, state.now))


def _evolve(fates: FatesState, event: Event, now: int) -> FatesState:
    match event:
        case e.FateTablesOpened(tables):
            return replace(fates, tables=tables)
        case e.FateChecked(who, check):
            return _lot(fates, who, check=check)
        case e.DestinySettled(who, destined):
            return _lot(fates, who, destined=destined)
        case e.FateDecided(fate):
            fates = replace(fates, open={**fates.open, fate.id: fate}, decided=fates.decided + 1)
            return _lot(fates, fate.who, doomed=False)
        case e.FateChanged(fate):
            return replace(fates, open={**fates.open, fate.id: fate})
        case e.FateReworded(_, key, truth):
            return _fate(fates, key, truth=truth)
        case e.OracleDrafted(key, speaker, oracle):
            return _fate(fates, key, speaker=speaker, oracle=oracle)
        case e.FateRevealed(key, number, since):
            return _fate(fates, key, told=True, omen=number, since=since)
        case e.OracleSpoke(who, omen):
            lot = fates.lot(who)
            omens = (*(one for one in lot.omens if one.number != omen.number), omen)
            return _lot(fates, who, omens=_recent(omens), last_omen=max(lot.last_omen, omen.number))
        case e.OmenEnded(who, number, ending):
            heard = fates.lot(who).omens
            omens = tuple(replace(one, ending=ending) if one.number == number else one for one in heard)
            return _lot(fates, who, omens=omens)
        case e.ComplicationTicked(_, key, ticked):
            return _fate(fates, key, ticked=ticked)
        case e.StanceTaken(_, key, stance):
            return _fate(fates, key, stance=stance)
        case e.QuestPursued(_, key, since) | e.NeglectCounted(key, since):
            return _fate(fates, key, since=since)
        case e.FateEnded(who, key, truth, ending, doomed):
            fates = replace(fates, open={other: one for other, one in fates.open.items() if other != key})
            ended = (*fates.lot(who).ended, (truth, ending))[-REMEMBERED:]
            return _lot(fates, who, ended=ended, doomed=doomed)
        case e.FatesShaken(who, shaken):
            return _lot(fates, who, shaken=shaken)
        case e.DeathNagged(who, words):
            return _lot(fates, who, nag=words, nagged_at=now)
        case e.LossOwed(who, cause, count) | e.LossSettled(who, cause, count):
            owed = {**fates.lot(who).owed, cause: count}
            return _lot(fates, who, owed={why: times for why, times in owed.items() if times})
        case e.LossTaken(who, what):
            return _lot(fates, who, lost=(*fates.lot(who).lost, what)[-REMEMBERED:])
        case e.LadderSet(who, ladder):
            return _lot(fates, who, ladder=ladder)
        case e.NothingLeftDeclared(who, declared):
            return _lot(fates, who, nothing_left=declared, doomed=False)
    return fates


def _recent(omens: tuple[Omen, ...]) -> tuple[Omen, ...]:
    """Past the limit, the oldest that has ended makes way, or else the oldest."""
    if len(omens) <= 2 * REMEMBERED:
        return omens
    oldest = next((omen for omen in omens if omen.ending), omens[0])
    return tuple(omen for omen in omens if omen is not oldest)


def _fate(fates: FatesState, key: str, **changes: Any) -> FatesState:
    return replace(fates, open={**fates.open, key: replace(fates.open[key], **changes)})


def _lot(fates: FatesState, who: str, **changes: Any) -> FatesState:
    return replace(fates, lots={**fates.lots, who: replace(fates.lot(who), **changes)})
