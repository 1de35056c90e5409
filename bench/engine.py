"""Random legal moves a CPU second, through the engine that every table uses."""

import statistics
import subprocess
import time

from bench.report import Report
from katabasis.content import our_library
from katabasis.engine.turns import offers_for, work_out
from katabasis.play.chance import Luck
from katabasis.play.steps import new_table, seat_ids

TARGET = 9_000
MOVES = 8_000
ROUNDS = 3

# The engine is internal, so each version is driven by its own copy of this file.
PROBE = """
from bench import engine
from katabasis.games import game_named
engine.MOVES = {moves}
engine.our_library()
print(engine.moves_a_second(game_named("{game}")))
"""


def play_at_random(game, luck):
    """Set up and play a whole game, with people in every seat so that undo is offered and kept up too."""
    table = new_table(game, {}, our_library(), luck)
    humans, choose = frozenset(seat_ids(table)), luck.rng.choice
    while waiting := game.waiting(table.truth):
        seat = choose(waiting)
        offer = choose([offer for offer in offers_for(table, seat, humans) if offer.awaited])
        table.add(work_out(table, seat, offer, offer.move, humans, luck))
    assert table.over
    return len(table.turns) - 1


def moves_a_second(game):
    luck, moves = Luck(1), 0
    started = time.process_time()
    while moves < MOVES:
        moves += play_at_random(game, luck)
    return moves / (time.process_time() - started)


def measure(run):
    report = Report("Random legal moves a CPU second", run.versions)
    for game in ("cerberus", "watch"):
        probe = PROBE.format(game=game, moves=run.scaled(MOVES))
        rates = {version: [] for version in run.versions}
        for version in run.in_turns(ROUNDS):
            printed = subprocess.check_output([version.python, "-c", probe], cwd=version.checkout)
            rates[version].append(float(printed))
        medians = [statistics.median(found) for found in rates.values()]
        report.row(game, [f"{rate:,.0f}" for rate in medians], f"{TARGET:,}", medians[0] >= TARGET)
    return report.finish()
