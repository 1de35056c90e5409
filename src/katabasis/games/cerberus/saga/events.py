"""What can happen in a saga. Those that are not for everyone say who sees them."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval, Len, MaxLen

from katabasis.engine.events import Event, Id, Line, Name
from katabasis.games.cerberus.monster import MOST_HEADS
from katabasis.games.cerberus.pieces import Footing, Head
from katabasis.games.cerberus.saga.pieces import HIGHEST_TRACK, Heart, Keepsake, Night, NightNumber
from katabasis.games.cerberus.saga.plan import Saga, Token, Worth

Track = Annotated[int, Interval(ge=0, le=HIGHEST_TRACK)]
Step = Annotated[int, Interval(ge=-HIGHEST_TRACK, le=HIGHEST_TRACK)]


@dataclass(frozen=True)
class SagaBegun(Event):
    title: Name
    blurb: Line
    length: NightNumber
    heart_worth: Worth


@dataclass(frozen=True)
class SagaPlanned(Event):
    """For the Muse."""

    plan: Saga


@dataclass(frozen=True)
class HeartDealt(Event):
    """For that head and the Muse."""

    head: Id
    heart: Heart


@dataclass(frozen=True)
class NightBegun(Event):
    """The heads as they start it. `underdogs` have an Ego more."""

    night: NightNumber
    heads: Annotated[tuple[Head, ...], Len(1, MOST_HEADS)]
    underdogs: Annotated[tuple[Id, ...], MaxLen(MOST_HEADS)]


@dataclass(frozen=True)
class ErrandsOffered(Event):
    """For the Muse: the adventure behind each option."""

    adventures: Annotated[tuple[Id, ...], MaxLen(2)]


@dataclass(frozen=True)
class ErrandTaken(Event):
    """For the Muse."""

    adventure: Id


@dataclass(frozen=True)
class TracksMoved(Event):
    """With no `why`, the Muse moved them."""

    loyalty: Track
    longing: Track
    loyalty_by: Step
    longing_by: Step
    why: Line


@dataclass(frozen=True)
class NightEnded(Event):
    night: Night


@dataclass(frozen=True)
class FlagsKept(Event):
    """For the Muse: the flags that outlast a night, each with the head that it is credited to."""

    flags: Annotated[dict[Line, Id | None], MaxLen(100_000)]


@dataclass(frozen=True)
class KeepsakesOffered(Event):
    tokens: Annotated[tuple[Token, ...], Len(1, 20)]


@dataclass(frozen=True)
class KeepsakeTaken(Event):
    keepsake: Keepsake


@dataclass(frozen=True)
class ScarLeft(Event):
    token: Token


@dataclass(frozen=True)
class TokenFelt(Event):
    """A keepsake is brought out, or a scar aches, for the trial in hand."""

    token: Id
    edge: Footing
