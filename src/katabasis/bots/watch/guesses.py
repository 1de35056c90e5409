"""What the other heads probably want, judged by what they have stood for in the open."""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from katabasis.games.watch.cards import BONES, Bone, Goal, worth_of
from katabasis.games.watch.events import Head
from katabasis.games.watch.state import Watch

# How much likelier a head is to stand for the goal that it prefers than for the other.
SINCERITY = 4


class Guess(NamedTuple):
    desires: list[tuple[dict[Goal, int], float]]
    """What bones are worth under each Desire that the head might hold, and its chance."""
    worth: dict[Goal, float]
    """What they are worth to it on average."""

    def prefers(self, goal: Goal, other: Goal) -> float:
        return sum([chance for worth, chance in self.desires if worth[goal] > worth[other]])


def guess(watch: Watch, me: Head, rival: Head) -> Guess:
    stands = [(goal, other) for head, goal, other in watch.stands if head == rival]
    return _guess(watch.desires[me].ranking, tuple(sorted(stands)))


@lru_cache(maxsize=4096)
def _guess(mine: tuple[Bone, ...], stands: tuple[tuple[Goal, Goal], ...]) -> Guess:
    worths = [worth_of(ranking) for ranking in permutations(BONES) if ranking != mine]
    weights = [SINCERITY ** sum(worth[goal] > worth[other] for goal, other in stands) for worth in worths]
    total = sum(weights)
    desires = [(worth, weight / total) for worth, weight in zip(worths, weights, strict=True)]
    return Guess(
        desires, {goal: sum(worth[goal] * chance for worth, chance in desires) for goal in worths[0]}
    )
