from typing import Literal, NamedTuple

from katabasis.engine.moves import Move

Reason = Literal[
    # For a pick
    "me", "my turn", "best", "edge", "grow", "turn", "agree", "grudge", "envy",
    # For a vote
    "crave", "wish", "tempted", "shun", "warn", "hint",
    "look", "accuse", "odds", "temper", "follow", "humour",
    # For haggling
    "bribe", "bought", "not bought", "seize", "insist", "yield",
]  # fmt: skip


class Answer(NamedTuple):
    """A move and its real reason. `about` is the head, suspect or fact that the reason names."""

    move: Move
    why: Reason | None = None
    about: str = ""
