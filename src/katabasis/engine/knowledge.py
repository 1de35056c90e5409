"""What each seat knows: the fold of the events that it may see.

Seats that have seen the same events share one state, so a public event is folded once for each
different body of knowledge, not once a seat.
"""

from collections.abc import Callable, Iterable
from typing import Any

from katabasis.engine.events import Entry, Event
from katabasis.engine.game import SPECTATOR

TRUTH = "*"

Knowledge = list[tuple[frozenset[str], Any]]
Evolve = Callable[[Any, Event], Any]


def ignorance(initial: object) -> Knowledge:
    return [(frozenset((TRUTH, SPECTATOR)), initial)]


def known_by(knowledge: Knowledge, seat: str) -> Any:
    for seats, state in knowledge:
        if seat in seats:
            return state
    return known_by(knowledge, SPECTATOR)


def learn(knowledge: Knowledge, entries: Iterable[Entry], evolve: Evolve) -> Knowledge:
    for event, audience in entries:
        if audience is None:
            knowledge = [(seats, evolve(state, event)) for seats, state in knowledge]
        else:
            knowledge = _confide(knowledge, event, audience | {TRUTH}, evolve)
    return knowledge


def _confide(knowledge: Knowledge, event: Event, told: frozenset[str], evolve: Evolve) -> Knowledge:
    after: Knowledge = []
    for seats, state in knowledge:
        if SPECTATOR in seats:
            # A seat that was never told a secret has known what a spectator knows.
            seats |= told.difference(*(others for others, _ in knowledge))
        if seats.isdisjoint(told):
            after.append((seats, state))
            continue
        after.append((seats & told, evolve(state, event)))
        if not seats <= told:
            after.append((seats - told, state))
    return after
