"""Paying for powers, the point that follows a roll, and the body's Stamina."""

from collections.abc import Sequence

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.moves import MovePoint
from katabasis.games.cerberus.pieces import HIGHEST_SCORE, ScoreName, Stake
from katabasis.games.cerberus.rivals import treats
from katabasis.games.cerberus.rivals.pieces import FOR_A_WIN
from katabasis.games.cerberus.state import State
from katabasis.odds.powers import PRICE, Power

RULES = Rules[State]()

READIED = 2
LEAST_GAP = 2
_SCORES: tuple[ScoreName, ...] = ("psyche", "ego")


def pay(r: Ruling[State], head: str, power: Power) -> None:
    r.tell(EVERYONE, e.PowerPaid(head, power, max(1, r.state.heads[head].psyche - PRICE)))


def after_roll(r: Ruling[State], head: str, won: bool, spent: Sequence[Stake] = ()) -> None:
    r.tell(EVERYONE, e.PointOwed(head, won))
    if won and r.state.rivals:
        treats.give(r, head, FOR_A_WIN, "win")
    if r.state.control == "bid":
        bids = {stake.head: stake.dice for stake in spent}
        ready = {
            key: min(max(one.in_hand - bids.get(key, 0), 0) + READIED, one.psyche)
            for key, one in r.state.heads.items()
        }
        r.tell(EVERYONE, e.DiceReadied(ready))


def widest_gap(s: State) -> int:
    return max(LEAST_GAP, len(s.heads) - 1)


def highest_psyche(s: State, head: str) -> int:
    """Under Rivals the heads are one body, and none grows far beyond the weakest."""
    cap = s.cap or HIGHEST_SCORE
    if not s.rivals:
        return cap
    weakest = min(other.psyche for other in s.heads.values() if other.id != head)
    return min(cap, weakest + widest_gap(s))


def places_for_point(s: State) -> list[ScoreName]:
    assert s.owed
    head = s.heads[s.owed.head]
    if s.owed.gain:
        highest = {"psyche": highest_psyche(s, head.id), "ego": s.cap or HIGHEST_SCORE}
        return [score for score in _SCORES if getattr(head, score) < highest[score]]
    return [score for score in _SCORES if getattr(head, score) > 1]


@RULES.add
def move_point(r: Ruling[State], seat: str, move: MovePoint) -> None:
    owed = r.state.owed
    assert owed
    value = getattr(r.state.heads[seat], move.score) + (1 if owed.gain else -1)
    r.tell(EVERYONE, e.ScoreChanged(seat, move.score, value, "gain" if owed.gain else "loss"))


def take_only_point(r: Ruling[State]) -> None:
    assert r.state.owed
    head, places = r.state.owed.head, places_for_point(r.state)
    if places:
        move_point(r, head, MovePoint(places[0]))
    else:
        r.tell(EVERYONE, e.PointLapsed(head))


def change_ego(r: Ruling[State], head: str, change: int, why: e.ScoreCause) -> None:
    before = r.state.heads[head].ego
    ego = min(max(before + change, 1), max(before, r.state.cap or HIGHEST_SCORE))
    if ego != before:
        r.tell(EVERYONE, e.ScoreChanged(head, "ego", ego, why))


def set_stamina(r: Ruling[State], stamina: int, why: e.BodyCause) -> None:
    r.tell(EVERYONE, e.BodyChanged(r.state.dynamic, stamina, r.state.full, why))


def restore(r: Ruling[State]) -> None:
    set_stamina(r, r.state.full, "restored")
