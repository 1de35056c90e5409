"""Bribes, and † the last word of a head that is about to be outvoted."""

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.rivals import events as e
from katabasis.games.cerberus.rivals import treats
from katabasis.games.cerberus.rivals.pieces import Bribe
from katabasis.games.cerberus.rules.plays import may_dominate
from katabasis.games.cerberus.state import State
from katabasis.odds.powers import effect_of

RULES = Rules[State]()


def speak(r: Ruling[State], head: str, says: str | None) -> None:
    if says:
        r.tell(EVERYONE, e.Spoke(head, " ".join(says.split())))


def bribable(s: State, giver: str) -> list[str]:
    """† One bribe from each head in each decision, and none once a head has declared a Dominate."""
    ballot, pick = s.ballot, s.ballot.picks.get(giver)
    if not (s.rivals and pick and s.rivalry.treats[giver]) or ballot.leader or ballot.challengers:
        return []
    if any(bribe.giver == giver for bribe in ballot.bribes):
        return []
    return [head for head in s.heads if head != giver and ballot.picks.get(head) != pick]


@RULES.add
def bribe(r: Ruling[State], seat: str, move: m.Bribe) -> None:
    r.tell(EVERYONE, e.BribeOffered(Bribe(seat, move.head, r.state.ballot.picks[seat])))
    speak(r, seat, move.says)


def pay_bribes(r: Ruling[State]) -> None:
    ballot = r.state.ballot
    for bribe in ballot.bribes:
        sided = ballot.picks.get(bribe.taker) == bribe.pick and bribe.taker not in ballot.challengers
        paid = sided and r.state.rivalry.treats[bribe.giver] > 0
        r.tell(EVERYONE, e.BribeSettled(bribe, paid))
        if paid:
            treats.give(r, bribe.giver, -1, "bribe")
            treats.give(r, bribe.taker, 1, "bribe")


def owed_a_last_word(s: State, majority: str | None) -> tuple[str, ...]:
    """Only a head that could do something about it is waited for, and only once."""
    ballot = s.ballot
    if majority and s.choice and effect_of(s.choice.options[int(majority) - 1].power).reads:
        # The same choice comes back after a reading, so there is nothing to fight over yet.
        return ()
    return tuple(
        head
        for head in s.voters
        if ballot.picks[head] != majority and head not in ballot.heard and _has_the_means(s, head)
    )


def _has_the_means(s: State, head: str) -> bool:
    return bool(bribable(s, head)) or may_dominate(s, s.heads[head])


def left_speechless(s: State) -> list[str]:
    """Heads that still have the last word, but that another's Dominate has left nothing to do with it."""
    return [head for head in s.ballot.outvoted if head in s.ballot.asked and not _has_the_means(s, head)]


def pass_over(r: Ruling[State]) -> None:
    for head in left_speechless(r.state):
        r.tell(EVERYONE, e.Yielded(head))


def has_the_last_word(s: State, head: str) -> bool:
    return head in s.ballot.outvoted and head in s.ballot.asked
