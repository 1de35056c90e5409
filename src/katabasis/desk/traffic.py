"""Where bots go in a story, and where they lose."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from katabasis.games.cerberus.events import Bookmarked
from katabasis.lab.trials import Trial, cast_of, in_time, playing


class Walk(NamedTuple):
    scenes: tuple[str, ...]
    losses: frozenset[str]
    """The scenes where a task, fight or mental defence was lost."""
    good: bool | None
    """None if it found no ending."""


@dataclass
class Traffic:
    """Each number is of games, however often one game passed that way."""

    games: int = 0
    good: int = 0
    stuck: int = 0
    visits: Counter[str] = field(default_factory=Counter)
    steps: Counter[tuple[str, str]] = field(default_factory=Counter)
    losses: Counter[str] = field(default_factory=Counter)


def walk(trial: Trial, number: int) -> Walk:
    table, turns = playing(trial, number)
    losses, before = set[str](), table.truth
    for _ in turns:
        if len(table.truth.setbacks) > len(before.setbacks):
            losses.add(before.bookmark)
        before = table.truth
    events = (event for turn in table.turns for event, _ in turn.entries)
    marked = [event.scene for event in events if isinstance(event, Bookmarked) and event.scene]
    scenes = tuple(here for last, here in pairwise(["", *marked]) if here != last)
    outcome = table.game.outcome(table.truth)
    return Walk(scenes, frozenset(losses), outcome.survived if outcome else None)


def walk_for(seconds: float, trial: Trial, numbers: range) -> list[Walk]:
    # A new process has the game and its packs to read first, which is not time spent playing.
    cast_of(trial)
    return [walk(trial, number) for number in in_time(seconds, numbers)]


def traffic_of(walks: Iterable[Walk]) -> Traffic:
    traffic = Traffic()
    for one in walks:
        traffic.games += 1
        traffic.good += bool(one.good)
        traffic.stuck += one.good is None
        traffic.visits.update(set(one.scenes))
        traffic.steps.update(set(pairwise(one.scenes)))
        traffic.losses.update(one.losses)
    return traffic
