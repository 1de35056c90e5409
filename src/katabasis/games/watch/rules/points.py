"""The end of a round: a point gained or lost, and breath."""

from typing import Literal

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.watch import events as ev
from katabasis.games.watch import moves
from katabasis.games.watch.events import Head
from katabasis.games.watch.heads import CORNERING_LOSSES, FINALE, HIGHEST_SCORE, START
from katabasis.games.watch.rules.acts import end_scene, end_watch
from katabasis.games.watch.state import Watch

rules = Rules[Watch]()


@rules.add
def take_point(ruling: Ruling[Watch], head: Head, move: moves.TakePoint) -> None:
    ruling.tell(EVERYONE, _point(ruling.state, head, move.score))
    _breathe(ruling)


def _point(watch: Watch, head: Head, score: Literal["psyche", "ego"]) -> ev.PointTaken:
    value = (watch.ego if score == "ego" else watch.psyche)[head]
    change = watch.owed[head]
    if not 1 <= value + change <= HIGHEST_SCORE:
        return ev.PointTaken(head, score, 0, value)
    return ev.PointTaken(head, score, change, value + change)


def settle(ruling: Ruling[Watch]) -> None:
    watch = ruling.state
    if not watch.stamina:
        end_watch(ruling, "defeat")
        return
    last_round = watch.act == FINALE and not watch.foe_stamina
    for head, change in watch.owed.items():
        psyche, ego = _point(watch, head, "psyche"), _point(watch, head, "ego")
        if not (psyche.change and ego.change):
            ruling.tell(EVERYONE, ego if ego.change else psyche)
        elif last_round:
            # Only Ego still counts, as a tie-break, so there is nothing to ask.
            ruling.tell(EVERYONE, ego if change > 0 else psyche)
    _breathe(ruling)


def _breathe(ruling: Ruling[Watch]) -> None:
    watch = ruling.state
    if watch.owed:
        return
    shown = watch.showdown
    ready = {stake.seat: watch.ready_after(stake.seat, stake.dice) for stake in shown.stakes}
    ruling.tell(EVERYONE, ev.Breathed(ready))
    if watch.lost_running >= CORNERING_LOSSES:
        psyche = {head: max(psyche, START["psyche"]) for head, psyche in watch.psyche.items()}
        ruling.tell(EVERYONE, ev.Cornered(psyche))
    if not watch.foe_stamina:
        end_scene(ruling, shown.won.goal if shown.won else None)
