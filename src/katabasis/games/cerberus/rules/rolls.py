"""The arithmetic of d10s, where a die at or under the target is a success."""

from collections.abc import Sequence

SIDES = 10
EGO_TO_DOMINATE = 5


def successes(faces: Sequence[int], target: int) -> int:
    return len([face for face in faces if face <= target])


def dominate_cost(faces: Sequence[int], *, outrolled: bool) -> int:
    """The Ego that a challenger owes: 1 if any head rolled more successes, and 1 for each 10."""
    return outrolled + faces.count(SIDES)


def rivals_dominate_cost(faces: Sequence[int], *, won: bool) -> int:
    return 1 + won + faces.count(SIDES)
