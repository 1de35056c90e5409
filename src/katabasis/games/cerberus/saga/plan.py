"""A saga as its author writes it. The field names are the keys of a pack."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, Len, MaxLen

from katabasis.engine.events import Id, Line, Name, Text
from katabasis.engine.pictures import Picture
from katabasis.games.cerberus.story.adventure import Aside, Change, Conditions

MOST_NIGHTS = 12

Worth = Annotated[int, Interval(ge=0, le=99)]
Asides = Annotated[tuple[Aside, ...], MaxLen(20)]
Rolls = Literal["task", "fight", "mental", "any"]


@dataclass(frozen=True)
class Turning:
    """Moves the tracks, once, as soon as its condition holds."""

    when: Conditions
    why: Line
    loyalty: Change = 0
    longing: Change = 0


@dataclass(frozen=True)
class Token:
    """A keepsake or a scar. Once a night it gives `dice` to a trial of its kind, or takes them."""

    id: Id
    name: Name
    text: Line
    rolls: Rolls = "any"
    dice: Annotated[int, Interval(ge=1, le=9)] = 1
    when: Conditions = ()


@dataclass(frozen=True)
class Echo:
    """An aside added to one scene of an errand, so that it can remember other nights."""

    scene: Id
    text: Text
    when: Conditions = ()


@dataclass(frozen=True)
class Recall:
    """A line of "previously"."""

    text: Line
    when: Conditions = ()


@dataclass(frozen=True)
class Errand:
    """`loyalty` and `longing` move as it is chosen."""

    adventure: Id
    pitch: Line
    loyalty: Change = 0
    longing: Change = 0
    turnings: Annotated[tuple[Turning, ...], MaxLen(40)] = ()
    echoes: Annotated[tuple[Echo, ...], MaxLen(100)] = ()
    keepsakes: Annotated[tuple[Token, ...], MaxLen(20)] = ()
    scars: Annotated[tuple[Token, ...], MaxLen(20)] = ()
    recalls: Annotated[tuple[Recall, ...], MaxLen(40)] = ()


@dataclass(frozen=True)
class Evening:
    """How a night opens, before its errand is chosen, and how it closes at the kennel."""

    title: Name
    text: Text
    kennel: Text
    asides: Asides = ()
    kennel_asides: Asides = ()


@dataclass(frozen=True)
class Saga:
    """The `finale` follows the last of `nights`. Its Wishes are the Hearts, dealt at the very start."""

    id: Id
    title: Name
    nights: Annotated[tuple[Evening, ...], Len(1, MOST_NIGHTS - 1)]
    errands: Annotated[tuple[Errand, ...], Len(1, 20)]
    finale: Id
    blurb: Line = ""
    heart_worth: Worth = 12
    picture: Picture = ""
    """For the scenes where errands are offered."""
