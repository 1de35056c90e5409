"""What the other heads probably want, judged by what they have stood for in the open."""

from functools import lru_cache
from itertools import permutations

from katabasis.games.watch.cards import BONES, Bone, Goal, worth_of
from katabasis.games.watch.events import Head
from katabasis.games.watch.state import Watch

# How much likelier a head is to stand for the goal that it prefers than for the other.
SINCERITY = 4


def prefers(watch: Watch, me: Head, rival: Head, goal: Goal, other: Goal) -> float:
    """The chance that `rival` scores more for `goal` than for `other`."""
    stands = tuple([stand[1:] for stand in watch.stands if stand[0] == rival])
    return sum(
        chance for worth, chance in _desires(watch.desires[me].ranking, stands) if worth[goal] > worth[other]
    )


@lru_cache(maxsize=1024)
def _desires(
    mine: tuple[Bone, ...], stands: tuple[tuple[Goal, Goal], ...]
) -> list[tuple[dict[Goal, int], float]]:
    worths = [worth_of(ranking) for ranking in permutations(BONES) if ranking != mine]
    weights = [SINCERITY ** sum(worth[goal] > worth[other] for goal, other in stands) for worth in worths]
    return [(worth, weight / sum(weights)) for worth, weight in zip(worths, weights, strict=True)]
