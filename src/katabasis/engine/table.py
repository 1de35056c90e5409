"""A table is its turns. Everything else here is folded from them."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from katabasis.engine.bookmarks import Bookmarks
from katabasis.engine.events import Entry, Event
from katabasis.engine.frozen import replace
from katabasis.engine.game import AnyGame
from katabasis.engine.knowledge import TRUTH, Knowledge, ignorance, known_by, learn
from katabasis.engine.manners import Manners, Redone, Undone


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
    def redoes(self) -> bool:
        return bool(self.table_entries) and isinstance(self.table_entries[0][0], Redone)

    @property
    def sealed(self) -> bool:
        return self.rolled or any(event.reveals for event, _ in self.entries)


class Mover(NamedTuple):
    number: int
    """Of the first event that the seat saw of the move."""
    seat: str
    by_human: bool


class Rewind(NamedTuple):
    """An undo that can still be redone, and the numbers of the turns that it took back."""

    undone: Undone
    numbers: tuple[int, ...]


class _Seen:
    """One seat's events, each with the number of the turn whose undoing would hide it."""

    def __init__(self) -> None:
        self.turns_read = 0
        self.events: list[tuple[int, Event]] = []
        self.rewound: dict[int, Turn] = {}


class Table:
    def __init__(self, game: AnyGame, turns: Iterable[Turn] = ()) -> None:
        self.game = game
        self.turns: list[Turn] = []
        self.manners = Manners()
        self.human_moves = 0
        self.away: frozenset[str] = frozenset()
        """Seats that a bot minds for someone who still holds a key. Whoever seats people keeps it true."""
        self._undone: set[int] = set()
        self._undoable: list[int] = []
        self._rewinds: list[Rewind] = []
        self._rewound: dict[int, Turn] = {}
        self._bookmarks = Bookmarks()
        self._seen: dict[str, _Seen] = {}
        for turn in turns:
            self._record(turn)
        self._knowledge = self._refold(ignorance(game.initial()), 0, range(len(self.turns)))

    def add(self, turn: Turn, rehearsed: Knowledge | None = None) -> None:
        knowledge = rehearsed or self.rehearse(turn)
        if turn.undoes:
            self._bookmarks.drop(len(self._undoable) - 1)
        elif turn.by_human or turn.redoes:
            self._bookmarks.keep(len(self._undoable), self._knowledge)
        self._record(turn)
        self._knowledge = knowledge

    def rehearse(self, turn: Turn) -> Knowledge:
        """What the seats would know after a turn. One that cannot be folded fails here, unsaved."""
        if turn.undoes:
            move, knowledge = self._bookmarks.nearest(len(self._undoable) - 1)
            return self._refold(knowledge, move, range(self._undoable[move], self._undoable[-1]))
        return self._if_redone() if turn.redoes else learn(self._knowledge, turn.entries, self.game.evolve)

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

    @property
    def last_rewind(self) -> Rewind | None:
        """None once anyone has moved since."""
        return self._rewinds[-1] if self._rewinds else None

    def redo_reach(self) -> list[Turn]:
        return [self.turns[n] for n in self._rewinds[-1].numbers if self.turns[n].entries]

    def known_if_redone(self, seat: str) -> Any:
        return known_by(self._if_redone(), seat)

    def rewound_at(self, seat: str, number: int) -> Turn:
        """The human move that the undo or redo of that number, in the seat's history, was about."""
        return self._seen[seat].rewound[number]

    def revision(self, seat: str) -> int:
        return len(self._seen_by(seat))

    def history(self, seat: str, before: int | None = None) -> Iterator[tuple[int, Event]]:
        """The events that stand and that the seat may see, newest first, numbered as its revisions."""
        events = self._seen_by(seat)
        for number in range(len(events) if before is None else min(len(events), before - 1), 0, -1):
            turn, event = events[number - 1]
            if turn not in self._undone:
                yield number, event

    def movers(self, seat: str) -> Iterator[Mover]:
        """Who made each move that stands and that the seat saw, newest first."""
        events = self._seen_by(seat)
        for number in range(len(events), 0, -1):
            turn = events[number - 1][0]
            if turn >= 0 and turn not in self._undone and (number == 1 or events[number - 2][0] != turn):
                yield Mover(number, self.turns[turn].seat, self.turns[turn].by_human)

    def _if_redone(self) -> Knowledge:
        entries = (entry for turn in self.redo_reach() for entry in turn.entries)
        return learn(self._knowledge, entries, self.game.evolve)

    def _record(self, turn: Turn) -> None:
        for event, audience in turn.table_entries:
            self.manners = self.manners.after(event, audience)
        if turn.undoes or turn.redoes:
            self._rewound[len(self.turns)] = self.turns[self._wind(turn.table_entries[0][0])]
            self.human_moves += 1
        if turn.entries:
            self._rewinds.clear()
        if turn.by_human:
            self._undoable.append(len(self.turns))
            self.human_moves += 1
            if self.manners.undo_agreed:
                self.manners = replace(self.manners, undo_agreed=())
        self.turns.append(turn)

    def _wind(self, event: Event) -> int:
        """Back for an undo, or else forward. Gives the number of the human move."""
        if isinstance(event, Undone):
            numbers = tuple(n for n in range(self._undoable.pop(), len(self.turns)) if n not in self._undone)
            self._rewinds.append(Rewind(event, numbers))
            self._undone.update(numbers)
        else:
            numbers = self._rewinds.pop().numbers
            self._undoable.append(numbers[0])
            self._undone.difference_update(numbers)
        return numbers[0]

    def _refold(self, knowledge: Knowledge, move: int, numbers: range) -> Knowledge:
        """Fold those of these turns that stand. `move` counts the human moves before them."""
        for turn in (self.turns[number] for number in numbers if number not in self._undone):
            if turn.by_human:
                self._bookmarks.keep(move, knowledge)
                move += 1
            knowledge = learn(knowledge, turn.entries, self.game.evolve)
        return knowledge

    def _seen_by(self, seat: str) -> list[tuple[int, Event]]:
        seen = self._seen.get(seat) or self._seen.setdefault(seat, _Seen())
        while (number := seen.turns_read) < len(self.turns):
            turn = self.turns[number]
            if number in self._rewound:
                seen.rewound[len(seen.events) + 1] = self._rewound[number]
            for hidden_by, entries in ((-1, turn.table_entries), (number, turn.entries)):
                seen.events += [(hidden_by, event) for event, to in entries if to is None or seat in to]
            seen.turns_read += 1
        return seen.events
