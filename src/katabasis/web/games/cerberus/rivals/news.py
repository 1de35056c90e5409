"""How a decision went: what was said, who pulled, who was bought, and where the treats landed.

Bots answer last and the story moves on at once, so this is where a player hears them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from katabasis.engine.events import Event
from katabasis.engine.game import Seat
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.rivals import events as rivals
from katabasis.games.cerberus.rules.scores import highest_psyche
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import counted, listed
from katabasis.games.cerberus.text.log import describe
from katabasis.games.cerberus.text.rivals import treats
from katabasis.web.games.cerberus.rivals.haggling import Speech
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class Tug(View):
    template = "cerberus/rivals/tug.html"
    id: str
    seats: tuple[Seat, ...]
    headline: str
    cost: str


@dataclass(frozen=True)
class Landing:
    id: str
    hue: int
    secret: bool
    words: str


@dataclass(frozen=True)
class News(View):
    template = "cerberus/rivals/news.html"
    landings: tuple[Landing, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Recap:
    speeches: tuple[Speech, ...]
    tug: Tug | None
    news: News


def recap(look: Look[State], number: int, events: Sequence[Event]) -> Recap | None:
    """Of the events of one beat, which has that number."""
    notes = (*_notes(look.known, events), *_one_body(look.known, events))
    news = News(tuple(_landings(look, number, events)), notes)
    speeches, tug = _speeches(look, events), _tug(look, number, events)
    return Recap(speeches, tug, news) if speeches or tug or news.landings or notes else None


def _speeches(look: Look[State], events: Sequence[Event]) -> tuple[Speech, ...]:
    """Until the question is settled, they are in the dock."""
    if not any(isinstance(event, e.Rolled | e.ChoiceMade) for event in events):
        return ()
    said = {one.head: one.text for one in events if isinstance(one, rivals.Spoke) and one.head != look.seat}
    return tuple(Speech(look.places[head].seat, text) for head, text in said.items())


def _tug(look: Look[State], number: int, events: Sequence[Event]) -> Tug | None:
    for event in events:
        if isinstance(event, rivals.Pulled):
            seats = tuple(look.places[head].seat for head in event.heads)
            names = listed(seat.title for seat in seats)
            cost = f"lost {counted(event.dice, 'die', 'dice')}" if event.dice else "kept its last die"
            return Tug(f"tug-{number}", seats, f"{names} pulled the other way!", f"The roll {cost}.")
    return None


def _landings(look: Look[State], number: int, events: Sequence[Event]) -> Iterator[Landing]:
    changes = Counter[tuple[str, bool]]()
    for event in events:
        if isinstance(event, rivals.TreatsChanged | rivals.SecretTreatsChanged) and event.why != "bribe":
            changes[event.head, isinstance(event, rivals.SecretTreatsChanged)] += event.change
    for (head, secret), change in changes.items():
        place = look.places[head]
        verb = "lose" if change < 0 else "pocket" if secret else "take"
        who = f"You {verb}" if head == look.seat else f"{place.title} {verb}s"
        words = f"{who} {treats(abs(change), 'secret' if secret else '')}"
        if change:
            yield Landing(f"landing-{head}-{secret:d}-{number}", place.hue, secret, words)


def _notes(known: State, events: Sequence[Event]) -> Iterator[str]:
    noted = rivals.BribeSettled | rivals.CravingsFed
    yield from (describe(known, event) for event in events if isinstance(event, noted))


def _one_body(known: State, events: Sequence[Event]) -> Iterator[str]:
    """Why the latest point went to Ego, if it had to. Once a Psyche has moved, that can no longer be told."""
    for event in reversed(events):
        match event:
            case e.ScoreChanged(score="psyche") | e.ScoreChanged(why="loss") | e.PowerPaid():
                return
            case e.ScoreChanged(head=key, why="gain"):
                head, highest = known.heads[key], highest_psyche(known, key)
                weakest = min(known.heads.values(), key=lambda one: one.psyche)
                if head.psyche >= highest and highest != known.cap:
                    yield f"One body: {head.name}’s point went to Ego, as {weakest.name} is too far behind."
                return
