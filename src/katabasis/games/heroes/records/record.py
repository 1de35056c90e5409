"""A record carries the events that would undo it, so the page's preview and the move cannot disagree."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from katabasis.engine.blanks import Blank
from katabasis.engine.events import Entry


@dataclass(frozen=True)
class Correction:
    """`blank` reads what the GM gives in place of `value`."""

    blank: Blank
    value: str
    entries: Callable[[Any], list[Entry]]


@dataclass(frozen=True)
class Record:
    """`key` is unique among one character's. With no `striking` it can only be corrected."""

    key: str
    kind: str
    words: str
    striking: tuple[Entry, ...] = ()
    unwinding: tuple[Entry, ...] = ()
    """These take back what it brought, such as a level."""
    correction: Correction | None = None
    maybe_told: bool = False
    """The save does not say whether the player knows of it, so the GM is asked."""
