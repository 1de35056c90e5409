"""Naming a move that is taken back, from nothing but what one seat saw of it."""

import re
from textwrap import shorten
from typing import Any

from katabasis.engine.game import AnyGame
from katabasis.engine.manners import Redone, Undone
from katabasis.engine.table import Table, Turn
from katabasis.play.text import describe, title_of

LONGEST_QUOTE = 100


def move_to_undo(table: Table, seat: str) -> str:
    """The move still stands, so it is quoted from the seat's own log."""
    turn, *later = table.undo_reach()
    name = _name(table.game, table.known(seat), seat, turn, quoted=True)
    return f"{name}, and the bots’ moves since" if later else name


def move_to_redo(table: Table, seat: str) -> str:
    """An undone reveal must leave its reader's screen, so only its maker and the referee get a quotation."""
    turn = table.redo_reach()[0]
    quoted = seat in (turn.seat, table.game.referee)
    return _name(table.game, table.known_if_redone(seat) if quoted else table.known(seat), seat, turn, quoted)


def told_of(table: Table, seat: str, number: int, event: Undone | Redone, move: str = "") -> str:
    """The line of that number in the seat's log. Unless it is given the `move`, it quotes nothing."""
    game, known = table.game, table.known(seat)
    move = move or _name(game, known, seat, table.rewound_at(seat, number), quoted=False, by=event.seat)
    if not event.seat:
        return f"Undone: {move}."
    who = "You" if event.seat == seat else title_of(game, known, event.seat)
    if isinstance(event, Redone):
        return f"{who} put back {move}."
    return f"{who} took back {move}{', after seeing what came of it' if event.seen else ''}."


def _name(game: AnyGame, known: Any, seat: str, turn: Turn, quoted: bool, by: str = "") -> str:
    maker = re.sub("^The ", "the ", title_of(game, known, turn.seat))
    whose = "your move" if turn.seat == seat else "a move" if turn.seat == by else f"{maker}’s move"
    seen = [event for event, audience in turn.entries if audience is None or seat in audience]
    lines = (describe(game, known, event) for event in seen if quoted)
    if line := next(filter(None, lines), ""):
        return f"{whose} (“{_short(line)}”)"
    if not seen:
        return whose
    return f"{whose} ({re.sub('(?<=.)(?=[A-Z])', ' ', type(seen[0]).__name__).lower()})"


def _short(line: str) -> str:
    words = shorten(line[: 2 * LONGEST_QUOTE], LONGEST_QUOTE, placeholder="…").removesuffix(".")
    return f"{line[:LONGEST_QUOTE]}…" if words == "…" else words
