"""A round from its reveal onwards, as the API gives it."""

from collections.abc import Iterable
from dataclasses import dataclass

from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import Finale, Goal, Mission
from katabasis.games.watch.events import Head
from katabasis.games.watch.state import Showdown
from katabasis.games.watch.text.tellings import telling_of


@dataclass(frozen=True)
class BidView:
    seat: Head
    goal: Goal
    dice: int
    power: bool
    dominate: bool


@dataclass(frozen=True)
class ThrowView:
    seat: Head
    faces: tuple[int, ...]
    hits: int


@dataclass(frozen=True)
class ContestView:
    """The leader's throw comes first. `ego` is the new Ego of each claimant that lost some."""

    throws: tuple[ThrowView, ...]
    holder: Head
    ego: dict[Head, int]


@dataclass(frozen=True)
class RollView:
    """`goal` is the side that counted, with `hits` to the other side's `rival_hits`, if there was one."""

    throws: tuple[ThrowView, ...]
    target: int
    goal: Goal
    hits: int
    rival_hits: int | None
    foe_faces: tuple[int, ...]
    need: int


@dataclass(frozen=True)
class WinView:
    """Each winner has `taken` bones of `goal`, and now holds `bones` of them."""

    goal: Goal
    foe_stamina: int
    taken: int
    bones: dict[Head, int]
    holder: Head
    owed: dict[Head, int]
    tellers: tuple[Head, ...]
    telling: str


@dataclass(frozen=True)
class LossView:
    stamina: int
    holder: Head
    tellers: tuple[Head, ...]
    telling: str


@dataclass(frozen=True)
class VerdictView:
    """On the Order, if the round ended an act."""

    met: bool
    stamina: int
    ego: dict[Head, int]
    telling: str


@dataclass(frozen=True)
class ShowdownView:
    """It stays until the next reveal. `ended` says that the round ended its scene."""

    card: Mission | Finale
    leader: Head
    call: Goal
    stakes: tuple[BidView, ...]
    contest: ContestView | None
    roll: RollView | None
    won: WinView | None
    lost: LossView | None
    ended: bool
    verdict: VerdictView | None


def bid_view(stake: ev.Stake) -> BidView:
    return BidView(stake.seat, stake.goal, stake.dice, stake.power, stake.dominate)


def showdown_view(shown: Showdown) -> ShowdownView:
    contest, lost, verdict = shown.contest, shown.lost, shown.verdict
    return ShowdownView(
        card=shown.card,
        leader=shown.leader,
        call=shown.call,
        stakes=tuple(map(bid_view, shown.stakes)),
        contest=ContestView(_throws(contest.throws), contest.holder, contest.ego) if contest else None,
        roll=_roll(shown.roll) if shown.roll else None,
        won=_win(shown.won) if shown.won else None,
        lost=LossView(lost.stamina, lost.holder, lost.tellers, telling_of(lost)) if lost else None,
        ended=shown.ended,
        verdict=VerdictView(verdict.met, verdict.stamina, verdict.ego, verdict.telling) if verdict else None,
    )


def _throws(throws: Iterable[ev.Throw]) -> tuple[ThrowView, ...]:
    return tuple(ThrowView(throw.seat, throw.faces, throw.hits) for throw in throws)


def _roll(roll: ev.RoundRolled) -> RollView:
    throws = _throws(roll.throws)
    return RollView(throws, roll.target, roll.goal, roll.hits, roll.rival_hits, roll.foe_faces, roll.need)


def _win(won: ev.RoundWon) -> WinView:
    return WinView(
        won.goal,
        won.foe_stamina,
        won.taken,
        won.bones,
        won.holder,
        dict(won.owed),
        won.tellers,
        telling_of(won),
    )
