"""Asking for dice, and telling the table how they fell."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from katabasis.engine.events import EVERYONE, Ruling, only
from katabasis.engine.frozen import replace
from katabasis.games.cerberus.events import HiddenDiceShown, Rolled, RollKind
from katabasis.games.cerberus.pieces import MUSE, Pool
from katabasis.games.cerberus.rules.plays import Hand, chance
from katabasis.games.cerberus.rules.rolls import SIDES, successes
from katabasis.games.cerberus.state import State
from katabasis.odds.powers import Power
from katabasis.odds.rolls import MIND

THE_MUSE = only(MUSE)


class Clash(NamedTuple):
    won: bool
    by_rivals: bool
    beaten: tuple[bool, ...]


def clash(
    r: Ruling[State],
    kind: RollKind,
    ours: Sequence[Hand],
    theirs: Sequence[Hand],
    need: int,
    power: Power | None,
) -> Clash:
    """Set one roll against a need, or against each of `theirs` until they do not all tie.

    Under `bid`, `ours` may be two sides. The better one acts, and on a tie that is the last: the rivals.
    """
    while True:
        sides = [_throw(r, hand) for hand in ours]
        foes = [_throw(r, hand) for hand in theirs]
        acting = int(len(sides) > 1 and sides[1].successes >= sides[0].successes)
        hits = sides[acting].successes
        verdict = _verdict(hits, need, foes)
        _show(r, Rolled(kind, (*sides, *foes), verdict, acting, need, power), (*ours, *theirs))
        if verdict != "draw":
            beaten = tuple([hits > foe.successes for foe in foes])
            return Clash(verdict == "won", sides[acting].side == "rivals", beaten)
        ours = [ours[acting]]


def roll_egos(
    r: Ruling[State], kind: RollKind, heads: Sequence[str], challengers: Sequence[str] = ()
) -> list[Pool]:
    """Challengers roll first, and under Rivals they win ties."""
    pools = []
    for head in [r.state.heads[key] for key in sorted(heads, key=lambda key: key not in challengers)]:
        side: Literal["challenger", "head"] = "challenger" if head.id in challengers else "head"
        pools.append(_throw(r, Hand(head.name, head.id, side, head.ego, MIND), "Ego "))
    best = best_of(pools, challengers_win_ties=r.state.rivals)
    acting = [pool.seat for pool in pools].index(best[0])
    r.tell(EVERYONE, Rolled(kind, tuple(pools), "draw" if len(best) > 1 else "won", acting))
    return pools


def best_of(pools: Sequence[Pool], *, challengers_win_ties: bool = False) -> list[str]:
    ranks = {
        pool.seat: (pool.successes, challengers_win_ties and pool.side == "challenger") for pool in pools
    }
    highest = max(ranks.values())
    return [seat for seat, rank in ranks.items() if rank == highest]


def roll_off(r: Ruling[State], kind: RollKind, heads: Sequence[str]) -> str:
    while len(heads) > 1:
        heads = best_of(roll_egos(r, kind, heads))
    return heads[0]


def chance_it_had(roll: Rolled) -> float | None:
    """With the dice that were really thrown, after any pulls. None against a hidden foe."""
    ours, foes = roll.pools[roll.acting], [pool for pool in roll.pools if pool.side == "foe"]
    against = tuple([(len(foe.faces), foe.target) for foe in foes if foe.target])
    if not ours.target or len(against) < len(foes):
        return None
    return chance(len(ours.faces), ours.target, against, roll.need)


def _throw(r: Ruling[State], hand: Hand, of: str = "") -> Pool:
    why = f"{hand.name}: {hand.dice} {of}{'die' if hand.dice == 1 else 'dice'} against {hand.target}"
    if _just_drawn(r):
        why = f"That was a draw, so roll again. {why}"
    audience = THE_MUSE if hand.hidden else EVERYONE
    faces = r.dice.roll(hand.dice, SIDES, who=hand.seat, why=why, audience=audience, noticed=True)
    return Pool(hand.name, hand.seat, hand.side, faces, hand.target, successes(faces, hand.target))


def _just_drawn(r: Ruling[State]) -> bool:
    last = next((event for event, to in reversed(r.entries) if to is EVERYONE), None)
    return isinstance(last, Rolled) and last.verdict == "draw"


def _verdict(hits: int, need: int, foes: Sequence[Pool]) -> Literal["won", "lost", "draw"]:
    theirs = [foe.successes for foe in foes]
    if theirs and theirs.count(hits) == len(theirs):
        return "draw"
    return "won" if hits >= max(theirs, default=need) else "lost"


def _show(r: Ruling[State], roll: Rolled, hands: Sequence[Hand]) -> None:
    if not any(hand.hidden for hand in hands):
        r.tell(EVERYONE, roll)
        return
    pools = zip(roll.pools, hands, strict=True)
    veiled = tuple(replace(pool, faces=(), target=None) if hand.hidden else pool for pool, hand in pools)
    r.tell(EVERYONE, replace(roll, pools=veiled))
    r.tell(THE_MUSE, HiddenDiceShown(roll.pools))
