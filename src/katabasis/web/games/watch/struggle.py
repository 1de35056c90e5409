"""Dominate: the claims on the Collar, and then their dice."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.engine.game import Seat
from katabasis.games.watch import events as ev
from katabasis.games.watch.heads import SEATS
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.phrases import count
from katabasis.games.watch.view import chances_view
from katabasis.odds.rolls import MIND
from katabasis.web.games.watch.sides import round_shown
from katabasis.web.regions import View


class Claim(NamedTuple):
    seat: Seat
    ego: int
    chance: float | None


class Throw(NamedTuple):
    seat: Seat
    faces: tuple[int, ...]
    hits: str
    beaten: bool
    ego_falls_to: int | None


@dataclass(frozen=True)
class Claims(View):
    """The leader comes first."""

    template = "watch/claims.html"
    round: int
    hue: int
    rivals: tuple[Claim, ...]
    target: int = MIND


@dataclass(frozen=True)
class Contest(View):
    template = "watch/contest.html"
    round: int
    holder: Seat
    kept: bool
    rivals: tuple[Throw, ...]
    target: int = MIND


def struggle(watch: Watch) -> View | None:
    shown = watch.shown
    if not shown or len(contenders := shown.contenders) < 2:
        return None
    if contest := shown.contest:
        throws = tuple(_throw(contest, throw) for throw in contest.throws)
        kept = contest.holder == shown.leader
        return Contest(round_shown(watch), SEATS[contest.holder], kept, throws)
    chances = chances_view(watch).collar
    claims = tuple(Claim(SEATS[head], watch.ego[head], chances.get(head)) for head in contenders)
    return Claims(round_shown(watch), SEATS[contenders[1]].hue, claims)


def _throw(contest: ev.CollarContested, throw: ev.Throw) -> Throw:
    beaten = throw.seat != contest.holder
    return Throw(
        SEATS[throw.seat], throw.faces, count(throw.hits, "hit"), beaten, contest.ego.get(throw.seat)
    )
