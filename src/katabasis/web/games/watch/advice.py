"""What a sensible bot would do in this seat. Asking twice gets the same answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from katabasis.bots import Question, bot_for
from katabasis.engine.moves import Offer
from katabasis.games.watch import moves
from katabasis.games.watch.cards import Goal
from katabasis.games.watch.events import Head
from katabasis.games.watch.heads import POWERS
from katabasis.games.watch.offers import offers
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text import labels
from katabasis.games.watch.text.finale import warning
from katabasis.games.watch.text.phrases import count
from katabasis.web.controls import Control
from katabasis.web.games.watch.forecast import Prospect, claim_chance, forecast
from katabasis.web.regions import View


class Worth(NamedTuple):
    goal: Goal
    points: int


class Odds(NamedTuple):
    bids_open: bool
    prospect: Prospect
    stamina: int
    claim_chance: float | None


@dataclass(frozen=True)
class Advice(View):
    template = "watch/advice.html"
    control: Control | None = None
    worth: Worth | None = None
    odds: Odds | None = None
    reminders: tuple[str, ...] = ()


def advice(watch: Watch, seat: str, args: Mapping[str, str]) -> Advice:
    me = next((head for head in watch.waiting if head == seat), None)
    if not me or me not in watch.desires:
        return Advice()
    awaited = [offer for offer in offers(watch, me) if offer.awaited]
    move = bot_for("watch")(Question(watch, me, awaited, frozenset(), Random(watch.question)))
    offer, worth = Offer(move, True, watch.question), watch.desires[me].worth
    if isinstance(move, moves.Bid | moves.Foresee):
        control = Control(offer, _bid_in_words(watch, me, move))
        return Advice(control, Worth(move.goal, worth[move.goal]), _odds(watch, me, move), _reminders(watch))
    control = Control(offer, labels.label(watch, me, move))
    if isinstance(move, moves.TakePoint) and watch.foretold and watch.order:
        return Advice(control, reminders=(warning(watch.foretold),))
    return Advice(control, Worth(move.goal, worth[move.goal]) if isinstance(move, moves.Call) else None)


def _reminders(watch: Watch) -> tuple[str, ...]:
    cornered = f"The dog is cornered, so a wound costs {watch.wound} Stamina." if watch.cornered else ""
    return tuple(filter(None, (watch.twist.rule, cornered)))


def _bid_in_words(watch: Watch, me: Head, move: moves.Bid | moves.Foresee) -> str:
    words = f"{labels.side(watch, move)} with {count(move.dice, 'die', 'dice')}"
    if isinstance(move, moves.Bid):
        words += f" and {POWERS[me].name}" if move.power else ""
        words += ", and Dominate" if move.dominate else ""
    return f"{words}."


def _odds(watch: Watch, me: Head, move: moves.Bid | moves.Foresee) -> Odds:
    powered, claims = (move.power, move.dominate) if isinstance(move, moves.Bid) else (True, False)
    prospect = forecast(watch).prospect(me, move.goal, move.dice, powered)
    return Odds(watch.bids_open, prospect, watch.stamina, claim_chance(watch, me) if claims else None)
