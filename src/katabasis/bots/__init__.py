"""Bots choose among legal moves, from one seat's knowledge. Internal.

Each game with bots has a module or package of its name here, whose `KINDS` maps a kind to a `Bot`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

from katabasis.engine.moves import Move, Offer
from katabasis.engine.refusal import Malformed

USUAL_KIND = "sensible"


class Question(NamedTuple):
    """All that a bot is told. `offers` are the seat's awaited moves, and there is at least one."""

    known: Any
    seat: str
    offers: Sequence[Offer]
    humans: frozenset[str]
    rng: Random


Bot = Callable[[Question], Move]
"""Returns the move of one of the offers, with any blanks filled as it likes."""


def at_random(question: Question) -> Move:
    return question.rng.choice(question.offers).move


@cache
def kinds_for(game: str) -> Mapping[str, Bot]:
    return {"random": at_random, **import_module(f"{__name__}.{game}").KINDS}


def bot_for(game: str, kind: str = USUAL_KIND) -> Bot:
    kinds = kinds_for(game)
    if (bot := kinds.get(kind.strip().lower())) is None:
        raise Malformed(f"There is no “{kind[:40]}” bot. There are: {', '.join(sorted(kinds))}.")
    return bot
