"""The moves open to a head."""

from collections.abc import Callable
from functools import cache

from katabasis.engine import blanks
from katabasis.engine.blanks import Blank
from katabasis.engine.moves import Move, Offer
from katabasis.games.watch import moves
from katabasis.games.watch.cards import Goal
from katabasis.games.watch.events import Head
from katabasis.games.watch.heads import BREATH, DOMINATING_EGO, POWERS
from katabasis.games.watch.powers import POWER_COST
from katabasis.games.watch.state import Watch

_NARRATE = Offer(moves.Narrate(), blanks=(blanks.text("line", "What you tell", required=True),))


def has_power(watch: Watch, head: Head) -> bool:
    return watch.psyche[head] > POWER_COST and head not in watch.powers_used


def may_dominate(watch: Watch, head: Head) -> bool:
    return head != watch.collar and watch.ego[head] >= DOMINATING_EGO


def sides_open(watch: Watch, head: Head) -> tuple[Goal, ...]:
    return (watch.call,) if head == watch.collar else (watch.call, watch.other_goal(watch.call))


def usual_bid(watch: Watch, head: Head) -> int:
    """As many dice as come back after the round."""
    return min(watch.ready[head], BREATH)


@cache
def _blanks(ready: int, power: str, dominate: bool) -> tuple[Blank, ...]:
    return (
        blanks.number("dice", "Dice", 1, ready),
        *([blanks.flag("power", f"Use {power}")] if power else []),
        *([blanks.flag("dominate", "Dominate")] if dominate else []),
    )


def _bids(watch: Watch, head: Head) -> list[Offer]:
    power = POWERS[head].name if has_power(watch, head) else ""
    dominate = may_dominate(watch, head)
    return [
        Offer(
            moves.Bid(goal, usual_bid(watch, head)),
            head in watch.waiting,
            watch.question,
            _blanks(watch.ready[head], power, dominate and goal != watch.call),
        )
        for goal in sides_open(watch, head)
    ]


def _second_thoughts(watch: Watch, head: Head) -> list[Offer]:
    dice = watch.showdown.stake_of(head).dice
    fields = _blanks(watch.ready[head], "", False)
    return [
        Offer(moves.Foresee(goal, dice), True, watch.question, fields) for goal in sides_open(watch, head)
    ]


def _calls(watch: Watch, head: Head) -> list[Move]:
    others = () if watch.handed else watch.leftward(head)[1:]
    return [*map(moves.Call, watch.in_play.aims), *map(moves.HandOver, others)]


_CHOICES: dict[str, Callable[[Watch, Head], list[Move]]] = {
    "introduce": lambda watch, _: [moves.PlayMission(mission.id) for mission in watch.hand],
    "call": _calls,
    "dominate": lambda *_: [moves.Dominate()],
    "roll": lambda *_: [moves.Roll()],
    "points": lambda *_: [moves.TakePoint("psyche"), moves.TakePoint("ego")],
    "ending": lambda *_: [moves.ChooseEnding("spare"), moves.ChooseEnding("devour")],
}


def offers(watch: Watch, head: Head) -> list[Offer]:
    if watch.phase == "bid":
        return [*_bids(watch, head), _NARRATE]
    if head not in watch.waiting:
        return [_NARRATE]
    if watch.phase == "sight":
        return [*_second_thoughts(watch, head), _NARRATE]
    return [*[Offer(move, True, watch.question) for move in _CHOICES[watch.phase](watch, head)], _NARRATE]
