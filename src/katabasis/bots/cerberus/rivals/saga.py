"""What a saga adds to a bot's wants: the tracks that its Heart needs, and its keepsakes."""

from katabasis.bots import Question
from katabasis.bots.cerberus.rivals.habits import Habits
from katabasis.bots.cerberus.rivals.reasons import Answer
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.pieces import Option
from katabasis.games.cerberus.state import State

FOR_A_STEP = 0.6
"""In treats, for a step along a track that its Heart wants."""
WORTH_A_KEEPSAKE = 0.7
"""It keeps them for a roll with less chance than this."""


def for_its_heart(s: State, head: str, option: Option) -> float:
    """One that wants both tracks minds the lower."""
    if not (s.saga and (heart := s.saga.hearts.get(head)) and heart.wants):
        return 0
    lead = s.saga.loyalty - s.saga.longing
    loyal = lead < 0 if len(heart.wants) > 1 else "loyalty" in heart.wants
    return FOR_A_STEP * (option.loyalty - option.longing) * (1 if loyal else -1)


def take_keepsake(q: Question, me: Habits) -> Answer:
    """The one with most dice, and of those the one that suits most rolls."""
    best = max(q.known.journey.on_offer, key=lambda token: (token.dice, token.rolls == "any"))
    return Answer(m.TakeKeepsake(best.id))


def keepsake_for(q: Question, chance: float) -> Answer | None:
    at_hand = [offer.move for offer in q.offers if isinstance(offer.move, m.UseKeepsake)]
    return Answer(at_hand[0]) if at_hand and chance < WORTH_A_KEEPSAKE else None
