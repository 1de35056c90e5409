"""Turns of phrase that labels, the log and screens share."""

from collections.abc import Iterable, Sequence

from katabasis.games.watch.cards import Finale, Mission
from katabasis.games.watch.events import OrderJudged
from katabasis.games.watch.heads import CORNERED_WOUND, START
from katabasis.games.watch.state import Watch

CORNERED = (
    f"Every head has Psyche {START['psyche']} or more, all its dice and its power. "
    f"Until a round is won, a loss costs {CORNERED_WOUND} Stamina."
)


def names(heads: Iterable[str]) -> str:
    *first, last = [head.title() for head in heads] or ["Nobody"]
    return f"{', '.join(first)} and {last}" if first else last


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def stat_line(watch: Watch, card: Mission | Finale) -> str:
    if card.foe:
        return f"{card.foe.name}, {card.foe}"
    assert card.trial
    return f"{card.trial.score.title()} trial, {count(watch.opposition_of(card).need(), 'hit')}"


def rally_rule(watch: Watch) -> str:
    return f"A challenge rolls {count(watch.rally, 'extra die', 'extra dice')}." if watch.rally else ""


def verdict(judged: OrderJudged) -> str:
    if judged.met:
        return f"The Order is met: Stamina is {judged.stamina}."
    return "The Order is broken: every head gains 1 Ego."


def who_wins(winners: Sequence[str]) -> str:
    return f"{names(winners)} {'share the win' if len(winners) > 1 else 'wins'}"
