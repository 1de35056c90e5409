"""A table's story as a small book, holding only what one seat knows.

Each game has a module here, found by its name, whose `passages` chooses what is worth keeping.
"""

from collections.abc import Sequence
from datetime import date
from importlib import import_module

from katabasis.content.pictures import composed
from katabasis.engine.events import Event
from katabasis.engine.game import AnyGame, Seat
from katabasis.engine.manners import TABLE_EVENTS
from katabasis.export.book.passages import Passage
from katabasis.export.typeset import Data

# About 200 pages. A passage costs its letters, and a line's worth more for the space around it.
MOST_LETTERS, LETTERS_A_LINE = 600_000, 70
_CUT_SHORT = "The story is longer than one book, which holds its latest part. The text chronicle has it all."


def manuscript(
    game: AnyGame,
    known: object,
    events: Sequence[Event],
    cast: Sequence[tuple[Seat, str]],
    reader: str,
    begun: date,
) -> Data:
    """For `book.typ`. `events` are the reader's own, oldest first. `cast` has each seat's player."""
    teller = import_module(f"{__name__}.{game.name}")
    told = teller.passages(known, [event for event in events if not isinstance(event, TABLE_EVENTS)])
    kept = _within_the_limit([one for one in told if one.text.strip() or one.title])
    whose = next((seat.title for seat, _ in cast if seat.id == reader), "")
    return {
        "title": teller.title(known),
        "game": game.title,
        "begun": f"{begun.day} {begun:%B %Y}",
        "whose": whose,
        "over": game.outcome(known) is not None,
        "cast": [{**seat._asdict(), "player": player} for seat, player in cast],
        "passages": kept,
        "pictures": {one.text: composed(one.text) for one in kept if one.kind == "picture"},
    }


def _within_the_limit(passages: list[Passage]) -> list[Passage]:
    letters = 0
    for place in reversed(range(len(passages))):
        text = passages[place].text
        letters += len(text) + LETTERS_A_LINE * (1 + text.count("\n"))
        if letters > MOST_LETTERS:
            return [Passage("aside", _CUT_SHORT), *passages[place + 1 :]]
    return passages
