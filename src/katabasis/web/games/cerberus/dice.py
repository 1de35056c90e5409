"""One roll or decision, and what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from katabasis.engine.events import Event
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.log import describe
from katabasis.games.cerberus.view.trial import PoolView, roll_view
from katabasis.web.games.cerberus.rivals.news import Recap, recap
from katabasis.web.games.cerberus.saga.tracks import TrackNews, track_news
from katabasis.web.look import Look
from katabasis.web.regions import View

MOST_CONSEQUENCES = 6
_CONSEQUENCES = (
    *(e.ScoreChanged, e.BodyChanged, e.FoeStruck, e.TrialDecided, e.PowerTried, e.RivalsPrevailed),
    *(e.ChoiceMade, e.SightAnswered, e.FoeEdited),
)
_OF_EGO = ("roll-off", "contest")


@dataclass(frozen=True)
class Pool:
    """A foe's has no `hue`, and a hidden foe's no `target`."""

    name: str
    hue: int | None
    faces: tuple[int, ...]
    target: int | None
    successes: int


@dataclass(frozen=True)
class Roll(View):
    template = "cerberus/dice/roll.html"
    id: str
    pools: tuple[Pool, ...]
    verdict: str
    of_ego: bool
    power: str | None
    summary: str
    draws: str


@dataclass(frozen=True)
class Dominate(View):
    template = "cerberus/dice/dominate.html"
    id: str
    pools: tuple[Pool, ...]
    hue: int
    summary: str
    cost: str


@dataclass(frozen=True)
class Outcome(View):
    template = "cerberus/dice/outcome.html"
    number: int
    roll: Roll | Dominate | None
    bids: str
    consequences: str
    recap: Recap | None
    tracks: TrackNews | None


def is_shown(event: Event) -> bool:
    """A draw is thrown again, and only counted."""
    return isinstance(event, e.Rolled) and (event.verdict != "draw" or event.kind == "dominate")


def outcome(look: Look[State], number: int, events: Sequence[Event]) -> Outcome | None:
    """These events hold one roll at most, draws apart. None if there is nothing in them to see."""
    known = look.known
    said = [describe(known, event) for event in events if isinstance(event, _CONSEQUENCES)]
    found = Outcome(
        number=number,
        roll=_roll(look, f"roll-{number}", events),
        bids=" ".join(describe(known, event) for event in events if isinstance(event, e.BidsRevealed)),
        consequences=" ".join(filter(None, said[-MOST_CONSEQUENCES:])),
        recap=recap(look, number, events) if known.rivals else None,
        tracks=track_news(number, events),
    )
    return found if found.roll or found.consequences or found.recap or found.tracks else None


def _roll(look: Look[State], key: str, events: Sequence[Event]) -> Roll | Dominate | None:
    thrown: list[e.Rolled] = []
    for event in events:
        if isinstance(event, e.Rolled):
            thrown.append(event)
        elif isinstance(event, e.HiddenDiceShown) and thrown:
            thrown[-1] = replace(thrown[-1], pools=event.pools)
    if not (thrown and is_shown(thrown[-1])):
        return None
    roll, draws = roll_view(thrown[-1]), len(thrown) - 1
    pools = tuple(_pool(look, pool) for pool in roll.pools)
    if roll.kind != "dominate":
        after = "" if not draws else "After a draw." if draws == 1 else f"After {draws} draws."
        return Roll(key, pools, roll.verdict, roll.kind in _OF_EGO, roll.power, roll.summary, after)
    acting = next(pool for pool in roll.pools if pool.acting)
    seized = roll.verdict != "draw" and acting.side == "challenger"
    summary = f"{acting.name} seizes the body!" if seized else roll.summary
    if look.known.rivals and not seized and acting.side == "challenger":
        summary = "The challengers tie, and roll off for the body."
    cost = "2 Ego to succeed and 1 to fail" if look.known.rivals else "1 Ego if outrolled"
    return Dominate(key, pools, look.places[roll.pools[0].seat].hue, summary, cost)


def _pool(look: Look[State], pool: PoolView) -> Pool:
    place = look.places.get(pool.seat) if pool.side != "foe" else None
    return Pool(pool.name, place.hue if place else None, pool.faces, pool.target, pool.successes)
