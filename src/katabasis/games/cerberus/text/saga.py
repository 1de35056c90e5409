"""A saga in words."""

from collections.abc import Callable
from typing import Any

from katabasis.games.cerberus.saga import events as e
from katabasis.games.cerberus.saga.pieces import Journey, Night
from katabasis.games.cerberus.saga.plan import Token
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import counted, listed, sentence

_ROLLS = {
    "task": "task",
    "fight": "fight",
    "mental": "mental defence",
    "any": "task, fight or mental defence",
}


def heading(s: State) -> str:
    journey = s.journey
    night = f"{journey.title}, night {journey.night}"
    return night if s.story == journey.title else f"{night}: {s.story}"


def use_of(token: Token) -> str:
    return f"+{counted(token.dice, 'die', 'dice')} in one {_ROLLS[token.rolls]} a night"


def ache_of(token: Token) -> str:
    return f"−{counted(token.dice, 'die', 'dice')} in each night’s first {_ROLLS[token.rolls]}"


def steps(loyalty: int, longing: int) -> str:
    moved = (("Loyalty", loyalty), ("Longing", longing))
    return ", ".join(f"{name} {step:+d}".replace("-", "−") for name, step in moved if step)


def _recalls(night: Night) -> tuple[str, ...]:
    return night.recalls or (
        f"{night.story} ended {'well' if night.good else 'badly'}: {sentence(night.ending)}",
    )


def recalled(journey: Journey, before: int) -> list[str]:
    """A line for each earlier night, and more for the latest."""
    past = journey.past[: before - 1]
    return [line for night in past for line in _recalls(night)[: None if night is past[-1] else 1]]


def previously(s: State, seat: str) -> list[str]:
    journey = s.journey
    lines = recalled(journey, journey.night)
    for night in journey.past[: journey.night - 1][-1:]:
        if night.best:
            lines.append(
                "You were Best Head." if night.best == seat else f"{_name(s, night.best)} was Best Head."
            )
        lines += [one.epilogue for one in night.reckonings if one.head == seat and one.epilogue]
    if lines and (heart := journey.hearts.get(seat)):
        lines.append(f"Your Heart, which nobody knows: {sentence(heart.text)}")
    return lines


def _name(s: State, head: str) -> str:
    return s.heads[head].name


def _night_begun(s: State, begun: e.NightBegun) -> str:
    lines = [f"Night {begun.night} of {s.journey.length}."]
    if before := recalled(s.journey, begun.night):
        lines.append(f"Previously: {' '.join(before)}")
    return "\n\n".join(filter(None, [*lines, underdogs_of(s, begun)]))


def underdogs_of(s: State, begun: e.NightBegun) -> str:
    names = [_name(s, head) for head in begun.underdogs]
    return f"{listed(names)} had fewest treats, and will start with 1 more Ego." if names else ""


def _tracks_moved(s: State, moved: e.TracksMoved) -> str:
    if not moved.why:
        return f"The Muse sets Loyalty to {moved.loyalty} and Longing to {moved.longing}."
    return f"{sentence(moved.why)} {steps(moved.loyalty_by, moved.longing_by)}."


def _night_ended(s: State, ended: e.NightEnded) -> str:
    night = ended.night
    culprit = f" The culprit was {night.culprit}." if night.culprit else ""
    verdict = "It ends well." if night.good else "It ends badly, and tonight’s treats are forfeit."
    return f"The night is over: {sentence(night.ending)} {verdict}{culprit}"


def _token(token: Token) -> str:
    return f"{sentence(token.name)} {token.text}"


def _felt(s: State, felt: e.TokenFelt) -> str:
    edge, dice = felt.edge, counted(abs(felt.edge.dice), "die", "dice")
    if edge.scar:
        return f"A scar aches: {sentence(edge.why)} It costs {dice}."
    return (
        f"{_name(s, edge.heads[0])} brings out a keepsake: {sentence(edge.why)} It adds {dice} to its lead."
    )


WORDS: dict[type, Callable[[State, Any], str]] = {
    e.SagaBegun: lambda s, x: f"A saga begins: {sentence(x.title)} {x.blurb}".strip(),
    e.HeartDealt: lambda s, x: f"In secret, {_name(s, x.head)}’s Heart: {sentence(x.heart.text)}",
    e.NightBegun: _night_begun,
    e.TracksMoved: _tracks_moved,
    e.NightEnded: _night_ended,
    e.KeepsakeTaken: lambda s, x: f"{_name(s, x.keepsake.head)} takes a keepsake: {_token(x.keepsake.token)}",
    e.ScarLeft: lambda s, x: f"The night leaves a scar: {_token(x.token)}",
    e.TokenFelt: _felt,
}
