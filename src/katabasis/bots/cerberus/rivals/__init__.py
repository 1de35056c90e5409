"""Bots under Rivals. They want their own treats and to get home, and know only what their seat knows."""

from collections.abc import Callable

from katabasis.bots import Question
from katabasis.bots.cerberus.rivals import leading, saga, voting
from katabasis.bots.cerberus.rivals.habits import Habits
from katabasis.bots.cerberus.rivals.reasons import Answer
from katabasis.bots.cerberus.rivals.remarks import remark
from katabasis.engine.frozen import replace
from katabasis.engine.moves import Move
from katabasis.games.cerberus.moves import Bribe, Dominate, Pick, Settle, Vote

ANSWERS: dict[str, Callable[[Question, Habits], Answer]] = {
    "pick": leading.pick,
    "roll": leading.roll,
    "point": leading.point,
    "vote": voting.vote,
    "keepsake": saga.take_keepsake,
}
_SPOKEN = Pick, Vote, Dominate, Bribe, Settle


def answer(habits: Habits, q: Question) -> Move:
    answered = ANSWERS[q.known.phase](q, habits)
    move = answered.move
    # With nobody to hear, talk would only slow a simulation down.
    if q.humans and isinstance(move, _SPOKEN) and (says := remark(q, answered)):
        return replace(move, says=says)
    # An offer's own move need not be checked again.
    return next((offer.move for offer in q.offers if offer.move == move), move)


def pull_at_random(q: Question, move: Move) -> Move:
    if isinstance(move, Pick) and move.pull is not None:
        return replace(move, pull=q.rng.random() < 0.5)
    return move
