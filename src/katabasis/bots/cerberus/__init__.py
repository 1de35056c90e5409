"""Cerberus' bots. In the Muse's seat every kind runs the story as written."""

from collections.abc import Callable
from functools import partial

from katabasis.bots import Bot, Question, at_random
from katabasis.bots.cerberus import leading, rivals, voting
from katabasis.bots.cerberus.character import Character
from katabasis.bots.cerberus.rivals.habits import HABITS, Habits
from katabasis.engine.moves import Move

_ANSWERS: dict[str, Callable[[Question, Character], Move]] = {
    "powers": leading.choose_power,
    "pick": leading.pick,
    "roll": leading.roll,
    "bid": leading.bid,
    "point": leading.point,
    "vote": voting.vote,
}

# A kind that differs only in its habits under Rivals plays the classic rules as `sensible` does.
_CHARACTERS = {
    "sensible": Character(pride="some"),
    "team": Character(tempted=False),
    "selfish": Character(leads="self", pride="all", loyal=False, bids_against=True),
    "rival": Character(tempted=False, bids_against=True),
    "turns": Character(leads="turns"),
    "champion": Character(leads="first"),
    "peaceful": Character(),
    "meek": Character(),
}


def _answer(me: Character, habits: Habits, question: Question) -> Move:
    if question.known.rivals and question.known.phase in rivals.ANSWERS:
        return rivals.answer(habits, question)
    answer = _ANSWERS.get(question.known.phase)
    return answer(question, me) if answer else question.offers[0].move


def bot_with(habits: Habits, kind: str = "sensible") -> Bot:
    return partial(_answer, _CHARACTERS.get(kind, _CHARACTERS["sensible"]), habits)


def _at_random(question: Question) -> Move:
    return rivals.pull_at_random(question, at_random(question))


KINDS: dict[str, Bot] = {"random": _at_random} | {kind: bot_with(one, kind) for kind, one in HABITS.items()}
