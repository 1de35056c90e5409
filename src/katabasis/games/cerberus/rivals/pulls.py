"""Pulling the other way: planned in secret with a pick, and shown when the dice fall."""

from katabasis.engine.events import EVERYONE, Ruling, only
from katabasis.games.cerberus.rivals import events as e
from katabasis.games.cerberus.rules.scores import change_ego
from katabasis.games.cerberus.state import State


def may_pull(s: State, head: str) -> bool:
    """† Each task or fight is a scene, for this purpose."""
    return s.rivals and s.on_trial is not None and head not in s.pulled


def plan(r: Ruling[State], head: str, pulling: bool) -> None:
    if pulling != (head in r.state.ballot.pulling):
        r.tell(only(head), e.PullPlanned(head, pulling))


def after_pulls(r: Ruling[State], leader: str, dice: int) -> int:
    """The dice that are left. † A head that ends up leading, or that Dominated, does not pull."""
    ballot = r.state.ballot
    heads = tuple(
        head for head in r.state.heads if head in ballot.pulling and head not in (leader, *ballot.challengers)
    )
    left = max(1, dice - len(heads))
    if heads:
        r.tell(EVERYONE, e.Pulled(heads, dice - left))
    for head in heads:
        change_ego(r, head, 1, "pull")
    return left
