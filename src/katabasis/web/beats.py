"""What a seat has still to see. Making a move is moving on, so that is all that has happened since."""

from itertools import islice, takewhile
from typing import Any

from katabasis.engine.events import Event
from katabasis.engine.manners import Announced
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
    """The seat's player has made fewer moves than that, since the game began or they took the seat over."""
    own = list(islice((one for one in look.movers() if one.seat == look.seat), moves))
    if sum(one.by_human for one in own) < moves:
        return True
    since = takewhile(lambda one: one[0] > own[-1].number, look.history())
    news = (event for _, event in since if isinstance(event, Announced))
    return any(one.news == "seat_taken" and one.seat == look.seat for one in news)
