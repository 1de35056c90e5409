"""What happens in a Watch. A mapping by seat holds the new values of the heads that it names."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, Len, MaxLen

from katabasis.engine.events import Event, Line
from katabasis.games.watch.cards import Act, Desire, Ending, Finale, Goal, Mission, Order

Head = Literal["ena", "dio", "tria", "tessera", "pente", "exi"]
Phase = Literal["introduce", "call", "bid", "sight", "dominate", "roll", "points", "ending", "over"]
Heads = Annotated[tuple[Head, ...], MaxLen(6)]
Tellers = Annotated[tuple[Head, ...], Len(1, 3)]
Score = Annotated[int, Interval(ge=1, le=6)]
Stamina = Annotated[int, Interval(ge=0, le=10)]
Count = Annotated[int, Interval(ge=0, le=2000)]
D10s = Annotated[tuple[Annotated[int, Interval(ge=1, le=10)], ...], MaxLen(21)]


@dataclass(frozen=True)
class Stake:
    """One head's bid."""

    seat: Head
    goal: Goal
    dice: Score
    power: bool = False
    dominate: bool = False


@dataclass(frozen=True)
class Throw:
    seat: Head
    faces: D10s
    hits: Count


Throws = Annotated[tuple[Throw, ...], Len(2, 6)]


@dataclass(frozen=True)
class WatchBegan(Event):
    """`rally` is the dice that a challenge rolls besides its bids."""

    heads: Annotated[tuple[Head, ...], Len(2, 6)]
    narration: Literal["shared", "dominant", "loser", "domains"]
    stamina: Stamina
    psyche: Score
    ego: Score
    influence: Count
    ready: Score
    rally: Annotated[int, Interval(ge=0, le=6)] = 0


@dataclass(frozen=True)
class DeckStacked(Event):
    missions: Annotated[tuple[Mission, ...], Len(36, 36)]
    orders: Annotated[tuple[Order, ...], Len(3, 3)]
    finale: Finale
    endings: Annotated[tuple[Ending, ...], Len(4, 4)]


@dataclass(frozen=True)
class DesireDealt(Event):
    seat: Head
    desire: Desire


@dataclass(frozen=True)
class ActOpened(Event):
    """The Finale is the fourth act, and has no Order."""

    reveals = True
    act: Annotated[int, Interval(ge=1, le=4)]
    order: Order | None


@dataclass(frozen=True)
class OmenSeen(Event):
    act: Act
    finale: Finale


@dataclass(frozen=True)
class SceneOpened(Event):
    introducer: Head
    influence: dict[Head, Count]
    drawn: Annotated[int, Interval(ge=0, le=4)]


@dataclass(frozen=True)
class MissionsDrawn(Event):
    reveals = True
    missions: Annotated[tuple[Mission, ...], Len(1, 4)]


@dataclass(frozen=True)
class MissionPlayed(Event):
    reveals = True
    seat: Head
    mission: Mission


@dataclass(frozen=True)
class FinaleBegan(Event):
    seat: Head
    finale: Finale


@dataclass(frozen=True)
class CollarHanded(Event):
    seat: Head
    to: Head


@dataclass(frozen=True)
class GoalCalled(Event):
    seat: Head
    goal: Goal
    plan: Line


@dataclass(frozen=True)
class BidSealed(Event):
    stake: Stake


@dataclass(frozen=True)
class HeadBid(Event):
    seat: Head
    again: bool


@dataclass(frozen=True)
class BidsRevealed(Event):
    reveals = True
    call: Goal
    stakes: Annotated[tuple[Stake, ...], Len(2, 6)]
    psyche: dict[Head, Score]


@dataclass(frozen=True)
class SightUsed(Event):
    stake: Stake
    changed: bool


@dataclass(frozen=True)
class ChallengesMade(Event):
    influence: Annotated[dict[Head, Count], Len(1, 5)]
    plan: Line


@dataclass(frozen=True)
class Asked(Event):
    phase: Phase
    seat: Head


@dataclass(frozen=True)
class CollarContested(Event):
    """The leader's throw comes first."""

    throws: Throws
    holder: Head
    ego: dict[Head, Score]


@dataclass(frozen=True)
class RoundRolled(Event):
    """`goal` is the side that counted, with `hits` to the other side's `rival_hits`, if there was one."""

    throws: Throws
    target: Stamina
    goal: Goal
    hits: Count
    rival_hits: Count | None
    foe_faces: D10s
    need: Count


@dataclass(frozen=True)
class RoundWon(Event):
    """`telling`, here and in a loss, is the card's own line. Without one, `round` picks one of ours."""

    goal: Goal
    foe_stamina: Stamina
    taken: Count
    bones: dict[Head, Count]
    holder: Head
    owed: dict[Head, Literal[-1, 1]]
    tellers: Tellers
    telling: Line
    round: Count = 0


@dataclass(frozen=True)
class RoundLost(Event):
    stamina: Stamina
    holder: Head
    tellers: Tellers
    telling: Line
    round: Count = 0


@dataclass(frozen=True)
class Cornered(Event):
    """Every head has its power back, and as many dice ready as this Psyche."""

    psyche: dict[Head, Score]


@dataclass(frozen=True)
class PointTaken(Event):
    seat: Head
    score: Literal["psyche", "ego"]
    change: Literal[-1, 0, 1]
    value: Score


@dataclass(frozen=True)
class Breathed(Event):
    ready: dict[Head, Score]


@dataclass(frozen=True)
class SceneEnded(Event):
    """A failed trial has no goal."""

    goal: Goal | None


@dataclass(frozen=True)
class FinaleWon(Event):
    goal: Goal
    bones: dict[Head, Count]


@dataclass(frozen=True)
class OrderJudged(Event):
    met: bool
    stamina: Stamina
    ego: dict[Head, Score]
    telling: Line


@dataclass(frozen=True)
class WatchEnded(Event):
    reveals = True
    ending: Ending
    desires: dict[Head, Desire]
    scores: dict[Head, Count]
    winners: Heads


@dataclass(frozen=True)
class Narrated(Event):
    seat: Head
    line: Line
