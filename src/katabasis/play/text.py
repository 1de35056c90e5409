"""The words for the table's own moves and events. Each game has its own for the rest."""

from typing import Any

from katabasis.engine import manners
from katabasis.engine.events import Event
from katabasis.engine.game import AnyGame
from katabasis.engine.moves import Move
from katabasis.play.news import words_for

TABLE_LABELS: dict[Move, str] = {
    manners.UseRealDice(on=True): "Use my own dice",
    manners.UseRealDice(on=False): "Use digital dice",
    manners.TypeDice(): "Type the dice",
    manners.RollForMe(): "Roll for me",
    manners.CancelRoll(): "Cancel the roll",
    manners.Undo(): "Undo",
    manners.Redo(): "Redo",
    manners.AskUndo(): "Ask to undo",
    manners.AnswerUndo(agree=True): "Agree to undo",
    manners.AnswerUndo(agree=False): "Let it stand",
}
_TABLE_MOVES = tuple({type(move) for move in TABLE_LABELS})


def is_table_move(move: Move) -> bool:
    return isinstance(move, _TABLE_MOVES)


def label(game: AnyGame, known: Any, seat: str, move: Move) -> str:
    return TABLE_LABELS[move] if is_table_move(move) else game.label(known, seat, move)


def title_of(game: AnyGame, known: Any, seat: str) -> str:
    return next((one.title for one in game.seats(known) if one.id == seat), seat)


def describe(game: AnyGame, known: Any, event: Event) -> str:
    if not isinstance(event, manners.TABLE_EVENTS):
        return game.describe(known, event)
    match event:
        case manners.RealDiceChosen(seat, on):
            return f"{title_of(game, known, seat)} now rolls {'real' if on else 'digital'} dice."
        case manners.UndoAgreed(seat):
            return f"{title_of(game, known, seat)} would like to undo the last move."
        case manners.UndoDeclined(seat):
            return f"{title_of(game, known, seat)} lets the last move stand."
        case manners.Announced():
            return words_for(event, title_of(game, known, event.seat))
    return ""
