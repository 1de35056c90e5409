"""Best play at the table, worked out only from what the asking seat knows."""

from bisect import bisect_left
from typing import NamedTuple

from katabasis.games.cerberus.pieces import Numbers, Play
from katabasis.games.cerberus.rules.plays import chance_of, edge_for, plays_for
from katabasis.games.cerberus.rules.scores import highest_psyche, widest_gap
from katabasis.games.cerberus.state import State
from katabasis.odds.advice import Advice, quick_advice
from katabasis.odds.plays import Fight, Foe, Head, Score, score_to_lower, score_to_raise
from katabasis.odds.powers import PRICE
from katabasis.odds.uneven import Terms, uneven_advice

TYPICAL_FOE = Numbers(4, 5, 3)
# Dynamic and Stamina of the foes to suggest: one quick, one middling and one that lasts.
BUILDS = ((7, 2), (5, 3), (6, 4))
PSYCHES = range(1, 31)


class Counsel(NamedTuple):
    """`chance` is for the whole trial, and None against a hidden foe. If not `exact` it is a floor."""

    leader: str
    play: Play
    chance: float | None
    gain: Score | None
    loss: Score | None
    exact: bool = True


class Match(NamedTuple):
    numbers: Numbers
    chance: float


def counsel(s: State) -> Counsel | None:
    """None outside a trial, and for a fight too large to solve."""
    if not s.on_trial:
        return None
    return _in_a_fight(s) if s.on_trial.kind == "fight" else _for_one_roll(s)


def settled_leader(s: State) -> str | None:
    ballot = s.ballot
    return ballot.leader if ballot.open and (ballot.locked or not ballot.asked) else None


def _for_one_roll(s: State) -> Counsel:
    leaders = [settled] if (settled := settled_leader(s)) else s.ballot.among or tuple(s.heads)
    options = [
        (chance_of(s, s.heads[key], play) or 0, key, play)
        for key in leaders
        for play in plays_for(s, s.heads[key])
    ]
    chance, key, play = max(options, key=lambda option: (option[0], not option[2].power))
    head = Head(s.heads[key].psyche - PRICE * bool(play.power), s.heads[key].ego)
    return Counsel(
        key, play, chance, score_to_raise(head, s.cap, highest_psyche(s, key)), score_to_lower(head)
    )


def _best_play(s: State, foes: tuple[Foe, ...], terms: Terms) -> Advice | None:
    heads = tuple(Head(head.psyche, head.ego, head.power) for head in s.heads.values())
    fight = Fight(heads, s.dynamic, s.stamina, foes, s.cap, s.full)
    return (
        uneven_advice(fight, terms) if terms.gap or any(terms.edges) else quick_advice(fight, terms.settled)
    )


def _terms(s: State) -> Terms:
    """Those of the fight in hand, or else of a new one."""
    gap = widest_gap(s) if s.rivals else None
    if not (s.on_trial and s.foes):
        return Terms((0,) * len(s.heads), gap)
    leader = settled_leader(s)
    settled = list(s.heads).index(leader) if leader else None
    last_round = bool(leader) and s.ballot.how in ("seized", "kept")
    return Terms(tuple(edge_for(s, head) for head in s.heads), gap, settled, last_round)


def _in_a_fight(s: State) -> Counsel | None:
    foes = []
    for foe in s.fighting:
        numbers = foe.numbers or TYPICAL_FOE
        stamina = max(1, numbers.stamina - foe.wounds)
        foes.append(Foe(numbers.psyche, numbers.dynamic, stamina, foe.terror == "immune"))
    if not (best := _best_play(s, tuple(foes), _terms(s))):
        return None
    leader = list(s.heads.values())[best.leader]
    play = Play(leader.power if best.power else None, tuple(s.fighting[place].key for place in best.targets))
    chance = best.chance if all(foe.numbers for foe in s.fighting) else None
    return Counsel(leader.id, play, chance, best.gain, best.loss, best.exact)


def fair_foes(s: State, wanted: float) -> list[Match]:
    """Foes immune to terror that best play beats about as often as wanted, the nearest first."""

    def miss(match: Match) -> float:
        return abs(match.chance - wanted)

    return sorted((min(_either_side(s, *build, wanted), key=miss) for build in BUILDS), key=miss)


def _either_side(s: State, dynamic: int, stamina: int, wanted: float) -> list[Match]:
    def match(psyche: int) -> Match:
        best = _best_play(s, (Foe(psyche, dynamic, stamina),), _terms(s))
        return Match(Numbers(psyche, dynamic, stamina), best.chance if best else 0)

    too_strong = bisect_left(PSYCHES, True, key=lambda psyche: match(psyche).chance < wanted)
    return [match(psyche) for psyche in PSYCHES[max(0, too_strong - 1) : too_strong + 1]]
