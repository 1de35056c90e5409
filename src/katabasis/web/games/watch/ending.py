"""The ending's card, and every Desire unmasked."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.engine.game import Seat
from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import Goal
from katabasis.games.watch.events import Head
from katabasis.games.watch.heads import SEATS
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.finale import why
from katabasis.games.watch.text.phrases import who_wins
from katabasis.web.look import Look
from katabasis.web.pictures import Frieze, frieze
from katabasis.web.regions import View


class Unmasked(NamedTuple):
    seat: Seat
    mine: bool
    winner: bool
    desire: str
    bones: tuple[tuple[Goal, int, int], ...]
    """Each goal, how many of its bones are held, and what one is worth."""
    score: int


@dataclass(frozen=True)
class Ending(View):
    template = "watch/ending.html"
    when: str
    sign: str
    picture: Frieze | None
    title: str
    text: str
    why: str
    headline: str
    ranking: tuple[Unmasked, ...]
    tie_broken: bool


def ending(look: Look[Watch], end: ev.WatchEnded) -> Ending:
    card, scores = end.ending, list(end.scores.values())
    ranking = sorted(end.scores, key=end.scores.__getitem__, reverse=True)
    return Ending(
        when=card.when,
        picture=frieze(card.picture),
        sign="moon" if card.when == "defeat" else card.when,
        title=card.title,
        text=card.text,
        why=why(look.known),
        headline=who_wins(end.winners) if end.winners else "Nobody wins: the dog is down",
        ranking=tuple(_unmasked(look, end, head) for head in ranking),
        tie_broken=0 < len(end.winners) < scores.count(max(scores)),
    )


def _unmasked(look: Look[Watch], end: ev.WatchEnded, head: Head) -> Unmasked:
    desire = end.desires[head]
    bones = tuple((goal, held, desire.worth[goal]) for goal, held in look.known.bones[head].items() if held)
    return Unmasked(
        SEATS[head], head == look.seat, head in end.winners, desire.title, bones, end.scores[head]
    )
