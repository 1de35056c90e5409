"""Rivals, as one seat knows it."""

from dataclasses import dataclass
from typing import Literal

from katabasis.games.cerberus.rivals.haggling import has_the_last_word
from katabasis.games.cerberus.rivals.marks import marks_for
from katabasis.games.cerberus.rivals.pieces import Appetite
from katabasis.games.cerberus.rules.scores import highest_psyche
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.rivals import epilogue, inklings_of


@dataclass(frozen=True)
class RivalView:
    """What everyone knows of a head."""

    head: str
    treats: int
    """In the open."""
    leads: int
    pulls: int
    has_pulled: bool
    """In the trial in hand."""
    highest_psyche: int
    says: str
    """About the decision in hand."""
    last_word: bool
    """It is about to be outvoted, and is asked whether it will bribe or Dominate."""


@dataclass(frozen=True)
class SecretsView:
    head: str
    craving: Appetite
    wish: str | None
    treats: int
    """Secret ones."""


@dataclass(frozen=True)
class HintView:
    text: str
    good: bool


@dataclass(frozen=True)
class MarkView:
    """What an option means to this head."""

    option: int
    feeds: bool
    wish: Literal["serves", "spoils"] | None
    hints: tuple[HintView, ...]


@dataclass(frozen=True)
class BribeView:
    giver: str
    taker: str


@dataclass(frozen=True)
class ReckoningView:
    head: str
    craving: Appetite
    wish: str | None
    granted: bool
    open: int
    secret: int
    total: int
    """With the Wish, and at a saga's end with the earlier nights."""
    epilogue: str


@dataclass(frozen=True)
class RivalsView:
    cravings: tuple[Appetite, ...]
    """Those that were dealt from."""
    fed: dict[Appetite, int]
    """How often each has been fed."""
    heads: tuple[RivalView, ...]
    secrets: tuple[SecretsView, ...]
    """A head has its own, the Muse all, and a spectator none."""
    pulling: bool
    """This head means to pull in the roll to come."""
    marks: tuple[MarkView, ...]
    feeds: tuple[tuple[Appetite, ...], ...]
    """For the Muse: what each option feeds."""
    bribes: tuple[BribeView, ...]
    count: tuple[ReckoningView, ...]
    """Empty until the end."""
    best: str | None
    """Best Head. Nobody is, after a bad ending."""


def rivals_view(s: State, seat: str) -> RivalsView:
    rivalry, ballot = s.rivalry, s.ballot
    return RivalsView(
        cravings=rivalry.cravings,
        fed={one: rivalry.fed.count(one) for one in rivalry.cravings},
        heads=tuple(_rival(s, head) for head in s.heads),
        secrets=tuple(
            SecretsView(head, one.craving, one.wish or None, one.treats)
            for head, one in rivalry.secrets.items()
        ),
        pulling=ballot.open and seat in ballot.pulling,
        marks=tuple(
            MarkView(n, mark.feeds, mark.wish, tuple(HintView(x.text, x.good) for x in inklings_of(s, mark)))
            for n, mark in enumerate(marks_for(s, seat), 1)
        ),
        feeds=rivalry.feeds if s.choice else (),
        bribes=tuple(BribeView(one.giver, one.taker) for one in ballot.bribes if ballot.open),
        count=tuple(
            ReckoningView(
                x.head,
                x.craving,
                x.wish or None,
                x.granted,
                x.open,
                x.secret,
                x.total,
                epilogue(s, x, s.rivalry.best),
            )
            for x in rivalry.reckonings
        ),
        best=rivalry.best,
    )


def _rival(s: State, head: str) -> RivalView:
    return RivalView(
        head=head,
        treats=s.rivalry.treats[head],
        leads=s.leads(head),
        pulls=s.rivalry.pulls[head],
        has_pulled=s.on_trial is not None and head in s.pulled,
        highest_psyche=highest_psyche(s, head),
        says=s.ballot.said.get(head, ""),
        last_word=has_the_last_word(s, head),
    )
