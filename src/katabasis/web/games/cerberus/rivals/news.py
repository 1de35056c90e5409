"""How the last decision went: what was said, who pulled, who was bought, and where the treats landed.

Bots answer last and the story moves on at once, so this is where a player hears them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from katabasis.engine.events import Event
from katabasis.engine.game import Seat
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.folds.trials import EGO_ROLLS
from katabasis.games.cerberus.rivals import events as rivals
from katabasis.games.cerberus.rules.scores import highest_psyche
from katabasis.games.cerberus.saga.events import NightBegun
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import counted, listed
from katabasis.games.cerberus.text.log import describe
from katabasis.games.cerberus.text.rivals import treats
from katabasis.web.games.cerberus.rivals.haggling import Speech
from katabasis.web.look import Look
from katabasis.web.regions import View

MOST_EVENTS = 200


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
    chosen: str
    """A choice that led straight to dice, and that they would otherwise hide."""
    tug: Tug | None
    news: News


def recap(look: Look[State]) -> Recap:
    events = last_decision(look)
    notes = (*_notes(look.known, events), *_one_body(look.known, events))
    return Recap(
        _speeches(look, events),
        _chosen(look.known, events),
        _tug(look, events),
        News(tuple(_landings(look, events)), notes),
    )


def _is_led(event: Event) -> bool:
    return isinstance(event, e.Rolled) and event.verdict != "draw" and event.kind not in EGO_ROLLS


def _closes(event: Event) -> bool:
    return _is_led(event) or (isinstance(event, e.ChoiceMade) and event.how != "only")


def last_decision(look: Look[State]) -> list[Event]:
    """Oldest first, from the last question that was settled with this seat's help, or by all the heads."""
    events: list[Event] = []
    settled = False
    for _, event in islice(look.history(), MOST_EVENTS):
        match event:
            case NightBegun():
                break
            case e.ChoicePut() if settled:
                break
            case e.RoundOpened(asked=asked, leader=leader) if settled and (asked or leader == look.seat):
                break
        settled = settled or _closes(event)
        events.append(event)
    return events[::-1]


def _speeches(look: Look[State], events: Sequence[Event]) -> tuple[Speech, ...]:
    said = {}
    for event in events:
        if isinstance(event, rivals.Spoke):
            said[event.head] = event.text
        elif _closes(event):
            # A leader has heard them already, while it held the dice.
            heard = isinstance(event, e.Rolled) and event.pools[event.acting].seat == look.seat
            return () if heard else tuple(Speech(look.places[head].seat, text) for head, text in said.items())
    return ()


def _chosen(known: State, events: Sequence[Event]) -> str:
    settled = [event for event in events if _closes(event)]
    return describe(known, settled[0]) if len(settled) > 1 and isinstance(settled[0], e.ChoiceMade) else ""


def _tug(look: Look[State], events: Sequence[Event]) -> Tug | None:
    for place, event in enumerate(events):
        if isinstance(event, rivals.Pulled):
            seats = tuple(look.places[head].seat for head in event.heads)
            names = listed(seat.title for seat in seats)
            roll = "That first roll" if sum(map(_is_led, events[place:])) > 1 else "The roll"
            cost = f"lost {counted(event.dice, 'die', 'dice')}" if event.dice else "kept its last die"
            key = f"tug-{sum(look.known.rivalry.pulls.values())}"
            return Tug(key, seats, f"{names} pulled the other way!", f"{roll} {cost}.")
    return None


def _landings(look: Look[State], events: Sequence[Event]) -> Iterator[Landing]:
    changes = Counter[tuple[str, bool]]()
    for event in events:
        if isinstance(event, rivals.TreatsChanged | rivals.SecretTreatsChanged) and event.why != "bribe":
            changes[event.head, isinstance(event, rivals.SecretTreatsChanged)] += event.change
    rivalry = look.known.rivalry
    for (head, secret), change in changes.items():
        place, has = look.places[head], rivalry.secrets[head].treats if secret else rivalry.treats[head]
        verb = "lose" if change < 0 else "pocket" if secret else "take"
        who = f"You {verb}" if head == look.seat else f"{place.title} {verb}s"
        words = f"{who} {treats(abs(change), 'secret' if secret else '')}"
        if change:
            yield Landing(f"landing-{head}-{secret:d}-{has}", place.hue, secret, words)


def _notes(known: State, events: Sequence[Event]) -> Iterator[str]:
    rounds = [event for event in events if isinstance(event, e.Rolled) and event.kind == "round"]
    if won := [roll for roll in rounds[:-1] if roll.verdict == "won"]:
        yield f"{won[0].pools[0].name} had won {counted(len(won), 'round')} before that."
    yield from (describe(known, event) for event in events if isinstance(event, rivals.BribeSettled))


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
