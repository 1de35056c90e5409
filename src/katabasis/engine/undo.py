"""Who may undo, and who hears of it."""

from katabasis.engine.events import EVERYONE, NOBODY, Audience
from katabasis.engine.manners import AnswerUndo, AskUndo, Undo, UndoAgreed, UndoDeclined, Undone
from katabasis.engine.moves import Move, Offer
from katabasis.engine.table import Table, Turn


def undo_offers(table: Table, seat: str, humans: frozenset[str]) -> list[Offer]:
    game = table.game
    if seat not in humans or not (game.players_undo or seat == game.referee):
        return []
    reach = table.undo_reach()
    agreed = table.manners.undo_agreed
    moves: list[Move]
    if not reach:
        moves = []
    elif seat == game.referee or (reach[0].seat == seat and not any(turn.sealed for turn in reach)):
        moves = [Undo()]
    elif game.referee in humans:
        moves = []
    elif not agreed:
        moves = [Undo() if humans == {seat} else AskUndo()]
    else:
        moves = [AnswerUndo(agree=False)]
        if seat not in agreed or humans.issubset(agreed):
            moves.insert(0, AnswerUndo(agree=True))
    return [Offer(move, question=table.human_moves) for move in moves]


def decide_undo(table: Table, seat: str, move: Move, humans: frozenset[str]) -> Turn:
    if move == AnswerUndo(agree=False):
        return Turn(seat, table_entries=((UndoDeclined(seat), EVERYONE),))
    if isinstance(move, Undo) or humans <= {seat, *table.manners.undo_agreed}:
        return Turn(seat, table_entries=((Undone(), _witnesses(table)),))
    return Turn(seat, table_entries=((UndoAgreed(seat), EVERYONE),))


def _witnesses(table: Table) -> Audience:
    witnesses = NOBODY
    for turn in table.undo_reach():
        for _, audience in turn.entries:
            if audience is None:
                return EVERYONE
            witnesses |= audience
    return witnesses
