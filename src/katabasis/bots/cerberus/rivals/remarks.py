"""Saying why, in character. What is said depends on the reason alone, so it cannot give away a pull."""

import tomllib
from functools import cache
from importlib.resources import files

from katabasis.bots import Question
from katabasis.bots.cerberus.rivals.reasons import Answer, Reason
from katabasis.games.cerberus.moves import Pick, Vote
from katabasis.games.cerberus.offers.rivals import LONGEST_REMARK
from katabasis.games.cerberus.state import State

ALWAYS: tuple[Reason, ...] = ("tempted", "warn", "bribe", "bought", "not bought", "seize", "insist")
TELLING: tuple[Reason, ...] = ("shun", "grudge", "envy", "accuse", "humour")
IDLY, POINTEDLY = 0.2, 0.8


@cache
def lines() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(files(__package__).joinpath("lines.toml").read_text(encoding="utf-8"))


def remark(q: Question, answer: Answer) -> str | None:
    """It repeats a line only when it has to speak and has no other."""
    s: State = q.known
    if not answer.why or not _speaks_up(q, answer):
        return None
    head, voices = s.heads[q.seat], lines()[answer.why]
    own = [line for voice in (head.temper, head.emblem, s.name) for line in voices.get(voice, ())]
    sayable = [text for line in own if len(text := line.replace("{}", answer.about)) <= LONGEST_REMARK]
    fresh = [text for text in sayable if text not in s.rivalry.remarks]
    choices = fresh or (sayable if answer.why in ALWAYS or answer.why == "shun" else [])
    return q.rng.choice(choices) if choices else None


def _speaks_up(q: Question, answer: Answer) -> bool:
    """A person who is being crossed is owed a reason, and one voice is usually enough."""
    s: State = q.known
    if answer.why in ALWAYS:
        return True
    move = answer.move
    mine = move.head if isinstance(move, Pick) else str(move.option) if isinstance(move, Vote) else None
    crossing = mine and any(pick != mine for head, pick in s.ballot.picks.items() if head in q.humans)
    first = q.humans.issuperset(s.ballot.said)
    if first and crossing and answer.why == "shun":
        return True
    return q.rng.random() < (POINTEDLY if crossing or answer.why in TELLING else IDLY) * (1 if first else 0.3)
