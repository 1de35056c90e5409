"""Loyalty and Longing: what an option would do to them, and why they have just moved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from katabasis.engine.events import Event
from katabasis.games.cerberus.pieces import Option
from katabasis.games.cerberus.saga.events import TracksMoved
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import sentence
from katabasis.games.cerberus.text.saga import steps
from katabasis.web.regions import View

MOST_MOVES = 3

Tag = tuple[str, str, str]
"""A tone, a token and its words."""


@dataclass(frozen=True)
class TrackNews(View):
    template = "cerberus/saga/track_news.html"
    moves: tuple[tuple[str, tuple[Tag, ...], str], ...]
    """Each is an id, the steps and the reason."""


def _steps(loyalty: int, longing: int) -> Iterator[Tag]:
    if loyalty:
        yield "loyalty", "loyalty", steps(loyalty, 0)
    if longing:
        yield "longing", "longing", steps(0, longing)


def track_tags(known: State, seat: str, option: Option) -> Iterator[Tag]:
    yield from _steps(option.loyalty, option.longing)
    heart = known.saga.hearts.get(seat) if known.saga else None
    if heart and (step := sum(getattr(option, track) for track in heart.wants)):
        yield ("hearted", "heart", "Suits your Heart") if step > 0 else ("bad", "heart", "Against your Heart")


def track_news(number: int, events: Sequence[Event]) -> TrackNews | None:
    moves = tuple(
        (
            f"tracks-{number}-{place}",
            tuple(_steps(one.loyalty_by, one.longing_by)),
            sentence(one.why or "By the Muse’s word"),
        )
        for place, one in enumerate(event for event in events if isinstance(event, TracksMoved))
        if one.loyalty_by or one.longing_by
    )
    return TrackNews(moves[-MOST_MOVES:]) if moves else None
