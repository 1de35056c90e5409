from dataclasses import dataclass
from typing import Literal

from katabasis.engine.moves import Move
from katabasis.games.heroes.fates.state import Ending, Stance
from katabasis.games.heroes.lore import FateKind

# What a `result` may be, beside the id of one of the tables' results.
ROLL = "roll"
CHANCE = "chance"
FATELESS = "fateless"
TO_DIE = "to-die"
TO_DO = "to-do"
OWN_DEATH = "own-death"
OWN_QUEST = "own-quest"


@dataclass(frozen=True)
class LevelUp(Move):
    who: str
    luck: int | None = None
    check: Literal["roll", "fated", "free"] = "roll"
    secret: bool = False
    result: str = ROLL


@dataclass(frozen=True)
class DecideFate(Move):
    who: str
    result: str = ROLL
    riddling: bool = False
    twist: str | None = None
    truth: str = ""
    keep_back: bool = True


@dataclass(frozen=True)
class ChangeFate(Move):
    fate: str
    result: str = ROLL
    riddling: bool = False
    twist: str | None = None
    truth: str = ""


@dataclass(frozen=True)
class RewordFate(Move):
    """What is left empty stays as it is."""

    fate: str
    truth: str = ""
    speaker: str = ""
    oracle: str = ""


@dataclass(frozen=True)
class RevealFate(Move):
    fate: str


@dataclass(frozen=True)
class TickComplication(Move):
    fate: str
    ticked: bool = True


@dataclass(frozen=True)
class TakeStance(Move):
    fate: str
    stance: Stance = "accepting"


@dataclass(frozen=True)
class PursueQuest(Move):
    fate: str
    days_ago: int = 0


@dataclass(frozen=True)
class EndFate(Move):
    fate: str
    ending: Ending = "fulfilled"
    tell: bool = True


@dataclass(frozen=True)
class StrikeDown(Move):
    fate: str
    how: str = ""
    dies: bool = False


@dataclass(frozen=True)
class KeepFates(Move):
    who: str


@dataclass(frozen=True)
class TakeLoss(Move):
    who: str
    what: str = ""
    level: bool = False
    tell: bool = False


@dataclass(frozen=True)
class WaiveLoss(Move):
    who: str
    every: bool = False


@dataclass(frozen=True)
class EditLadder(Move):
    who: str
    ladder: str = ""


@dataclass(frozen=True)
class DeclareNothingLeft(Move):
    who: str
    declared: bool = True


@dataclass(frozen=True)
class AddFateRow(Move):
    """`table` is a total of the 2d6, or the name of a smaller table. The texts have one entry a line."""

    table: str
    kind: FateKind = "death"
    wordings: str = ""
    oracles: str = ""
    riddles: str = ""


@dataclass(frozen=True)
class EditFateRow(Move):
    """What is left empty stays as it is, except that new `wordings` drop the old riddles."""

    row: str
    kind: FateKind | None = None
    wordings: str = ""
    oracles: str = ""
    riddles: str = ""


@dataclass(frozen=True)
class AddComplication(Move):
    text: str = "[What must happen first]"
    oracle: str = ""
    ticks: bool = False


@dataclass(frozen=True)
class EditComplication(Move):
    """What is left empty stays as it is."""

    row: str
    text: str = ""
    oracle: str = ""
    ticks: Literal["yes", "no"] | None = None


@dataclass(frozen=True)
class EraseFateRow(Move):
    row: str
