"""The form for a bid, and for Sight's second thoughts: side, dice, power and Dominate."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from katabasis.games.watch.cards import Goal
from katabasis.games.watch.events import Head, Stake
from katabasis.games.watch.heads import BREATH, POWERS, SEATS
from katabasis.games.watch.offers import may_dominate, sides_open, usual_bid
from katabasis.games.watch.powers import POWER_COST, Power
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.phrases import count, rally_rule
from katabasis.web.controls import Control
from katabasis.web.games.watch.forecast import Prospect, claim_chance, forecast
from katabasis.web.games.watch.lessons import lesson
from katabasis.web.look import Look
from katabasis.web.regions import View


class Side(NamedTuple):
    goal: Goal
    backs: bool
    worth: str
    chosen: bool


class Hope(NamedTuple):
    """One bid that the form can make, and its chances."""

    backs: bool
    dice: int
    powered: bool
    prospect: Prospect


@dataclass(frozen=True)
class BidForm(View):
    template = "watch/questions/bid.html"
    control: Control
    foreseeing: bool
    lesson: str
    leads: bool
    sides: tuple[Side, ...]
    dice: tuple[tuple[int, bool], ...]
    """Each number that may be bid, and whether it is chosen."""
    hue: int
    power: Power | None
    powered: bool
    hopes: tuple[Hope, ...]
    claim_chance: float | None
    rally: str
    usual_bid: int = BREATH
    power_cost: int = POWER_COST


def bid_form(look: Look[Watch], me: Head) -> BidForm:
    watch = look.known
    foreseeing, goals, worth = watch.phase == "sight", sides_open(watch, me), watch.desires[me].worth
    usual = Stake(me, watch.call, usual_bid(watch, me))
    chosen = watch.showdown.stake_of(me) if foreseeing else watch.sealed.get(me, usual)
    control = look.moves.all("foresee" if foreseeing else "bid")[0]
    counts = range(1, watch.ready[me] + 1)
    may_power = control.blank("power") is not None
    prospect = forecast(watch).prospect
    return BidForm(
        control=control,
        foreseeing=foreseeing,
        lesson=lesson(look, me) if me in look.waiting else "",
        leads=me == watch.collar,
        sides=tuple(
            Side(goal, goal == watch.call, count(worth[goal], "point"), goal == chosen.goal) for goal in goals
        ),
        dice=tuple((dice, dice == chosen.dice) for dice in counts),
        hue=SEATS[me].hue,
        power=POWERS[me] if may_power else None,
        powered=chosen.power,
        hopes=tuple(
            Hope(goal == watch.call, dice, powered, prospect(me, goal, dice, powered or foreseeing))
            for goal, dice, powered in product(goals, counts, (False, True) if may_power else (False,))
        ),
        claim_chance=claim_chance(watch, me) if may_dominate(watch, me) and not foreseeing else None,
        rally=rally_rule(watch),
    )
