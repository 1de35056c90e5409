"""What the list of tables says about a table, kept true at each turn."""

import time
from dataclasses import replace
from typing import Any

from katabasis.engine.events import EVERYONE
from katabasis.engine.table import Table, Turn
from katabasis.play.views import place_in
from katabasis.store.store import Card

# Most moves then write their own row and nothing else.
SECONDS_BETWEEN_STAMPS = 60


def card_after(card: Card, table: Table, turn: Turn, public: Any) -> Card:
    """`turn` is not yet the table's, and `public` is what everyone will know. The same card if it is true."""
    game, now = table.game, time.time()
    heading, over, place = game.heading(public), game.outcome(public) is not None, card.place
    if turn.undoes:
        undone = set(map(id, table.undo_reach()))
        place = _place(table, public, [one for one in table.standing_turns() if id(one) not in undone])
    else:
        place = _place(table, public, table.redo_reach() if turn.redoes else [turn]) or place
    stale = turn.by_human and now - card.last_used > SECONDS_BETWEEN_STAMPS
    if stale or (heading, over, place) != (card.heading, card.over, card.place):
        return replace(card, heading=heading, over=over, place=place, played=now)
    return card


def _place(table: Table, public: Any, turns: list[Turn]) -> str:
    told = (event for turn in reversed(turns) for event, to in reversed(turn.entries) if to is EVERYONE)
    return place_in(table.game, public, told)
