"""A head's own Heart, and for the Muse, everyone's."""

from dataclasses import dataclass

from katabasis.engine.game import Seat
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import listed
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class HeartCard(View):
    template = "cerberus/saga/heart.html"
    text: str
    wants: str
    """The tracks that open its way."""
    worth: int


@dataclass(frozen=True)
class AllHearts(View):
    template = "cerberus/saga/all_hearts.html"
    hearts: tuple[tuple[Seat, str], ...]


def heart_card(known: State, seat: str) -> HeartCard | None:
    if not (known.saga and (heart := known.saga.hearts.get(seat))):
        return None
    return HeartCard(heart.text, listed(map(str.capitalize, heart.wants)), known.saga.heart_worth)


def all_hearts(look: Look[State]) -> AllHearts | None:
    """On the last night they are with the Cravings, in the place of Wishes."""
    if not (journey := look.known.saga) or journey.is_last_night:
        return None
    return AllHearts(tuple((look.places[head].seat, one.text) for head, one in journey.hearts.items()))
