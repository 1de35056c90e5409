"""How much of the last round this head has still to see.

Every head bids in every round, so no head is ever more than one showdown behind.
"""

from dataclasses import replace
from typing import NamedTuple

from katabasis.games.watch import events as ev
from katabasis.games.watch.state import Watch
from katabasis.web.beats import Numbered, since_last_move
from katabasis.web.look import Look


class Unseen(NamedTuple):
    dominate: bool
    dice: bool


def unseen(look: Look[Watch]) -> Unseen:
    watch = look.known
    if watch.bids_open or look.seat not in watch.heads:
        return Unseen(True, True)
    kinds = {type(event) for _, event in _since_last_decision(look)}
    return Unseen(ev.CollarContested in kinds, ev.RoundRolled in kinds)


def _since_last_decision(look: Look[Watch]) -> list[Numbered]:
    """To tell how a round went is not to move on from it."""
    events = since_last_move(look)
    if not (events and isinstance(events[0][1], ev.Narrated)):
        return events
    lines = {number for number, event in look.history() if isinstance(event, ev.Narrated)}
    decisions = [one for one in look.movers() if one.number not in lines]
    return since_last_move(replace(look, movers=lambda: iter(decisions)))
