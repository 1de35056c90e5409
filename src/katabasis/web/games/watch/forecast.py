"""The chances of a choice, before it is made."""

from typing import NamedTuple

from katabasis.engine.frozen import replace
from katabasis.games.watch.cards import Finale, Goal, Mission
from katabasis.games.watch.chances import Field, chances_against, chances_of, claim_chances, field_of
from katabasis.games.watch.events import Head, Stake
from katabasis.games.watch.offers import usual_bid
from katabasis.games.watch.state import Watch


class Prospect(NamedTuple):
    """The chances that a head's own side wins the round, and that nobody does."""

    win: float
    wound: float


class Forecast(NamedTuple):
    """All that a bid's chances depend on."""

    stakes: tuple[Stake, ...]
    field: Field

    def prospect(self, head: Head, goal: Goal, dice: int, power: bool) -> Prospect:
        stakes = [Stake(head, goal, dice, power) if one.seat == head else one for one in self.stakes]
        chances = chances_against(stakes, self.field)
        win = chances.collar if goal == self.field.call else chances.rivals
        return Prospect(win, max(1 - sum(chances), 0))


def forecast(watch: Watch) -> Forecast:
    """Until the reveal, the others are taken to back the call with their usual bid."""
    return Forecast(watch.showdown.stakes if watch.phase == "sight" else _all_backing(watch), field_of(watch))


def united_chance(watch: Watch, card: Mission | Finale) -> float:
    """Of a round against this card, if every head backs the Collar with its usual bid."""
    return sum(chances_of(replace(watch, card=card), _all_backing(watch)))


def claim_chance(watch: Watch, head: Head) -> float:
    """Of taking the Collar, as the only claimant."""
    return claim_chances(watch, (watch.collar, head))[head]


def _all_backing(watch: Watch) -> tuple[Stake, ...]:
    return tuple(Stake(head, watch.call, usual_bid(watch, head)) for head in watch.heads)
