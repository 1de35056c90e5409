from typing import Any

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.fates import events as e
from katabasis.games.heroes.fates.state import (
    DOOM_TABLES,
    REMEMBERED,
    TWIST_TABLES,
    Checked,
    Closed,
    FatesState,
    Loss,
    Omen,
)
from katabasis.games.heroes.mappings import without

_own = Folds[FatesState]()
_own.only_told(e.GodsStruck)


@_own.add
def tables_opened(fates: FatesState, event: e.FateTablesOpened | e.FateTablesReplaced) -> FatesState:
    return replace(fates, tables=event.tables, rows_added=frozenset())


@_own.add
def row_written(fates: FatesState, event: e.FateRowWritten | e.ComplicationWritten) -> FatesState:
    rows = {one.id: one for one in getattr(fates.lore, event.table)}
    if event.row.id not in rows:
        fates = replace(
            fates, rows_added=fates.rows_added | {event.row.id}, rows_written=fates.rows_written + 1
        )
    changed: dict[str, Any] = {event.table: tuple((rows | {event.row.id: event.row}).values())}
    return replace(fates, tables=replace(fates.lore, **changed))


@_own.add
def row_erased(fates: FatesState, event: e.FateRowErased) -> FatesState:
    gone = fates.rows_added & {event.row}
    left: dict[str, Any] = {
        name: tuple(one for one in getattr(fates.lore, name) if one.id not in gone)
        for name in (*DOOM_TABLES, *TWIST_TABLES)
    }
    return replace(fates, tables=replace(fates.lore, **left), rows_added=fates.rows_added - gone)


@_own.add
def fate_checked(fates: FatesState, event: e.FateChecked) -> FatesState:
    lot = fates.lot(event.who)
    checks = (*lot.checks, Checked(lot.written + 1, event.check))
    return fates.with_lot(event.who, checks=checks, written=lot.written + 1)


@_own.add
def destiny_settled(fates: FatesState, event: e.DestinySettled) -> FatesState:
    return fates.with_lot(event.who, destined=event.destined)


@_own.add
def fate_decided(fates: FatesState, event: e.FateDecided) -> FatesState:
    fates = replace(fates, open={**fates.open, event.fate.id: event.fate}, decided=fates.decided + 1)
    checks = fates.lot(event.fate.who).checks
    if checks and checks[-1].check.fated and not checks[-1].fate:
        checks = (*checks[:-1], replace(checks[-1], fate=event.fate.id))
    return fates.with_lot(event.fate.who, doomed=False, checks=checks)


@_own.add
def fate_changed(fates: FatesState, event: e.FateChanged) -> FatesState:
    return replace(fates, open={**fates.open, event.fate.id: event.fate})


@_own.add
def fate_reworded(fates: FatesState, event: e.FateReworded) -> FatesState:
    return _fate(fates, event.fate, truth=event.truth)


@_own.add
def oracle_drafted(fates: FatesState, event: e.OracleDrafted) -> FatesState:
    return _fate(fates, event.fate, speaker=event.speaker, oracle=event.oracle)


@_own.add
def fate_revealed(fates: FatesState, event: e.FateRevealed) -> FatesState:
    return _fate(fates, event.fate, told=True, omen=event.omen, since=event.since)


@_own.add
def oracle_spoke(fates: FatesState, event: e.OracleSpoke) -> FatesState:
    lot, omen = fates.lot(event.who), event.omen
    omens = (*(one for one in lot.omens if one.number != omen.number), omen)
    return fates.with_lot(event.who, omens=_recent(omens), last_omen=max(lot.last_omen, omen.number))


@_own.add
def omen_ended(fates: FatesState, event: e.OmenEnded) -> FatesState:
    heard = fates.lot(event.who).omens
    omens = tuple(replace(one, ending=event.ending) if one.number == event.omen else one for one in heard)
    return fates.with_lot(event.who, omens=omens)


@_own.add
def complication_ticked(fates: FatesState, event: e.ComplicationTicked) -> FatesState:
    return _fate(fates, event.fate, ticked=event.ticked)


@_own.add
def stance_taken(fates: FatesState, event: e.StanceTaken) -> FatesState:
    return _fate(fates, event.fate, stance=event.stance)


@_own.add
def year_restarted(fates: FatesState, event: e.QuestPursued | e.NeglectCounted) -> FatesState:
    return _fate(fates, event.fate, since=event.since)


@_own.add
def fate_ended(fates: FatesState, event: e.FateEnded) -> FatesState:
    closed = (
        *fates.lot(event.who).closed,
        Closed(event.fate, event.truth, event.ending, fates.open.get(event.fate)),
    )
    fates = replace(fates, open=without(fates.open, event.fate))
    return fates.with_lot(event.who, closed=closed, doomed=event.doomed)


@_own.add
def fates_shaken(fates: FatesState, event: e.FatesShaken) -> FatesState:
    return fates.with_lot(event.who, shaken=event.shaken)


@_own.add
def losses_counted(fates: FatesState, event: e.LossOwed | e.LossSettled | e.LossWaived) -> FatesState:
    owed = {**fates.lot(event.who).owed, event.cause: event.owed}
    return fates.with_lot(event.who, owed={why: times for why, times in owed.items() if times})


@_own.add
def loss_taken(fates: FatesState, event: e.LossTaken) -> FatesState:
    lot = fates.lot(event.who)
    losses = (*lot.losses, Loss(lot.written + 1, event.what))
    return fates.with_lot(event.who, losses=losses, written=lot.written + 1)


@_own.add
def loss_noted(fates: FatesState, event: e.LossNoted) -> FatesState:
    losses = fates.lot(event.who).losses
    noted = [
        replace(one, told=event.told, rung=event.rung, cost_level=event.cost_level) for one in losses[-1:]
    ]
    return fates.with_lot(event.who, losses=(*losses[:-1], *noted))


@_own.add
def ladder_set(fates: FatesState, event: e.LadderSet) -> FatesState:
    return fates.with_lot(event.who, ladder=event.ladder)


@_own.add
def nothing_left_declared(fates: FatesState, event: e.NothingLeftDeclared) -> FatesState:
    return fates.with_lot(event.who, nothing_left=event.declared, doomed=False)


folds: Folds[Campaign] = _own.within("fates")


@folds.add
def death_nagged(state: Campaign, event: e.DeathNagged) -> Campaign:
    return replace(state, fates=state.fates.with_lot(event.who, nag=event.words, nagged_at=state.now))


def _recent(omens: tuple[Omen, ...]) -> tuple[Omen, ...]:
    """Past the limit, the oldest that has ended makes way, or else the oldest."""
    if len(omens) <= 2 * REMEMBERED:
        return omens
    oldest = next((omen for omen in omens if omen.ending), omens[0])
    return tuple(omen for omen in omens if omen is not oldest)


def _fate(fates: FatesState, key: str, **changes: Any) -> FatesState:
    return replace(fates, open={**fates.open, key: replace(fates.open[key], **changes)})
