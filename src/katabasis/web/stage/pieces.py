"""What a game puts on the stage."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal, NamedTuple

from katabasis.engine.events import Event
from katabasis.engine.game import Seat
from katabasis.web.look import Look
from katabasis.web.pictures import frieze
from katabasis.web.regions import View

EVENTS_IN_REACH = 60

Kind = Literal["scene", "words", "question", "cards", "roll", "clash", "account", "winner", "ending"]
Tone = Literal["", "good", "bad"]


class Dice(NamedTuple):
    """With a `target`, those at or under it are successes."""

    faces: tuple[int, ...]
    target: int | None = None
    sides: int = 10


class Row(NamedTuple):
    """A vote, a bid, a throw or an option. In a moment, rows are turned over one by one."""

    seat: Seat | None = None
    text: str = ""
    note: str = ""
    figure: str = ""
    dice: Dice | None = None
    lit: bool = False


@dataclass(frozen=True)
class Slide(View):
    """A moment that is played once, or what stays up while the table thinks."""

    template = "stage/slide.html"
    kind: Kind
    title: str = ""
    eyebrow: str = ""
    hue: int = 0
    picture: View | None = None
    words: tuple[str, ...] = ()
    ask: str = ""
    rows: tuple[Row, ...] = ()
    verdict: str = ""
    tone: Tone = ""
    after: tuple[str, ...] = ()


class Player(NamedTuple):
    seat: Seat
    who: str
    figures: tuple[tuple[str, int], ...] = ()
    badges: tuple[str, ...] = ()
    awaited: bool = False
    more: View | None = None


@dataclass(frozen=True)
class Cast(View):
    template = "stage/cast.html"
    players: tuple[Player, ...]


@dataclass(frozen=True)
class Side(View):
    template = "stage/side.html"
    picture: View | None
    monster: View | None = None
    stamina: tuple[int, int] | None = None
    """What is left, of how much."""
    standing: str = ""


class Stage(NamedTuple):
    now: Slide
    moments: Mapping[int, tuple[Slide, ...]]
    """The latest, by the number of their event."""
    side: Side
    cast: Cast
    news: tuple[str, ...] = ()
    begun: bool = True
    """Until then, an empty seat keeps the lobby open."""


def lately(look: Look[Any]) -> list[tuple[int, Event]]:
    """Oldest first."""
    return list(islice(look.history(), EVENTS_IN_REACH))[::-1]


def paragraphs(*texts: str) -> tuple[str, ...]:
    return tuple(part for text in texts for part in text.split("\n\n") if part)


def scene(title: str, eyebrow: str, picture: str, *texts: str) -> Slide:
    kind: Kind = "scene" if picture else "words"
    return Slide(kind, title, eyebrow, picture=frieze(picture), words=paragraphs(*texts))


def small_talk(look: Look[Any], moments: Mapping[int, object], *but: type[Event]) -> tuple[str, ...]:
    """The last lines of the log since the latest moment."""
    since = max(moments, default=0)
    return tuple(line.text for line in look.log if line.number > since and not isinstance(line.event, but))[
        -2:
    ]
