"""Changes that several kinds of event make."""

from typing import Any

from katabasis.engine.frozen import replace
from katabasis.games.cerberus.state import Ballot, State

NO_BALLOT = Ballot()
NO_QUESTION: dict[str, Any] = {
    "trial": None,
    "result": None,
    "foes": {},
    "choice": None,
    "request": None,
    "just_told": False,
    "ballot": NO_BALLOT,
}


def anew(s: State, **changes: Any) -> State:
    return replace(s, question=s.question + 1, **changes)


def with_ballot(s: State, **changes: Any) -> State:
    return replace(s, ballot=replace(s.ballot, **changes))


def with_saga(s: State, **changes: Any) -> State:
    return replace(s, saga=replace(s.journey, **changes))


def closed(s: State) -> Ballot:
    return replace(s.ballot, open=False) if s.ballot.open else s.ballot


def without(heads: tuple[str, ...], head: str) -> tuple[str, ...]:
    return tuple([other for other in heads if other != head]) if head in heads else heads


def setback(s: State) -> tuple[str, ...]:
    return (*s.setbacks, s.title or "Free play")
