"""A table is its turns. Everything else here is folded from them."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from katabasis.engine.events import Entry, Event
from katabasis.engine.frozen import replace
from katabasis.engine.game import AnyGame
from katabasis.engine.knowledge import TRUTH, Knowledge, ignorance, known_by, learn
from katabasis.engine.manners import Manners, Undone

QUICK_UNDOS = 20


class Turn(NamedTuple):
    """The events of one move, saved as one. Undo rewinds `entries`, never `table_entries`."""

    seat: str
    entries: tuple[Entry, ...] = ()
    table_entries: tuple[Entry, ...] = ()
    by_bot: bool = False
    rolled: bool = False

    @property
    def by_human(self) -> bool:
        return bool(self.seat and self.entries and not self.by_bot)

    @property
    def undoes(self) -> bool:
        return bool(self.table_entries) and isinstance(self.table_entries[0][0], Undone)

    @property
    def sealed(self) -> bool:
        return self.rolled or any(event.reveals for event, _ in self.entries)


class _Seen:
    """One seat's events, each with the number of the turn whose undoing would hide it."""

    def __init__(self) -> None:
        self.turns_read = 0
        self.events: list[tuple[int, Event]] = []


class Table:
    def __init__(self, game: AnyGame, turns: Iterable[Turn] = ()) -> None:
        self.game = game
        self.turns: list[Turn] = []
        self.manners = Manners()
        self.human_moves = 0
        self._undone: set[int] = set()
        self._undoable: list[int] = []
        self._before: deque[Knowledge] = deque(maxlen=QUICK_UNDOS)
        self._seen: dict[str, _Seen] = {}
        for turn in turns:
            self._record(turn)
        self._knowledge = self._refold()

    def add(self, turn: Turn, rehearsed: Knowledge | None = None) -> None:
        knowledge = rehearsed or self.rehearse(turn)
        if turn.undoes:
            self._before.pop()
        elif turn.by_human:
            self._before.append(self._knowledge)
        self._record(turn)
        self._knowledge = knowledge

    def rehearse(self, turn: Turn) -> Knowledge:
        """What the seats would know after a turn. One that cannot be folded fails here, unsaved."""
        return self._rewound() if turn.undoes else learn(self._knowledge, turn.entries, self.game.evolve)

    @property
    def truth(self) -> Any:
        return known_by(self._knowledge, TRUTH)

    @property
    def over(self) -> bool:
        return self.game.outcome(self.truth) is not None

    def known(self, seat: str) -> Any:
        return known_by(self._knowledge, seat)

    def standing_turns(self) -> Iterator[Turn]:
        return (turn for number, turn in enumerate(self.turns) if number not in self._undone)

    def undo_reach(self) -> list[Turn]:
        """The latest human move and the bots' moves after it."""
        if not self._undoable:
            return []
        numbers = range(self._undoable[-1], len(self.turns))
        return [self.turns[n] for n in numbers if n not in self._undone and self.turns[n].entries]

    def revision(self, seat: str) -> int:
        return len(self._seen_by(seat))

    def history(self, seat: str, before: int | None = None) -> Iterator[tuple[int, Event]]:
        """The events that stand and that the seat may see, newest first, numbered as its revisions."""
        events = self._seen_by(seat)
        for number in range(len(events) if before is None else min(len(events), before - 1), 0, -1):
            turn, event = events[number - 1]
            if turn not in self._undone:
                yield number, event

    def _rewound(self) -> Knowledge:
        if not self._before:
            self._refold()
        return self._before[-1]

    def _record(self, turn: Turn) -> None:
        for event, audience in turn.table_entries:
            self.manners = self.manners.after(event, audience)
        if turn.undoes:
            self._undone.update(range(self._undoable.pop(), len(self.turns)))
            self.human_moves += 1
        if turn.by_human:
            self._undoable.append(len(self.turns))
            self.human_moves += 1
            if self.manners.undo_agreed:
                self.manners = replace(self.manners, undo_agreed=())
        self.turns.append(turn)

    def _refold(self) -> Knowledge:
        knowledge = ignorance(self.game.initial())
        for number, turn in enumerate(self.turns):
            if number not in self._undone:
                if turn.by_human:
                    self._before.append(knowledge)
                knowledge = learn(knowledge, turn.entries, self.game.evolve)
        return knowledge

    def _seen_by(self, seat: str) -> list[tuple[int, Event]]:
        seen = self._seen.get(seat) or self._seen.setdefault(seat, _Seen())
        while (number := seen.turns_read) < len(self.turns):
            turn = self.turns[number]
            for hidden_by, entries in ((-1, turn.table_entries), (number, turn.entries)):
                seen.events += [(hidden_by, event) for event, to in entries if to is None or seat in to]
            seen.turns_read += 1
        return seen.events
