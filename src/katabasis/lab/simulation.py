"""Many games, shared out among processes. The result depends on the seed, never on how they were shared."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import chain, takewhile, zip_longest

from katabasis.engine.refusal import Malformed, Refusal
from katabasis.lab.trials import MOST_MOVES, Played, Trial, play, play_each
from katabasis.play.workers import process_pool

MOST_GAMES = 200_000
MOST_WORKERS = 61  # Windows' limit for one pool: github.com/python/cpython/pull/13132
MOST_UNFINISHED = 5
BATCH = 5
# Starting a process costs about as much as playing this many games.
GAMES_TO_A_WORKER = 30


def every_core() -> int:
    return min(os.cpu_count() or 1, MOST_WORKERS)


def simulate(trial: Trial, games: int, workers: int | None = None) -> Iterator[Played]:
    """Games 0, 1, 2... in order, as they are finished. By default, on as many cores as pay."""
    if not 1 <= games <= MOST_GAMES:
        raise Malformed(f"The number of games must be from 1 to the limit of {MOST_GAMES:,}.")
    if workers is None:
        workers = max(min(every_core(), games // GAMES_TO_A_WORKER), 1)
    if not 1 <= workers <= MOST_WORKERS:
        raise Malformed(f"The number of workers must be from 1 to {MOST_WORKERS}.")
    if workers == 1:
        return _unless_endless(play(trial, number) for number in range(games))
    return _unless_endless(_in_processes(trial, range(games), workers))


def _unless_endless(games: Generator[Played, None, None]) -> Iterator[Played]:
    unfinished = 0
    with closing(games):
        for count, game in enumerate(games, 1):
            unfinished += game.outcome is None
            if unfinished >= MOST_UNFINISHED and 2 * unfinished > count:
                reason = f"{unfinished} of the first {count} games found no ending in {MOST_MOVES:,} moves."
                raise Refusal("endless", f"{reason} Look for a loop in the story that bots cannot leave.")
            yield game


def _in_processes(trial: Trial, numbers: range, workers: int) -> Generator[Played, None, None]:
    batches = [numbers[start : start + BATCH] for start in numbers[::BATCH]]
    pool = process_pool(workers)
    try:
        yield from chain.from_iterable(pool.map(partial(play_each, trial), batches))
    finally:
        pool.shutdown(cancel_futures=True)


def dealt(games: int, hands: int) -> list[range]:
    """The games' numbers, dealt round like cards, so that hands which stop early leave no wide gap."""
    return [range(first, games, hands) for first in range(min(hands, games))]


def gathered(hands: list[list[Played]]) -> list[Played]:
    """Dealt games back in order, up to the first that was not played."""
    return list(takewhile(bool, chain.from_iterable(zip_longest(*hands))))
