"""What a head can do."""

from dataclasses import dataclass
from typing import Literal

from katabasis.engine.moves import Move
from katabasis.games.watch.cards import Goal
from katabasis.games.watch.events import Head


@dataclass(frozen=True)
class Options(Move):
    heads: int = 3
    narration: Literal["shared", "dominant", "loser", "domains"] = "shared"
    level: Literal["normal", "gentle"] = "normal"
    finale: str | None = None


@dataclass(frozen=True)
class PlayMission(Move):
    mission: str


@dataclass(frozen=True)
class HandOver(Move):
    to: Head


@dataclass(frozen=True)
class Call(Move):
    goal: Goal


@dataclass(frozen=True)
class Bid(Move):
    """Bidding for the goal that was called backs the leader; bidding for the other challenges."""

    goal: Goal
    dice: int
    power: bool = False
    dominate: bool = False


@dataclass(frozen=True)
class Foresee(Move):
    """Sight's second thoughts, once the bids are open."""

    goal: Goal
    dice: int


@dataclass(frozen=True)
class Dominate(Move):
    pass


@dataclass(frozen=True)
class Roll(Move):
    pass


@dataclass(frozen=True)
class TakePoint(Move):
    score: Literal["psyche", "ego"]


@dataclass(frozen=True)
class ChooseEnding(Move):
    goal: Literal["spare", "devour"]


@dataclass(frozen=True)
class Narrate(Move):
    line: str = "Woof."
