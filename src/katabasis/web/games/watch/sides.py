"""The open bids, side by side, and then their dice."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.engine.game import Seat
from katabasis.games.watch.cards import Goal, Opponent
from katabasis.games.watch.chances import thrown
from katabasis.games.watch.events import RoundRolled
from katabasis.games.watch.heads import POWERS, SEATS
from katabasis.games.watch.state import Opposition, Showdown, Watch
from katabasis.games.watch.text.phrases import count
from katabasis.games.watch.view import chances_view
from katabasis.web.regions import View


class Bid(NamedTuple):
    seat: Seat
    turn: int
    """Bids turn over one at a time."""
    sum: str
    pool: int
    pool_in_words: str
    faces: tuple[int, ...]


class Side(NamedTuple):
    goal: Goal
    role: str
    bids: tuple[Bid, ...]
    chance: float | None
    hits: str
    outrolled: bool


class FoeRoll(NamedTuple):
    name: str
    need: int
    target: int
    bonus: str
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Sides(View):
    template = "watch/sides.html"
    round: int
    rolled: bool
    target: int | None
    sides: tuple[Side, ...]
    foe: FoeRoll | None


def round_shown(watch: Watch) -> int:
    return watch.rounds + (0 if watch.showdown.roll else 1)


def sides(watch: Watch) -> Sides | None:
    if not (shown := watch.shown):
        return None
    roll = shown.roll
    chances = chances_view(watch).goals if watch.phase in ("sight", "roll") else {}
    # The leader's stake comes first, and backs the call.
    goals = dict.fromkeys(stake.goal for stake in shown.stakes)
    return Sides(
        round=round_shown(watch),
        rolled=roll is not None,
        target=roll.target if roll else None,
        sides=tuple(_side(shown, goal, chances.get(goal)) for goal in goals),
        foe=_foe(shown.card.foe, roll, watch.opposition_of(shown.card)) if roll and shown.card.foe else None,
    )


def _side(shown: Showdown, goal: Goal, chance: float | None) -> Side:
    bids = tuple(_bid(shown, turn) for turn, stake in enumerate(shown.stakes) if stake.goal == goal)
    united = len(bids) == len(shown.stakes)
    role = "the challenge" if goal != shown.call else "all as one" if united else "the call"
    if not (roll := shown.roll):
        return Side(goal, role, bids, chance, "", False)
    hits = roll.hits if roll.goal == goal else roll.rival_hits or 0
    return Side(goal, role, bids, None, count(hits, "hit"), roll.goal != goal)


def _bid(shown: Showdown, turn: int) -> Bid:
    stake = shown.stakes[turn]
    power, dice = POWERS[stake.seat], thrown(shown, stake)
    bid = f"{stake.dice} × 2 Collar" if stake.seat == shown.collar else f"{stake.dice} bid"
    bid += f" + {power.dice} {power.name}" if stake.power else ""
    bid += f" + {rally} rally" if (rally := shown.rally_of(stake.seat)) else ""
    return Bid(
        seat=SEATS[stake.seat],
        turn=turn,
        sum=bid,
        pool=dice,
        pool_in_words=count(dice, "die", "dice"),
        faces=shown.roll.throws[turn].faces if shown.roll else (),
    )


def _foe(foe: Opponent, roll: RoundRolled, against: Opposition) -> FoeRoll:
    extra = against.fixed
    bonus = f", {extra:+d} {'hits' if extra > 1 else 'hit'}" if extra else ""
    bonus += f", less the other side’s {roll.rival_hits}" if against.both_count and roll.rival_hits else ""
    return FoeRoll(foe.name, roll.need, foe.dynamic, bonus, roll.foe_faces)
