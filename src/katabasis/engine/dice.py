"""The rules ask for dice; they never make them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

T = TypeVar("T")
Answer = tuple[int, ...]


class Chance(Protocol):
    """The system's random source, a seeded generator, or a test's script."""

    def faces(self, count: int, sides: int) -> Answer: ...

    def order(self, count: int) -> Answer:
        """The numbers below `count`, shuffled."""


@dataclass
class RealDiceNeeded(Exception):
    who: str
    why: str
    count: int
    sides: int
    audience: frozenset[str] | None
    noticed: bool


class Dice:
    """Replays the answers so far, then asks chance, or stops for a seat that rolls real dice."""

    def __init__(
        self, chance: Chance, typed: frozenset[str] = frozenset(), given: Sequence[Answer] = ()
    ) -> None:
        self.answers: list[Answer] = []
        self._chance = chance
        self._typed = typed
        self._given = list(given)

    def roll(
        self,
        count: int,
        sides: int,
        *,
        who: str,
        why: str,
        audience: frozenset[str] | None,
        noticed: bool = False,
    ) -> Answer:
        """`noticed` lets seats outside the audience learn that the table waits for `who`, and no more."""
        if count <= 0:
            return ()
        faces = self._replay(count, 1, sides) if self._given else None
        if faces is None:
            if who in self._typed:
                raise RealDiceNeeded(who, why, count, sides, audience, noticed)
            faces = self._chance.faces(count, sides)
        self.answers.append(faces)
        return faces

    def shuffle(self, items: Sequence[T]) -> tuple[T, ...]:
        order = self._replay(len(items), 0, len(items) - 1) if self._given else None
        if order is None:
            order = self._chance.order(len(items))
        self.answers.append(order)
        return tuple(items[place] for place in order)

    def pick(self, items: Sequence[T]) -> T:
        return self.shuffle(items)[0]

    def _replay(self, count: int, lowest: int, highest: int) -> Answer | None:
        answer = self._given.pop(0)
        if len(answer) == count and all(lowest <= face <= highest for face in answer):
            return answer
        # The position changed while the roll waited, so the later answers belong to other questions.
        self._given.clear()
        return None
