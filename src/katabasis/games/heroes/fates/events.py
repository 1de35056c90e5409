from dataclasses import dataclass

from katabasis.engine.events import Event, Id, Line, Text
from katabasis.games.heroes.clock import Moment
from katabasis.games.heroes.fates.state import (
    Cause,
    Check,
    DoomTable,
    Ending,
    Fate,
    Omen,
    Serial,
    Stance,
    TwistTable,
)
from katabasis.games.heroes.lore import Doom, FateTables, Lines, Twist


@dataclass(frozen=True)
class FateTablesOpened(Event):
    tables: FateTables


@dataclass(frozen=True)
class FateTablesReplaced(Event):
    tables: FateTables


@dataclass(frozen=True)
class FateRowWritten(Event):
    table: DoomTable
    row: Doom


@dataclass(frozen=True)
class ComplicationWritten(Event):
    table: TwistTable
    row: Twist


@dataclass(frozen=True)
class FateRowErased(Event):
    row: Id


@dataclass(frozen=True)
class FateChecked(Event):
    who: Id
    check: Check


@dataclass(frozen=True)
class DestinySettled(Event):
    who: Id
    destined: bool


@dataclass(frozen=True)
class FateDecided(Event):
    fate: Fate


@dataclass(frozen=True)
class FateChanged(Event):
    fate: Fate


@dataclass(frozen=True)
class FateReworded(Event):
    who: Id
    fate: Id
    truth: Line


@dataclass(frozen=True)
class OracleDrafted(Event):
    fate: Id
    speaker: Line
    oracle: Text


@dataclass(frozen=True)
class FateRevealed(Event):
    fate: Id
    omen: Serial
    since: Moment


@dataclass(frozen=True)
class OracleSpoke(Event):
    reveals = True

    who: Id
    omen: Omen


@dataclass(frozen=True)
class OmenEnded(Event):
    who: Id
    omen: Serial
    ending: Ending


@dataclass(frozen=True)
class ComplicationTicked(Event):
    who: Id
    fate: Id
    ticked: bool


@dataclass(frozen=True)
class StanceTaken(Event):
    who: Id
    fate: Id
    stance: Stance


@dataclass(frozen=True)
class QuestPursued(Event):
    who: Id
    fate: Id
    since: Moment


@dataclass(frozen=True)
class NeglectCounted(Event):
    fate: Id
    since: Moment


@dataclass(frozen=True)
class FateEnded(Event):
    """`doomed`: it was the last Fate of someone with nothing left to lose."""

    who: Id
    fate: Id
    truth: Line
    ending: Ending
    doomed: bool


@dataclass(frozen=True)
class GodsStruck(Event):
    who: Id
    how: Line


@dataclass(frozen=True)
class FatesShaken(Event):
    who: Id
    shaken: bool


@dataclass(frozen=True)
class DeathNagged(Event):
    who: Id
    words: Line


@dataclass(frozen=True)
class LossOwed(Event):
    """`owed` is how many are now owed for this cause."""

    who: Id
    cause: Cause
    owed: Serial


@dataclass(frozen=True)
class LossSettled(Event):
    who: Id
    cause: Cause
    owed: Serial


@dataclass(frozen=True)
class LossWaived(Event):
    who: Id
    cause: Cause
    owed: Serial


@dataclass(frozen=True)
class LossNoted(Event):
    """What only the GM knows of the loss just taken."""

    who: Id
    told: bool
    rung: Line
    cost_level: bool


@dataclass(frozen=True)
class LossTaken(Event):
    who: Id
    what: Line


@dataclass(frozen=True)
class LadderSet(Event):
    who: Id
    ladder: Lines


@dataclass(frozen=True)
class NothingLeftDeclared(Event):
    who: Id
    declared: bool
