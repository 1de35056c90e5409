"""Drawing a culprit's clues, so that together they convict and none does alone."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from katabasis.engine.dice import Dice
from katabasis.games.cerberus.story.adventure import Clue, Mystery, Suspect

Ids = frozenset[str]


def fits(suspect: Suspect, clues: Iterable[Clue]) -> bool:
    return all((clue.trait in suspect.traits) == clue.has for clue in clues)


def can_be_deduced(mystery: Mystery, culprit: Suspect, count: int) -> bool:
    clears = _clears(mystery, culprit, mystery.clues)
    return _fewest_clues(clears.values())(_others(mystery, culprit)) <= count <= len(clears)


def draw_clues(mystery: Mystery, culprit: Suspect, count: int, dice: Dice) -> tuple[Clue, ...]:
    clears = _clears(mystery, culprit, dice.shuffle(mystery.clues))
    fewest = _fewest_clues(clears.values())
    left = _others(mystery, culprit)
    drawn: list[Clue] = []
    # A clue that clears nobody is a last resort.
    for clue in sorted(clears, key=lambda clue: not clears[clue]):
        if len(drawn) + 1 + fewest(left - clears[clue]) <= count:
            drawn.append(clue)
            left -= clears[clue]
    return dice.shuffle(drawn)


def _others(mystery: Mystery, culprit: Suspect) -> Ids:
    return frozenset(suspect.id for suspect in mystery.suspects) - {culprit.id}


def _clears(mystery: Mystery, culprit: Suspect, clues: Sequence[Clue]) -> dict[Clue, Ids]:
    """One true clue for each trait, with the suspects that it clears; none that clears them all."""
    true = {clue.trait: clue for clue in clues if fits(culprit, (clue,))}
    clears = {
        clue: frozenset(suspect.id for suspect in mystery.suspects if not fits(suspect, (clue,)))
        for clue in true.values()
    }
    return {clue: cleared for clue, cleared in clears.items() if cleared != _others(mystery, culprit)}


def _fewest_clues(clears: Iterable[Ids]) -> Callable[[Ids], float]:
    groups = set(clears)

    @cache
    def fewest(left: Ids) -> float:
        if not left:
            return 0
        first = min(left)
        return 1 + min((fewest(left - group) for group in groups if first in group), default=float("inf"))

    return fewest
