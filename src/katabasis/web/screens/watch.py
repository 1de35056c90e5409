"""What the Watch's screens need beyond the view. All of it comes from one seat's knowledge."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from katabasis.bots import Question, bot_for
from katabasis.engine.frozen import replace
from katabasis.games.watch import heads
from katabasis.games.watch.cards import Finale, Goal, Mission
from katabasis.games.watch.chances import chances_of, collar_chances
from katabasis.games.watch.events import Head, Stake
from katabasis.games.watch.offers import offers, usual_bid
from katabasis.games.watch.state import Watch


class Prospect(NamedTuple):
    """The chances that a head's own side wins the round, and that nobody does."""

    win: float
    wound: float


def prospect(watch: Watch, head: Head, goal: Goal, dice: int, power: bool) -> Prospect:
    """Until the reveal, the others are taken to back the call with their usual bid."""
    stakes = watch.showdown.stakes if watch.phase == "sight" else _all_backing(watch)
    chances = chances_of(watch, [Stake(head, goal, dice, power) if s.seat == head else s for s in stakes])
    return Prospect(chances.collar if goal == watch.call else chances.rivals, max(1 - sum(chances), 0))


def united_chance(watch: Watch, card: Mission | Finale) -> float:
    """Of a round against this card, if every head backs the Collar with its usual bid."""
    return sum(chances_of(replace(watch, card=card), _all_backing(watch)))


def claim_chance(watch: Watch, head: Head) -> float:
    """Of taking the Collar, as the only claimant."""
    return collar_chances((watch.ego[watch.collar], watch.ego[head]))[1]


def _all_backing(watch: Watch) -> tuple[Stake, ...]:
    return tuple(Stake(head, watch.call, usual_bid(watch, head)) for head in watch.heads)


def context(known: Watch, seat: str, args: Mapping[str, str]) -> dict[str, Any]:
    return {
        "rules": heads,
        "prospect": prospect,
        "united_chance": united_chance,
        "claim_chance": claim_chance,
    }


def _advice(known: Watch, seat: str, args: Mapping[str, str]) -> dict[str, Any]:
    """What a sensible bot would do in this seat. Asking twice gets the same answer."""
    if seat not in known.waiting:
        return {"advised": None}
    awaited = [offer for offer in offers(known, seat) if offer.awaited]
    move = bot_for("watch")(Question(known, seat, awaited, frozenset(), Random(known.question)))
    return {"advised": move, "fields": vars(move)}


PANELS = {"advice": _advice}
