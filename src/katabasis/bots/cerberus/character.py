from collections import Counter
from dataclasses import dataclass
from typing import Literal

from katabasis.bots import Question
from katabasis.games.cerberus.state import State


@dataclass(frozen=True)
class Character:
    leads: Literal["best", "self", "turns", "first"] = "best"
    """Whom it picks: the head with the best chance, itself, each in turn, or always the first."""
    pride: Literal["none", "some", "all"] = "none"
    """Whether it buys Ego and Dominates: never, about once a game, or whenever it can."""
    tempted: bool = True
    loyal: bool = True
    """Whether it backs the humans, and tells them what it sees."""
    bids_against: bool = False
    """Whether it bids for a goal of its own whenever another head leads."""


def humans_pick(q: Question) -> str | None:
    """What most of the human heads have said."""
    s: State = q.known
    said = Counter(pick for head, pick in s.ballot.picks.items() if head in q.humans and head in s.voters)
    return said.most_common(1)[0][0] if said else None
