"""Where a saga stands, as one seat knows it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from katabasis.engine.events import Id, Line, Name
from katabasis.games.cerberus.monster import MOST_HEADS
from katabasis.games.cerberus.rivals.pieces import Reckoning
from katabasis.games.cerberus.saga.plan import MOST_NIGHTS, Errand, Saga, Token
from katabasis.games.cerberus.story.adventure import Tracks

HIGHEST_TRACK = 99

NightNumber = Annotated[int, Interval(ge=1, le=MOST_NIGHTS)]
Stage = Literal["errand", "story", "keepsake", "kennel"]


@dataclass(frozen=True)
class Heart:
    """`wants` are the tracks that open its way."""

    id: Id
    text: Line
    wants: Tracks


@dataclass(frozen=True)
class Night:
    """One that is over."""

    story: Name
    ending: Name
    good: bool
    culprit: Name | None
    best: Id | None
    reckonings: Annotated[tuple[Reckoning, ...], MaxLen(MOST_HEADS)]
    recalls: Annotated[tuple[Line, ...], MaxLen(10)]


@dataclass(frozen=True)
class Keepsake:
    head: Id
    token: Token


@dataclass(frozen=True)
class Journey:
    title: str
    blurb: str
    length: int
    heart_worth: int
    night: int = 1
    stage: Stage = "errand"
    loyalty: int = 0
    longing: int = 0
    past: tuple[Night, ...] = ()
    keepsakes: tuple[Keepsake, ...] = ()
    scars: tuple[Token, ...] = ()
    spent: tuple[str, ...] = ()
    """The keepsakes and scars that have had their turn tonight."""
    on_offer: tuple[Token, ...] = ()
    hearts: Mapping[str, Heart] = field(default_factory=dict)
    """A head knows its own, and the Muse all."""

    # Only the Muse knows the rest.
    plan: Saga | None = None
    offered: tuple[str, ...] = ()
    errands: tuple[str, ...] = ()
    """Those taken so far."""

    @property
    def is_last_night(self) -> bool:
        return self.night == self.length

    @property
    def errand(self) -> Errand | None:
        """Tonight's, once it is chosen."""
        tonight = self.errands[self.night - 1 :]
        return (
            next((one for one in self.plan.errands if one.adventure in tonight), None) if self.plan else None
        )

    def banked(self, head: str) -> int:
        """† A night that ends badly adds nothing, to anyone."""
        return sum(
            one.total for night in self.past if night.good for one in night.reckonings if one.head == head
        )
