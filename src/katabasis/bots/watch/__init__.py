"""The Long Watch's bots."""

from collections.abc import Callable
from functools import partial
from typing import cast

from katabasis.bots import Bot, Question
from katabasis.bots.watch import choices
from katabasis.bots.watch.outlook import Character, Outlook
from katabasis.engine.moves import Move
from katabasis.games.watch.events import Head

_ANSWERS: dict[str, Callable[[Question, Outlook], Move]] = {
    "introduce": choices.introduce,
    "call": choices.call,
    "bid": choices.bid,
    "sight": choices.foresee,
    "points": choices.take_point,
    "ending": choices.choose_ending,
}


def _answer(character: Character, question: Question) -> Move:
    answer = _ANSWERS.get(question.known.phase)
    if not answer:
        return question.offers[0].move
    return answer(question, Outlook(question.known, cast(Head, question.seat), character))


KINDS: dict[str, Bot] = {
    "sensible": partial(_answer, Character()),
    "team": partial(_answer, Character(greedy=False)),
    "selfish": partial(_answer, Character(stubborn=True)),
    "champion": partial(_answer, Character(servile=True)),
    "random": choices.at_random,
}
