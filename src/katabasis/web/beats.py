"""What a seat has still to see. Making a move is moving on, so that is all that has happened since."""

from itertools import islice, takewhile
from typing import Any

from katabasis.engine.events import Event
from katabasis.web.look import Look

MOST_EVENTS = 200

Numbered = tuple[int, Event]


def since_last_move(look: Look[Any]) -> list[Numbered]:
    """Oldest first. Onlookers, and a screen that all are looking at, move on when any person does."""
    recent = islice(look.movers(), MOST_EVENTS)
    moves = (one for one in recent if (one.seat == look.knower if look.knower else one.by_human))
    first = next((one.number for one in moves), 0)
    return list(takewhile(lambda one: one[0] >= first, islice(look.history(), MOST_EVENTS)))[::-1]


def is_new_here(look: Look[Any], moves: int = 1) -> bool:
    """The seat's player has made fewer moves than that, since the game began or they took over from a bot."""
    own = (one for one in look.movers() if one.seat == look.seat)
    return sum(one.by_human for one in islice(own, moves)) < moves
