"""How fast `fight` and `best` are beside the alternatives.

Times are CPU time in this one process, from cold caches. Quick work is the median of several runs.
"""

import gc
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import isclose
from statistics import median
from time import process_time

from rich.console import Console
from rich.table import Table

from bench.odds_rivals import icepool_fight, plain_best
from katabasis import odds

ICEPOOL = (icepool_fight, partial(icepool_fight, reducing=True))
FRESH = ((3, 3),) * 3


@dataclass(frozen=True)
class Race:
    work: str
    ours: Callable
    arguments: tuple
    beside: str
    rivals: tuple[Callable, ...]  # the fastest counts
    target: int


RACES = (
    Race("fight 3/3, 5/5 v 8/8/12", odds.fight, (3, 3, 5, 5, (8, 8, 12)), "icepool", ICEPOOL, 5),
    Race("fight 3/3, 5/20 v 8/8/20", odds.fight, (3, 3, 5, 20, (8, 8, 20)), "icepool", ICEPOOL, 2),
    Race("best, fresh v 4/6/4", odds.best, (FRESH, 5, 5, (4, 6, 4)), "plain search", (plain_best,), 10),
    Race("best, fresh v 8/8/12", odds.best, (FRESH, 5, 5, (8, 8, 12)), "plain search", (plain_best,), 10),
)


def chill() -> None:
    """Empty every function cache, ours and icepool's."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("katabasis.odds", "icepool")):
            for member in vars(module).values():
                if hasattr(member, "cache_clear"):
                    member.cache_clear()
    gc.collect()


def timed(work: Callable, arguments: tuple) -> tuple[float, object]:
    times = []
    while len(times) < 7 and sum(times) < 1.5:
        chill()
        started = process_time()
        answer = work(*arguments)
        times.append(process_time() - started)
    # Some systems' CPU clocks tick too slowly to see the quickest work.
    return max(median(times), 1e-6), answer


def measure(_run) -> bool:
    table = Table("Work", "Ours", "Beside", "Theirs", "Ratio", "Target", "")
    all_met = True
    for race in RACES:
        ours, answer = timed(race.ours, race.arguments)
        runs = [timed(rival, race.arguments) for rival in race.rivals]
        theirs = min(seconds for seconds, _ in runs)
        agree = all(isclose(answer, it) if isinstance(it, float) else answer == it for _, it in runs)
        met = agree and theirs / ours >= race.target
        all_met &= met
        verdict = "met" if met else "MISSED" if agree else "ANSWERS DIFFER"
        times = f"{ours * 1000:,.1f} ms", race.beside, f"{theirs * 1000:,.0f} ms"
        table.add_row(race.work, *times, f"{theirs / ours:.0f}×", f"{race.target}×", verdict)
    Console(width=100).print(table)
    return all_met
