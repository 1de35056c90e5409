"""The d20s of the fight, and the numbers behind them."""

from collections.abc import Callable
from typing import Any

from katabasis.engine.events import Ruling
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY, gm_and
from katabasis.games.heroes.death.events import D20, NumbersNoted
from katabasis.games.heroes.death.moves import Result
from katabasis.games.heroes.death.spirit import Numbers

# The screens ask for a number before its first roll. These stand in when a client rolls without one.
ORDINARY_SCORE = 10
ORDINARY_DAMAGE = "1d6"


def roll(ruling: Ruling[Campaign], count: int, sides: int, why: str) -> tuple[int, ...]:
    return ruling.dice.roll(count, sides, who=GM, why=why, audience=GM_ONLY)


def d20(ruling: Ruling[Campaign], why: str, bonus: int, against: int, edge: int = 0) -> D20:
    faces = roll(ruling, 2 if edge else 1, 20, why)
    return D20(faces, max(faces) if edge > 0 else min(faces), bonus, against)


def settle(
    result: Result, throw: Callable[[], D20], passes: Callable[[D20], bool]
) -> tuple[bool, D20 | None]:
    """Roll, unless the GM has said how it went."""
    if result != "roll":
        return result == "success", None
    thrown = throw()
    return passes(thrown), thrown


def reaches(thrown: D20) -> bool:
    return thrown.total >= thrown.against


def saves(thrown: D20) -> bool:
    return thrown.kept == 20 or reaches(thrown)


def hits(thrown: D20) -> bool:
    return thrown.kept != 1 and saves(thrown)


def chance(passes: Callable[[D20], bool], bonus: int, against: int, edge: int = 0) -> float:
    once = sum(passes(D20((face,), face, bonus, against)) for face in range(1, 21)) / 20
    return 1 - (1 - once) ** 2 if edge > 0 else once**2 if edge < 0 else once


def learn(ruling: Ruling[Campaign], who: str, **given: Any) -> Numbers:
    """Keep the numbers that came with a move, and return all that are known."""
    answers = {name: value for name, value in given.items() if value not in (None, ())}
    return note(ruling, who, replace(ruling.state.death.spirit(who).numbers, **answers))


def note(ruling: Ruling[Campaign], who: str, numbers: Numbers) -> Numbers:
    if numbers != ruling.state.death.spirit(who).numbers:
        ruling.tell(gm_and(who), NumbersNoted(who, numbers))
    return numbers
