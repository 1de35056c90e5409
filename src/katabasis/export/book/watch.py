"""The Long Watch as a book: who came to the gate, what was tried, and how it was told."""

from collections.abc import Iterator, Sequence

from katabasis.engine.events import Event
from katabasis.export.book.passages import Passage
from katabasis.games.watch import events as ev
from katabasis.games.watch.game import GAME
from katabasis.games.watch.heads import SEATS
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.finale import omen
from katabasis.games.watch.text.log import chapter
from katabasis.games.watch.text.tellings import telling_of


def title(watch: Watch) -> str:
    return GAME.heading(watch)


def passages(watch: Watch, events: Sequence[Event]) -> Iterator[Passage]:
    """A line that the night repeats, such as a plan called in round after round, is printed once."""
    yield from dict.fromkeys(one for event in events for one in _told(event))


def _told(event: Event) -> Iterator[Passage]:
    match event:
        case ev.ActOpened(order=order):
            yield Passage("chapter", chapter(event))
            yield Passage("aside", f"Hades’ Order: {order.text}" if order else "")
        case ev.MissionPlayed(mission=card) | ev.FinaleBegan(finale=card):
            yield Passage("scene", card.title)
            yield Passage("picture", card.picture)
            yield Passage("prose", card.scene)
        case ev.GoalCalled(seat=head, plan=words) | ev.Narrated(seat=head, line=words):
            yield Passage("speech", words, SEATS[head].title, hue=SEATS[head].hue)
        case ev.CollarContested(holder=head) if head != event.throws[0].seat:
            yield Passage("moment", f"{SEATS[head].title} seizes the Collar!", hue=SEATS[head].hue)
        case ev.RoundWon() | ev.RoundLost():
            yield Passage("prose", telling_of(event))
        case ev.OmenSeen(act, finale):
            yield Passage("aside", omen(finale, act))
        case ev.Cornered():
            yield Passage("moment", "The dog is cornered, and every head finds its strength.")
        case ev.OrderJudged(telling=telling):
            yield Passage("aside", telling)
        case ev.WatchEnded():
            yield from _ended(event)


def _ended(end: ev.WatchEnded) -> Iterator[Passage]:
    yield Passage("end", end.ending.title, "The watch is over")
    yield Passage("picture", end.ending.picture)
    yield Passage("prose", end.ending.text)
    for head in sorted(end.scores, key=lambda head: (head not in end.winners, -end.scores[head])):
        seat, won = SEATS[head], head in end.winners
        yield Passage(
            "epilogue",
            "",
            f"{seat.title} wins" if won else seat.title,
            f"Scored {end.scores[head]} · “{end.desires[head].title}”",
            "crown" if won else seat.emblem,
            seat.hue,
        )
