"""The first half of a round: the call, the bids and Sight."""

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling, only
from katabasis.engine.frozen import replace
from katabasis.games.watch import events as ev
from katabasis.games.watch import moves
from katabasis.games.watch.events import Head, Stake
from katabasis.games.watch.heads import POWERS
from katabasis.games.watch.powers import POWER_COST
from katabasis.games.watch.rules.narration import unheard
from katabasis.games.watch.state import Watch

rules = Rules[Watch]()


@rules.add
def hand_over(ruling: Ruling[Watch], head: Head, move: moves.HandOver) -> None:
    ruling.tell(EVERYONE, ev.CollarHanded(head, move.to))


@rules.add
def call(ruling: Ruling[Watch], head: Head, move: moves.Call) -> None:
    plan = unheard(ruling.state, ruling.state.in_play.aims[move.goal].plan)
    ruling.tell(EVERYONE, ev.GoalCalled(head, move.goal, plan))


@rules.add
def bid(ruling: Ruling[Watch], head: Head, move: moves.Bid) -> None:
    watch = ruling.state
    stake = Stake(head, move.goal, move.dice, move.power, move.dominate)
    if watch.waiting != (head,):
        ruling.tell(only(head), ev.BidSealed(stake))
        ruling.tell(EVERYONE, ev.HeadBid(head, head not in watch.waiting))
        return
    stakes = tuple([stake if one == head else watch.sealed[one] for one in watch.leftward(watch.collar)])
    paid = {one.seat: watch.psyche[one.seat] - POWER_COST for one in stakes if one.power}
    ruling.tell(EVERYONE, ev.BidsRevealed(watch.call, stakes, paid))
    _after_sight(ruling, watch, stakes, 0)


@rules.add
def foresee(ruling: Ruling[Watch], head: Head, move: moves.Foresee) -> None:
    watch = ruling.state
    place = watch.leftward(watch.collar).index(head)
    before = watch.showdown.stakes[place]
    stake = replace(before, goal=move.goal, dice=move.dice)
    ruling.tell(EVERYONE, ev.SightUsed(stake, stake != before))
    _after_sight(ruling, watch, ruling.state.showdown.stakes, place + 1)


def _after_sight(ruling: Ruling[Watch], watch: Watch, stakes: tuple[Stake, ...], settled: int) -> None:
    """`stakes` go leftward from the leader, and the first `settled` of them can no longer change."""
    for stake in stakes[settled:]:
        if stake.power and POWERS[stake.seat].foresees and not stake.dominate:
            ruling.tell(EVERYONE, ev.Asked("sight", stake.seat))
            return
    if influence := {one.seat: watch.influence[one.seat] + 1 for one in stakes if one.goal != watch.call}:
        plan = unheard(watch, watch.in_play.aims[watch.other_goal(watch.call)].plan)
        ruling.tell(EVERYONE, ev.ChallengesMade(influence, plan))
    claimant = next((stake.seat for stake in stakes if stake.dominate), None)
    ruling.tell(EVERYONE, ev.Asked("dominate", claimant) if claimant else ev.Asked("roll", watch.collar))
