"""Who is in charge: picks, splits and Dominate."""

from collections import Counter

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.moves import Contend, Dominate, Pick
from katabasis.games.cerberus.pieces import How
from katabasis.games.cerberus.rivals import pulls
from katabasis.games.cerberus.rivals.haggling import speak
from katabasis.games.cerberus.rules.plays import has_the_ego
from katabasis.games.cerberus.rules.rolls import dominate_cost, rivals_dominate_cost
from katabasis.games.cerberus.rules.scores import change_ego
from katabasis.games.cerberus.rules.throws import best_of, roll_egos, roll_off
from katabasis.games.cerberus.state import State

RULES = Rules[State]()


def open_round(r: Ruling[State]) -> None:
    s = r.state
    assert s.trial
    heads = among = tuple(s.heads)
    if s.trial.kind == "mental":
        highest = max(head.psyche for head in s.heads.values())
        among = tuple(key for key in heads if s.heads[key].psyche == highest)
    if len(among) == 1:
        r.tell(EVERYONE, e.RoundOpened(among, (), among[0], locked=True))
    elif not s.played:
        r.tell(EVERYONE, e.RoundOpened(among, heads))
    elif s.contested:
        r.tell(EVERYONE, e.RoundOpened(among, ()))
    elif s.rivals:
        _keep_a_winner(r, s)
    else:
        _keep_picks(r, s)


def _keep_a_winner(r: Ruling[State], s: State) -> None:
    """† A chosen leader that wins has a second round, without waiting for anyone."""
    heads = tuple(s.heads)
    if s.ballot.leader and s.ballot.how not in ("seized", "kept") and s.thrown[-1].verdict == "won":
        r.tell(EVERYONE, e.RoundOpened(heads, (), s.ballot.leader))
    else:
        r.tell(EVERYONE, e.RoundOpened(heads, heads, afresh=True))


def _keep_picks(r: Ruling[State], s: State) -> None:
    """A settled leader stands until a pick changes, but a seized lead lasts one round."""
    leader = s.ballot.leader if s.ballot.how != "seized" else None
    named = set(s.ballot.picks.values())
    if not leader and len(named) == 1:
        leader = named.pop()
    asked = [
        key
        for key, head in s.heads.items()
        if key not in s.ballot.picks or (key != leader and has_the_ego(s, head))
    ]
    r.tell(EVERYONE, e.RoundOpened(tuple(s.heads), tuple(asked), leader))


@RULES.add
def pick(r: Ruling[State], seat: str, move: Pick) -> None:
    ballot = r.state.ballot
    kept = ballot.picks.get(seat) == move.head
    leader = ballot.leader if kept or move.head == ballot.leader else None
    r.tell(EVERYONE, e.Picked(seat, move.head, leader, asked_after(r.state, seat, move.head), kept))
    pulls.plan(r, seat, bool(move.pull))
    speak(r, seat, move.says)


def asked_after(s: State, seat: str, pick: str) -> tuple[str, ...]:
    """A change of mind that unsettles the table puts the question again to those who now differ."""
    ballot = s.ballot
    changed = ballot.picks.get(seat, pick) != pick and pick != ballot.leader
    again = changed and bool(ballot.leader or not ballot.asked)
    return tuple(
        head
        for head in s.voters
        if head != seat
        and head not in ballot.challengers
        and (head in ballot.asked or (again and ballot.picks.get(head) != pick))
    )


@RULES.add
def contend(r: Ruling[State], seat: str, move: Contend) -> None:
    r.tell(EVERYONE, e.Braced(seat))


@RULES.add
def dominate(r: Ruling[State], seat: str, move: Dominate) -> None:
    r.tell(EVERYONE, e.Challenged(seat, move.option))
    speak(r, seat, move.says)


def hold_challenge(r: Ruling[State]) -> str | None:
    """Roll the one Dominate contest, and return the challenger who took over, if any."""
    s = r.state
    challengers = s.ballot.challengers
    pools = roll_egos(r, "dominate", tuple(s.heads), challengers)
    best = best_of(pools, challengers_win_ties=s.rivals)
    if s.rivals and best[0] in challengers:
        best = [roll_off(r, "roll-off", best)]
    winner = best[0] if len(best) == 1 and best[0] in challengers else None
    r.tell(EVERYONE, e.ChallengeEnded(challengers, winner))
    for pool in pools[: len(challengers)]:
        if s.rivals:
            cost = rivals_dominate_cost(pool.faces, won=pool.seat == winner)
        else:
            cost = dominate_cost(pool.faces, outrolled=pool.seat not in best)
        change_ego(r, pool.seat, -cost, "dominate")
    return winner


def agreed_pick(s: State) -> str | None:
    named = {s.ballot.picks.get(head) for head in s.voters}
    return named.pop() if len(named) == 1 else None


def is_split(s: State) -> bool:
    """Every head has answered, no Dominate is pending, and they differ."""
    ballot = s.ballot
    pending = ballot.challengers and not ballot.fought
    return not (pending or ballot.leader) and bool(s.voters) and agreed_pick(s) is None


def majority_pick(s: State) -> str | None:
    voters = s.voters
    for named, count in Counter(s.ballot.picks[head] for head in voters).items():
        if 2 * count > len(voters):
            return named
    return None


def tally_picks(r: Ruling[State]) -> None:
    """Every head has answered."""
    s = r.state
    if s.contested:
        _lead(r, roll_off(r, "contest", s.ballot.among), "contest")
        return
    if s.ballot.challengers and not s.ballot.fought and (winner := hold_challenge(r)):
        _lead(r, winner, "seized")
    elif not r.state.voters:
        _lead(r, roll_off(r, "roll-off", s.ballot.among), "roll-off")
    elif not r.state.ballot.leader and (leader := agreed_pick(r.state)):
        _lead(r, leader, "agreed")


def settle_picks(r: Ruling[State]) -> None:
    s = r.state
    if leader := majority_pick(s):
        _lead(r, leader, "majority")
    else:
        named = {s.ballot.picks[head] for head in s.voters}
        _lead(r, roll_off(r, "roll-off", [head for head in s.heads if head in named]), "roll-off")


def _lead(r: Ruling[State], head: str, how: How) -> None:
    r.tell(EVERYONE, e.LeaderChosen(head, how))
