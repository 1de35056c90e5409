"""A table's story as Markdown, holding only what one seat knows."""

import re
from collections.abc import Iterable

from katabasis.engine.events import Event
from katabasis.engine.game import AnyGame
from katabasis.engine.manners import TABLE_EVENTS, Redone, Undone

_ANYWHERE = re.compile(r"[\\`*_\[\]<>&|~#$]")
_AT_THE_START = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])")
_SECOND_THOUGHTS = {
    Undone: "*Here a move was taken back, after its roll, draw or reveal had been seen.*",
    Redone: "*That move was put back as it was.*",
}


def as_text(words: str) -> str:
    """Markdown that shows `words` as they were typed."""
    lines = (
        _AT_THE_START.sub(r"\1\\\2", _ANYWHERE.sub(r"\\\g<0>", line.strip())) for line in words.split("\n")
    )
    return re.sub(r"(?<=[^\n])\n(?=[^\n])", "  \n", "\n".join(lines))


def _title(words: str) -> str:
    return as_text(" ".join(words.split()))


def chronicle(game: AnyGame, known: object, events: Iterable[Event], cast: Iterable[tuple[str, str]]) -> str:
    """`events` are the seat's own, oldest first. `cast` pairs each seat's title with its player's name."""
    parts = [f"# {_title(game.heading(known))}"]
    if players := ", ".join(f"{name} as {title}" for title, name in cast if name):
        parts.append(f"*{_title(f'{game.title}, with {players}')}.*")
    for event in events:
        if isinstance(event, (Undone, Redone)) and event.seen:
            parts.append(_SECOND_THOUGHTS[type(event)])
        if isinstance(event, TABLE_EVENTS):
            continue
        if chapter := game.chapter(known, event):
            parts.append(f"## {_title(chapter)}")
        if words := game.describe(known, event):
            parts.append(as_text(words))
    return "\n\n".join(parts) + "\n"
