"""Cerberus' bots. In the Muse's seat every kind runs the story as written."""

from collections.abc import Callable
from functools import partial

from katabasis.bots import Bot, Question
from katabasis.bots.cerberus import leading, voting
from katabasis.bots.cerberus.character import Character
from katabasis.engine.moves import Move

_ANSWERS: dict[str, Callable[[Question, Character], Move]] = {
    "powers": leading.choose_power,
    "pick": leading.pick,
    "roll": leading.roll,
    "bid": leading.bid,
    "point": leading.point,
    "vote": voting.vote,
}


def _answer(me: Character, question: Question) -> Move:
    answer = _ANSWERS.get(question.known.phase)
    return answer(question, me) if answer else question.offers[0].move


KINDS: dict[str, Bot] = {
    "sensible": partial(_answer, Character(pride="some")),
    "team": partial(_answer, Character(tempted=False)),
    "selfish": partial(_answer, Character(leads="self", pride="all", loyal=False, bids_against=True)),
    "rival": partial(_answer, Character(tempted=False, bids_against=True)),
    "turns": partial(_answer, Character(leads="turns")),
    "champion": partial(_answer, Character(leads="first")),
}
