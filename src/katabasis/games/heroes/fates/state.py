"""The truth of a Fate is the GM's alone. A player only ever has the omens that were spoken to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, get_args

from annotated_types import Interval, MaxLen

from katabasis.engine.events import Faces, Id, Line, Text
from katabasis.engine.frozen import replace
from katabasis.games.heroes.character import Level, Luck
from katabasis.games.heroes.clock import Moment
from katabasis.games.heroes.lore import FateKind, FateTables, Twist

MOST_OPEN = 12
REMEMBERED = 12

Stance = Literal["accepting", "avoiding", "drastic"]
Ending = Literal["fulfilled", "missed", "failed", "destroyed"]
Cause = Literal["death", "neglect", "dodging"]
DoomTable = Literal["rows", "ends", "to_die", "to_do"]
TwistTable = Literal["complications", "to_do_twists"]
DOOM_TABLES: tuple[DoomTable, ...] = get_args(DoomTable)
TWIST_TABLES: tuple[TwistTable, ...] = get_args(TwistTable)
Serial = Annotated[int, Interval(ge=0, le=10**9)]


@dataclass(frozen=True)
class Throw:
    """One roll in the chain that decides a Fate."""

    faces: Faces
    luck: Luck
    meaning: Line


@dataclass(frozen=True)
class Fate:
    """`oracle` is a draft until it is `told`. `since` starts the year of neglect."""

    id: Id
    who: Id
    doom: Id
    kind: FateKind
    truth: Line
    speaker: Line
    oracle: Text
    riddling: bool = False
    twist: Twist | None = None
    throws: Annotated[tuple[Throw, ...], MaxLen(8)] = ()
    ticked: bool = False
    stance: Stance = "accepting"
    told: bool = False
    omen: Serial = 0
    since: Moment | None = None

    @property
    def waiting(self) -> bool:
        """Its complication has yet to come to pass."""
        return bool(self.twist and self.twist.ticks and not self.ticked)

    @property
    def has_blanks(self) -> bool:
        return "]" in self.truth.partition("[")[2]


@dataclass(frozen=True)
class Check:
    """There are no `faces` when the GM picked the result."""

    level: Level
    luck: Luck
    faces: Faces
    fated: bool
    secret: bool


@dataclass(frozen=True)
class Omen:
    """Numbered for each character apart, so that it counts nothing secret."""

    number: Serial
    speaker: Line
    words: Text
    ending: Ending | None = None


@dataclass(frozen=True)
class Checked:
    """`fate` is the one that the check gave."""

    number: int
    check: Check
    fate: str = ""


@dataclass(frozen=True)
class Loss:
    """`rung` is what it took off the ladder. Early saves do not say whether the player was `told`."""

    number: int
    what: str
    told: bool | None = None
    rung: str = ""
    cost_level: bool = False


@dataclass(frozen=True)
class Closed:
    """A Fate that has ended, kept whole so that it can be opened again."""

    id: str
    truth: str
    ending: Ending
    fate: Fate | None


@dataclass(frozen=True)
class Lot:
    """What the Fates have done to one character. `written` numbers the checks and losses."""

    written: int = 0
    checks: tuple[Checked, ...] = ()
    destined: bool | None = None
    omens: tuple[Omen, ...] = ()
    last_omen: int = 0
    closed: tuple[Closed, ...] = ()
    ladder: tuple[str, ...] | None = None
    owed: Mapping[Cause, int] = field(default_factory=dict)
    losses: tuple[Loss, ...] = ()
    nothing_left: bool = False
    doomed: bool = False
    shaken: bool = False
    nag: str = ""
    nagged_at: int | None = None

    @property
    def check(self) -> Check | None:
        return self.checks[-1].check if self.checks else None

    @property
    def ended(self) -> tuple[tuple[str, Ending], ...]:
        return tuple((one.truth, one.ending) for one in self.closed[-REMEMBERED:])

    @property
    def lost(self) -> tuple[str, ...]:
        return tuple(loss.what for loss in self.losses[-REMEMBERED:])


_BLANK_LOT = Lot()


@dataclass(frozen=True)
class FatesState:
    tables: FateTables | None = None
    open: Mapping[str, Fate] = field(default_factory=dict)
    decided: int = 0
    lots: Mapping[str, Lot] = field(default_factory=dict)
    rows_added: frozenset[str] = frozenset()
    """The GM's own rows of the `tables`. `rows_written` counts those erased too."""
    rows_written: int = 0

    @property
    def lore(self) -> FateTables:
        assert self.tables, "only the GM has the tables"
        return self.tables

    def of(self, who: str) -> list[Fate]:
        return [fate for fate in self.open.values() if fate.who == who]

    def lot(self, who: str) -> Lot:
        return self.lots.get(who, _BLANK_LOT)

    def with_lot(self, who: str, **changes: Any) -> "FatesState":
        return replace(self, lots={**self.lots, who: replace(self.lot(who), **changes)})

    def ladder(self, who: str) -> tuple[str, ...]:
        own = self.lot(who).ladder
        return own if own is not None else self.tables.ladder if self.tables else ()
