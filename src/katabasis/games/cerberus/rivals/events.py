"""What can happen under Rivals. Those that are not for everyone say who sees them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from katabasis.engine.events import Event, Id, Line
from katabasis.games.cerberus.monster import MOST_HEADS
from katabasis.games.cerberus.pieces import Count, Heads
from katabasis.games.cerberus.rivals.pieces import (
    MOST_TREATS,
    Appetite,
    Appetites,
    Bribe,
    Inkling,
    Mark,
    Reckoning,
    Treats,
)

Change = Annotated[int, Interval(ge=-MOST_TREATS, le=MOST_TREATS)]
TreatCause = Literal["win", "bribe", "story", "muse"]


@dataclass(frozen=True)
class CravingsDealt(Event):
    among: Appetites


@dataclass(frozen=True)
class SecretsDealt(Event):
    """For that head and the Muse."""

    head: Id
    craving: Appetite
    wish_id: Id | None = None
    wish: Line = ""
    reveals = True


@dataclass(frozen=True)
class TreatsChanged(Event):
    head: Id
    treats: Treats
    change: Change
    why: TreatCause


@dataclass(frozen=True)
class SecretTreatsChanged(Event):
    """For that head and the Muse."""

    head: Id
    treats: Treats
    change: Change
    why: Literal["craving", "muse"]


@dataclass(frozen=True)
class CravingsFed(Event):
    """† What the option taken fed, whether or not anyone craves it: a clue to the secret scores."""

    cravings: Appetites


@dataclass(frozen=True)
class OptionsTagged(Event):
    """For the Muse."""

    feeds: Annotated[tuple[Appetites, ...], MaxLen(120)]


@dataclass(frozen=True)
class OptionsMarked(Event):
    """For that head."""

    head: Id
    marks: Annotated[tuple[Mark, ...], MaxLen(120)]


@dataclass(frozen=True)
class MuseMadeANote(Event):
    """All that the table learns of something that she did in secret."""


@dataclass(frozen=True)
class WishRuledOn(Event):
    """For the Muse. None leaves it to the story."""

    head: Id
    granted: bool | None


@dataclass(frozen=True)
class PullPlanned(Event):
    """For that head."""

    head: Id
    pulling: bool


@dataclass(frozen=True)
class Pulled(Event):
    """`dice` is how many the roll loses."""

    heads: Heads
    dice: Count
    reveals = True


@dataclass(frozen=True)
class Spoke(Event):
    head: Id
    text: Line


@dataclass(frozen=True)
class InklingShared(Event):
    """`option` is its place in the open choice, from 1. `asked` are the heads that are now waited for."""

    head: Id
    option: Annotated[int, Interval(ge=1, le=120)]
    inkling: Inkling
    asked: Heads
    reveals = True


@dataclass(frozen=True)
class LastWordGiven(Event):
    heads: Heads


@dataclass(frozen=True)
class Yielded(Event):
    head: Id


@dataclass(frozen=True)
class BribeOffered(Event):
    bribe: Bribe


@dataclass(frozen=True)
class BribeSettled(Event):
    bribe: Bribe
    paid: bool


@dataclass(frozen=True)
class TreatsCounted(Event):
    reckonings: Annotated[tuple[Reckoning, ...], MaxLen(MOST_HEADS)]
    best: Id | None
    reveals = True
