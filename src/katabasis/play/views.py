"""A seat's view, made from that seat's knowledge alone."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pydantic_core import to_json

from katabasis.engine.blanks import Blank
from katabasis.engine.events import Event
from katabasis.engine.game import AnyGame
from katabasis.engine.manners import TABLE_EVENTS, Redone, Undone
from katabasis.engine.moves import Offer
from katabasis.engine.table import Table
from katabasis.engine.turns import offers_for, waiting_for
from katabasis.play.text import describe, label
from katabasis.play.undoing import told_of

RECENT = 30


class LogLine(NamedTuple):
    number: int
    text: str
    event: Event

    def plain(self) -> dict[str, Any]:
        return {"number": self.number, "kind": type(self.event).__name__, "text": self.text}


def words_for(table: Table, seat: str, number: int, event: Event) -> str:
    """One event of the seat's history, or "" if it makes no line."""
    if isinstance(event, (Undone, Redone)):
        return told_of(table, seat, number, event)
    return describe(table.game, table.known(seat), event)


def log_of(
    table: Table, seat: str, before: int | None = None, most: int | None = RECENT, after: int = 0
) -> list[LogLine]:
    """The latest lines between two numbers, oldest first."""
    lines: list[LogLine] = []
    for number, event in table.history(seat, before):
        if number <= after or len(lines) == most:
            break
        if text := words_for(table, seat, number, event):
            lines.append(LogLine(number, text, event))
    return lines[::-1]


def place_in(game: AnyGame, known: Any, newest_first: Iterable[Event]) -> str:
    """The title of the latest chapter that these events open."""
    events = (event for event in newest_first if not isinstance(event, TABLE_EVENTS))
    return next(filter(None, (game.chapter(known, event) for event in events)), "")


def fields_of(offer: Offer) -> list[dict[str, Any]]:
    return [_field(blank, getattr(offer.move, blank.name)) for blank in offer.blanks]


def _field(blank: Blank, default: object) -> dict[str, Any]:
    field = {"name": blank.name, "label": blank.label, "kind": blank.kind, "default": default}
    if blank.kind in ("number", "text", "choices"):
        field |= {"min": blank.low, "max": blank.high}
    if blank.choices:
        field["choices"] = [{"value": value, "label": name} for value, name in blank.choices]
    return field | {"optional": blank.optional}


def view_of(table: Table, seat: str, humans: frozenset[str]) -> dict[str, Any]:
    game, known = table.game, table.known(seat)
    return {
        "revision": table.revision(seat),
        "over": game.outcome(known) is not None,
        "state": game.view(known, seat),
        "log": [line.plain() for line in log_of(table, seat)],
        "moves": [
            {
                "label": label(game, known, seat, offer.move),
                "awaited": offer.awaited,
                "move": offer.wire(),
                "fields": fields_of(offer),
            }
            for offer in offers_for(table, seat, humans)
        ],
        "waiting": waiting_for(table, seat),
        "roll": table.manners.roll_seen_by(seat),
    }


def view_bytes(table: Table, seat: str, humans: frozenset[str]) -> bytes:
    return to_json(view_of(table, seat, humans))
