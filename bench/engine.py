"""Random legal moves a CPU second, through the engine that every table uses."""

import sys
import time

from bench.report import Report
from katabasis.content import our_library
from katabasis.engine.turns import offers_for, work_out
from katabasis.games import game_named
from katabasis.play.chance import Luck
from katabasis.play.steps import new_table, seat_ids

TARGET = 10_000
MOVES = 40_000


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


def main():
    report = Report("Random legal moves a CPU second")
    our_library()
    for game in map(game_named, ("cerberus", "watch")):
        rate = moves_a_second(game)
        report.row(game.title, f"{rate:,.0f}", f"{TARGET:,}", rate >= TARGET)
    return report.finish()


if __name__ == "__main__":
    sys.exit(main())
