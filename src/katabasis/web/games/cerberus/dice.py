"""The dice since the last decision, and what came of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.saga.events import NightBegun
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.view import CerberusView
from katabasis.games.cerberus.view.ballot import BidView
from katabasis.games.cerberus.view.trial import PoolView, RollView
from katabasis.play.views import LogLine
from katabasis.web.games.cerberus.rivals.news import Recap, recap
from katabasis.web.look import Look
from katabasis.web.regions import View

MOST_CONSEQUENCES = 4
_CONSEQUENCES = (
    *(e.ScoreChanged, e.BodyChanged, e.FoeStruck, e.TrialDecided, e.PowerTried, e.RivalsPrevailed),
    *(e.ChoiceMade, e.SightAnswered, e.FoeEdited),
)
_OF_EGO = ("roll-off", "contest")


@dataclass(frozen=True)
class Pool:
    """A foe's has no `hue`, and a hidden foe's no `target`."""

    name: str
    hue: int | None
    faces: tuple[int, ...]
    target: int | None
    successes: int


@dataclass(frozen=True)
class Roll(View):
    template = "cerberus/dice/roll.html"
    id: str
    pools: tuple[Pool, ...]
    verdict: str
    of_ego: bool
    power: str | None
    summary: str
    draws: str


@dataclass(frozen=True)
class FoldedRoll(View):
    template = "cerberus/dice/folded_roll.html"
    id: str
    pools: tuple[Pool, ...]
    won: bool
    summary: str


@dataclass(frozen=True)
class Dominate(View):
    template = "cerberus/dice/dominate.html"
    id: str
    pools: tuple[Pool, ...]
    hue: int
    summary: str
    cost: str


@dataclass(frozen=True)
class Outcome(View):
    template = "cerberus/dice/outcome.html"
    rolls: tuple[Roll | FoldedRoll | Dominate, ...]
    bids: str
    consequences: str


@dataclass(frozen=True)
class RivalsOutcome(View):
    template = "cerberus/rivals/outcome.html"
    plain: Outcome
    recap: Recap
    brief: bool


def dice_are_current(known: State) -> bool:
    """Otherwise they led to this scene, and are shown before it."""
    trial = known.trial
    if trial and not known.played and known.earlier_rolls >= len(known.rolls):
        return False
    unseen = not known.rolls_read and (known.passages_read or (trial is not None and trial.kind != "mental"))
    return unseen or (trial is not None and known.played > 0)


def outcome(look: Look[State], state: CerberusView, *, brief: bool) -> Outcome | RivalsOutcome:
    """A brief one keeps each Dominate, folds the last roll, and leaves out the rest."""
    before = look.known.earlier_rolls
    earlier, own = state.rolls[:before], state.rolls[before:]
    were_bid = not brief and any(pool.side == "backers" for roll in own for pool in roll.pools)
    bids = " ".join(_bid(look, bid) for bid in state.bids) if were_bid else ""
    rolls = *_rolls(look, earlier, True, "Earlier: "), *_rolls(look, own, brief)
    plain = Outcome(rolls, bids, _consequences(look.log))
    return RivalsOutcome(plain, recap(look), brief) if look.known.rivals else plain


def _rolls(
    look: Look[State], rolls: Sequence[RollView], brief: bool, when: str = ""
) -> Iterator[Roll | FoldedRoll | Dominate]:
    shown = [roll for roll in rolls if roll.verdict != "draw" or roll.kind == "dominate"]
    for number, roll in enumerate(shown, 1):
        # New dice make a new element, so that they tumble in.
        key = "-".join(["roll", str(number), *("".join(map(str, pool.faces)) for pool in roll.pools)])
        pools = tuple(_pool(look, pool) for pool in roll.pools)
        acting = next(pool for pool in roll.pools if pool.acting)
        of_ego = roll.kind in _OF_EGO
        if roll.kind == "dominate":
            seized = roll.verdict != "draw" and acting.side == "challenger"
            summary = f"{acting.name} seizes the body!" if seized else roll.summary
            if look.known.rivals and not seized and acting.side == "challenger":
                summary = "The challengers tie, and roll off for the body."
            cost = "2 Ego to succeed and 1 to fail" if look.known.rivals else "1 Ego if outrolled"
            yield Dominate(key, pools, look.places[roll.pools[0].seat].hue, summary, cost)
        elif not brief:
            yield Roll(key, pools, roll.verdict, of_ego, roll.power, roll.summary, _draws(rolls, roll.kind))
        elif number == len(shown):
            who = "The roll of Ego:" if of_ego else f"{acting.name} rolled."
            yield FoldedRoll(key, pools, roll.verdict == "won", f"{when}{who} {roll.summary}")


def _pool(look: Look[State], pool: PoolView) -> Pool:
    place = look.places.get(pool.seat) if pool.side != "foe" else None
    return Pool(pool.name, place.hue if place else None, pool.faces, pool.target, pool.successes)


def _draws(rolls: Sequence[RollView], kind: str) -> str:
    draws = sum(roll.kind == kind and roll.verdict == "draw" for roll in rolls)
    return "" if not draws else "After a draw." if draws == 1 else f"After {draws} draws."


def _bid(look: Look[State], bid: BidView) -> str:
    goal = f" for “{bid.goal}”" if bid.rival else ""
    return f"{look.places[bid.head].title} bid {bid.dice}{goal}."


def _consequences(log: Sequence[LogLine]) -> str:
    """What came of the latest roll or decision, since a phone has no room for the log."""
    found = []
    for line in reversed(log):
        if isinstance(line.event, _CONSEQUENCES):
            found.append(line.text)
        if isinstance(line.event, (e.Rolled, e.ChoiceMade, NightBegun)):
            break
    return " ".join(reversed(found[:MOST_CONSEQUENCES]))
