"""Who may undo and redo, and who hears of it."""

from collections.abc import Iterable

from katabasis.engine.events import EVERYONE, Audience, only
from katabasis.engine.manners import AnswerUndo, AskUndo, Redo, Redone, Undo, UndoAgreed, UndoDeclined, Undone
from katabasis.engine.moves import Move, Offer
from katabasis.engine.table import Table, Turn


def undo_offers(table: Table, seat: str, humans: frozenset[str]) -> list[Offer]:
    """A person whose seat a bot is minding can only answer."""
    referee, agreed = table.game.referee, table.manners.undo_agreed
    if not (table.game.players_undo or seat == referee):
        return []
    moves: list[Move] = []
    if seat in humans and (reach := table.undo_reach()):
        if _needs_no_consent(table, seat, reach, humans):
            moves.append(Undo())
        elif not agreed:
            moves.append(AskUndo())
    if agreed:
        judges = _judges(table, humans)
        if seat in judges and (seat not in agreed or judges.issubset(agreed)):
            moves.append(AnswerUndo(agree=True))
        if seat in judges or seat in agreed:
            moves.append(AnswerUndo(agree=False))
    if seat in humans and (rewind := table.last_rewind) and seat in (referee, rewind.undone.seat):
        moves.append(Redo())
    return [Offer(move, question=table.human_moves) for move in moves]


def decide_undo(table: Table, seat: str, move: Move, humans: frozenset[str]) -> Turn:
    if move == AnswerUndo(agree=False):
        return Turn(seat, table_entries=((UndoDeclined(seat), EVERYONE),))
    if isinstance(move, Redo):
        assert table.last_rewind
        redone = Redone(seat, table.last_rewind.undone.seen)
        return Turn(seat, table_entries=((redone, _witnesses(seat, table.redo_reach())),))
    agreed = (*table.manners.undo_agreed, seat)
    if not (isinstance(move, Undo) or _judges(table, humans).issubset(agreed)):
        return Turn(seat, table_entries=((UndoAgreed(seat), EVERYONE),))
    reach = table.undo_reach()
    seen = seat != table.game.referee and any(turn.sealed for turn in reach)
    undone = Undone(seat if isinstance(move, Undo) else agreed[0], seen)
    return Turn(seat, table_entries=((undone, _witnesses(seat, reach)),))


def _judges(table: Table, humans: frozenset[str]) -> frozenset[str]:
    """Whose consent an undo takes: a human referee's, or else that of everyone who holds a seat."""
    referee = table.game.referee
    return only(referee) if referee and referee in humans else humans | table.away


def _needs_no_consent(table: Table, seat: str, reach: list[Turn], humans: frozenset[str]) -> bool:
    if reach[0].seat == seat and not any(turn.sealed for turn in reach):
        return True
    return _judges(table, humans) == {seat}


def _witnesses(seat: str, turns: Iterable[Turn]) -> Audience:
    witnesses = only(seat)
    for turn in turns:
        for _, audience in turn.entries:
            if audience is None:
                return EVERYONE
            witnesses |= audience
    return witnesses
