"""What Rivals puts on the table, as one seat knows it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from katabasis.engine.events import Id, Line, Text
from katabasis.games.cerberus.story.adventure import Craving, Temper

FOR_A_WIN = 1
FOR_A_CRAVING = 2
FOR_A_WISH = 4
MOST_TREATS = 9999

Appetite = Craving | Temper
"""A story that names no cravings is played for its options' tempers."""
Appetites = Annotated[tuple[Appetite, ...], MaxLen(8)]
Treats = Annotated[int, Interval(ge=0, le=MOST_TREATS)]


@dataclass(frozen=True)
class Inkling:
    """Something that a head knows, for an option or against it. If `private`, the others may not."""

    text: Line
    good: bool
    private: bool = False


@dataclass(frozen=True)
class Mark:
    """What one option means to one head. `trusts` is whose word it rests on."""

    feeds: bool = False
    wish: Literal["serves", "spoils"] | None = None
    inklings: Annotated[tuple[Inkling, ...], MaxLen(8)] = ()
    trusts: Line = ""


@dataclass(frozen=True)
class Bribe:
    """One treat, for naming the same `pick` as the giver."""

    giver: Id
    taker: Id
    pick: Id


@dataclass(frozen=True)
class Secrets:
    """A head's own, and the Muse's. `ruling` is hers, if she overrules the story about the Wish."""

    craving: Appetite
    wish_id: Id | None = None
    wish: Line = ""
    treats: int = 0
    ruling: bool | None = None


@dataclass(frozen=True)
class Reckoning:
    """One head's account at the end. `epilogue` is empty if the story has no Wishes."""

    head: Id
    craving: Appetite
    open: Treats
    secret: Treats
    wish: Line
    granted: bool
    epilogue: Text
    worth: Treats = FOR_A_WISH
    """Of the Wish, which on a saga's last night is the Heart."""
    banked: Treats = 0
    """From a saga's earlier nights, counted only at its end."""

    @property
    def total(self) -> int:
        return self.banked + self.open + self.secret + self.worth * self.granted


@dataclass(frozen=True)
class Rivalry:
    cravings: tuple[Appetite, ...] = ()
    """Those that were dealt from."""
    treats: Mapping[str, int] = field(default_factory=dict)
    """In the open."""
    pulls: Mapping[str, int] = field(default_factory=dict)
    bribes: int = 0
    """How many have been paid."""
    snubs: Mapping[str, int] = field(default_factory=dict)
    """For the bots: how many votes running each head has lost."""
    remarks: tuple[str, ...] = ()
    """For the bots: what has been said lately."""
    fed: tuple[Appetite, ...] = ()
    """Each Craving, as often as it has been fed."""
    secrets: Mapping[str, Secrets] = field(default_factory=dict)
    marks: Mapping[str, tuple[Mark, ...]] = field(default_factory=dict)
    """By head, for each option of the latest choice."""
    feeds: tuple[tuple[Appetite, ...], ...] = ()
    """For the Muse: what each option of the latest choice feeds."""
    reckonings: tuple[Reckoning, ...] = ()
    best: str | None = None
