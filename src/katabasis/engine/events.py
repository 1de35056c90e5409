"""Events state results, and each has an audience."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Final, Generic, TypeVar

from annotated_types import Interval, Len, MaxLen

from katabasis.engine.dice import Dice

S = TypeVar("S")

LONGEST_NAME = 80
LONGEST_LINE = 500
LONGEST_TEXT = 4000

# The bounds in an event's annotations are its schema: nothing outside them is saved or loaded.
Id = Annotated[str, Len(1, 60)]
Condition = Annotated[str, Len(1, 200)]
Name = Annotated[str, MaxLen(LONGEST_NAME)]
Line = Annotated[str, MaxLen(LONGEST_LINE)]
Text = Annotated[str, MaxLen(LONGEST_TEXT)]
Face = Annotated[int, Interval(ge=1, le=100)]
Faces = Annotated[tuple[Face, ...], MaxLen(2000)]


class Event:
    """Subclasses are frozen dataclasses. Their class and field names are the save format."""

    # Something was shown that cannot be unseen, so the maker can no longer undo it alone.
    reveals: ClassVar[bool] = False

    @classmethod
    def upgrade(cls, saved: dict[str, Any]) -> dict[str, Any]:
        """Convert the fields of an older shape of this event as it is read."""
        return saved


Audience = frozenset[str] | None
EVERYONE: Final = None
NOBODY: Final[frozenset[str]] = frozenset()

Entry = tuple[Event, Audience]


def only(*seats: str) -> frozenset[str]:
    return frozenset(seats)


class Ruling(Generic[S]):
    """A decision being worked out: the events so far, and the true state after them."""

    def __init__(self, state: S, evolve: Callable[[S, Event], S], dice: Dice) -> None:
        self.dice = dice
        self.entries: list[Entry] = []
        self._state = state
        self._evolve = evolve
        self._folded = 0

    def tell(self, audience: Audience, event: Event) -> None:
        self.entries.append((event, audience))

    @property
    def state(self) -> S:
        while self._folded < len(self.entries):
            self._state = self._evolve(self._state, self.entries[self._folded][0])
            self._folded += 1
        return self._state
