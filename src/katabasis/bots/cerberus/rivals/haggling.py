"""What a bot remembers of the others, and whom it would bribe."""

from collections import Counter
from collections.abc import Mapping

from katabasis.bots import Question
from katabasis.games.cerberus.moves import Bribe, Dominate
from katabasis.games.cerberus.state import State

FORGIVEN_PULLS = 1.5
FORGIVEN_TREATS = 0.5
BANKED_TO_A_TREAT = 2


def ahead(counts: Mapping[str, int], head: str) -> float:
    """By how much it is above the others' mean."""
    return counts[head] - (sum(counts.values()) - counts[head]) / (len(counts) - 1)


def grudge(s: State, head: str) -> float:
    return max(0, ahead(s.rivalry.pulls, head) - FORGIVEN_PULLS)


def envy(s: State, head: str) -> float:
    """In a saga, the nights before count too."""
    treats = s.rivalry.treats
    if s.saga:
        treats = {key: count + s.saga.banked(key) // BANKED_TO_A_TREAT for key, count in treats.items()}
    return max(0, ahead(treats, head) - FORGIVEN_TREATS)


def bribes_to(s: State, head: str) -> dict[str, str]:
    """Who offers it a treat, by the pick that would earn it."""
    return {bribe.pick: bribe.giver for bribe in s.ballot.bribes if bribe.taker == head}


def may_dominate(q: Question) -> bool:
    return any(isinstance(offer.move, Dominate) for offer in q.offers)


def winning(s: State) -> list[str]:
    """The pick that has a majority, or else all those that the dice would choose among."""
    counts = Counter(s.ballot.picks[head] for head in s.voters)
    return [pick for pick, count in counts.items() if 2 * count > len(s.voters)] or list(counts)


def worth_bribing(q: Question) -> str | None:
    """A head whose vote would make a majority: a person if possible, or else the poorest."""
    s: State = q.known
    picks = s.ballot.picks
    allies = sum(picks[head] == picks[q.seat] for head in s.voters)
    offered = {bribe.taker for bribe in s.ballot.bribes} | {bribe.giver for bribe in s.ballot.bribes}
    takers = [
        one.move.head for one in q.offers if isinstance(one.move, Bribe) and one.move.head not in offered
    ]
    if 2 * (allies + 1) < len(s.voters):
        return None
    return min(takers, key=lambda head: (head not in q.humans, s.rivalry.treats[head]), default=None)
