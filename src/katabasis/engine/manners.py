"""What happens at the table but outside the game: real dice, undo and announcements."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from katabasis.engine.events import Audience, Event, Id, Line, Text
from katabasis.engine.frozen import replace
from katabasis.engine.library import LARGEST_PACK
from katabasis.engine.moves import Move

Answers = Annotated[tuple[tuple[Annotated[int, Interval(ge=0, le=10_000)], ...], ...], MaxLen(2000)]
News = Literal[
    "acted_for", "seat_taken", "bot_relieved", "seat_shared", "link_issued", "exported",
    "arrived", "renamed", "left", "bot_minding", "bot_gone", "stopped_acting", "link_made", "rejoined",
    "host_link_made", "host_rejoined", "backed_up", "next_game", "let_in", "came_back",
]  # fmt: skip


@dataclass(frozen=True)
class UseRealDice(Move):
    on: bool


@dataclass(frozen=True)
class TypeDice(Move):
    faces: str = ""


@dataclass(frozen=True)
class RollForMe(Move):
    pass


@dataclass(frozen=True)
class CancelRoll(Move):
    pass


@dataclass(frozen=True)
class Undo(Move):
    pass


@dataclass(frozen=True)
class Redo(Move):
    pass


@dataclass(frozen=True)
class AskUndo(Move):
    pass


@dataclass(frozen=True)
class AnswerUndo(Move):
    agree: bool


@dataclass(frozen=True)
class RealDiceChosen(Event):
    seat: Id
    on: bool


@dataclass(frozen=True)
class RollHeld(Event):
    """The move that waits for real dice, and the answers so far. Nobody sees it."""

    seat: Id
    by_bot: bool
    move: dict[Id, bool | int | Text | tuple[Text, ...] | None]
    answers: Answers


@dataclass(frozen=True)
class RollAwaited(Event):
    who: Id
    why: Line
    count: Annotated[int, Interval(ge=1, le=2000)]
    sides: Annotated[int, Interval(ge=1, le=100)]


@dataclass(frozen=True)
class RollNoticed(Event):
    who: Id


@dataclass(frozen=True)
class RollEnded(Event):
    pass


@dataclass(frozen=True)
class UndoAgreed(Event):
    seat: Id


@dataclass(frozen=True)
class UndoDeclined(Event):
    seat: Id


@dataclass(frozen=True)
class Undone(Event):
    """`seat` wanted it. `seen` says that it went back past a roll, draw or reveal with no referee's word."""

    seat: Annotated[str, MaxLen(60)] = ""
    seen: bool = False


@dataclass(frozen=True)
class Redone(Event):
    seat: Id
    seen: bool = False


@dataclass(frozen=True)
class Announced(Event):
    news: News
    seat: Annotated[str, MaxLen(60)] = ""
    name: Line = ""
    was: Line = ""


@dataclass(frozen=True)
class PackAdded(Event):
    """A late pack's text, for later packs and Play again. Play uses the game's events beside it."""

    name: Annotated[str, MaxLen(200)]
    text: Annotated[str, MaxLen(LARGEST_PACK)]


TABLE_EVENTS = (
    RealDiceChosen,
    RollHeld,
    RollAwaited,
    RollNoticed,
    RollEnded,
    UndoAgreed,
    UndoDeclined,
    Undone,
    Redone,
    Announced,
    PackAdded,
)


@dataclass(frozen=True)
class Manners:
    """The fold of the table's own events."""

    real_dice: frozenset[str] = frozenset()
    announced: tuple[Announced, ...] = ()
    held: RollHeld | None = None
    roll: RollAwaited | None = None
    roll_audience: Audience = None
    roll_noticed: bool = False
    undo_agreed: tuple[str, ...] = ()

    def after(self, event: Event, audience: Audience) -> "Manners":
        match event:
            case RealDiceChosen(seat, on):
                return replace(self, real_dice=self.real_dice | {seat} if on else self.real_dice - {seat})
            case Announced():
                return replace(self, announced=(*self.announced, event))
            case RollHeld():
                return replace(self, held=event)
            case RollAwaited():
                return replace(self, roll=event, roll_audience=audience, roll_noticed=audience is None)
            case RollNoticed():
                return replace(self, roll_noticed=True)
            case RollEnded():
                return replace(self, held=None, roll=None, roll_audience=None, roll_noticed=False)
            case UndoAgreed(seat):
                return replace(self, undo_agreed=(*self.undo_agreed, seat))
            case UndoDeclined() | Undone() | Redone():
                return replace(self, undo_agreed=())
        return self

    def roll_seen_by(self, seat: str) -> RollAwaited | None:
        return self.roll if self.roll_audience is None or seat in self.roll_audience else None

    def roller_known_to(self, seat: str) -> str | None:
        return self.roll.who if self.roll and (self.roll_noticed or self.roll_seen_by(seat)) else None
