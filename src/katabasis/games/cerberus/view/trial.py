"""The trial in hand, its foes, and the dice as they fell."""

from dataclasses import dataclass
from typing import Literal

from katabasis.games.cerberus.events import Rolled, RollKind, TrialKind
from katabasis.games.cerberus.pieces import Against, Nerve, Opponent, Result, Standing
from katabasis.games.cerberus.rules import plays
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import in_words, verdict_of
from katabasis.games.cerberus.text.prompts import trial_label
from katabasis.odds.powers import Power


@dataclass(frozen=True)
class TrialView:
    """A task, fight or mental attack. It stays, with its `result`, until the next question."""

    kind: TrialKind
    label: str
    against: Against | None
    """What a task tests."""
    target: int
    """A die at or under this is a success."""
    need: int
    """The successes that a task takes."""
    flame: bool
    """Whether flame helps with the task."""
    psyche: int | None
    """A mental attacker's."""
    round: int
    result: Result | None


@dataclass(frozen=True)
class FoeView:
    """A foe in this fight. If it is `hidden`, its last four numbers are null except for the Muse."""

    key: str
    name: str
    about: str
    terror: Nerve
    hidden: bool
    wounds: int
    standing: Standing
    psyche: int | None
    dynamic: int | None
    stamina: int | None
    full: int | None


@dataclass(frozen=True)
class PoolView:
    """One side's dice. A hidden foe's have no `faces` or `target`, except for the Muse."""

    name: str
    seat: str
    side: Literal["head", "challenger", "backers", "rivals", "foe"]
    faces: tuple[int, ...]
    target: int | None
    successes: int
    acting: bool
    """Whether this is the one of the monster's pools that counts."""


@dataclass(frozen=True)
class RollView:
    """One throw by all sides. `summary` is its verdict in words, and `words` the whole of it."""

    kind: RollKind
    verdict: Literal["won", "lost", "draw"]
    need: int
    power: Power | None
    summary: str
    words: str
    pools: tuple[PoolView, ...]


def trial_view(s: State) -> TrialView | None:
    if not (trial := s.trial):
        return None
    return TrialView(
        kind=trial.kind,
        label=trial_label(trial),
        against=trial.against if trial.kind == "task" else None,
        target=plays.target_for(s, plays.PLAIN),
        need=plays.need_of(s),
        flame=trial.flame,
        psyche=trial.psyche if trial.kind == "mental" else None,
        round=max(1, s.played + s.ballot.open),
        result=s.result,
    )


def foe_view(foe: Opponent) -> FoeView:
    numbers = foe.numbers
    return FoeView(
        key=foe.key,
        name=foe.name,
        about=foe.about,
        terror=foe.terror,
        hidden=foe.hidden,
        wounds=foe.wounds,
        standing=foe.standing,
        psyche=numbers.psyche if numbers else None,
        dynamic=numbers.dynamic if numbers else None,
        stamina=foe.stamina,
        full=numbers.stamina if numbers else None,
    )


def roll_view(roll: Rolled) -> RollView:
    pools = tuple(
        PoolView(one.name, one.seat, one.side, one.faces, one.target, one.successes, place == roll.acting)
        for place, one in enumerate(roll.pools)
    )
    return RollView(roll.kind, roll.verdict, roll.need, roll.power, verdict_of(roll), in_words(roll), pools)
