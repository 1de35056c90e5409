"""What each seat knows: the fold of the events that it may see.

Seats that have seen the same events share one state, so a public event is folded once for each
different body of knowledge, not once a seat.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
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
            knowledge = _confide(knowledge, event, audience, evolve)
    return knowledge


def _confide(knowledge: Knowledge, event: Event, audience: frozenset[str], evolve: Evolve) -> Knowledge:
    return [
        (seats, evolve(knowledge[place][1], event) if told else knowledge[place][1])
        for place, seats, told in _divide(tuple([seats for seats, _ in knowledge]), audience)
    ]


@lru_cache(maxsize=1024)
def _divide(
    groups: tuple[frozenset[str], ...], audience: frozenset[str]
) -> list[tuple[int, frozenset[str], bool]]:
    """The groups after a secret: which one each came from, its seats, and whether they were told."""
    told, after = audience | {TRUTH}, []
    for place, seats in enumerate(groups):
        if SPECTATOR in seats:
            # A seat that was never told a secret has known what a spectator knows.
            seats |= told.difference(*groups)
        after += [(place, seats & told, True), (place, seats - told, False)]
    return [group for group in after if group[1]]
