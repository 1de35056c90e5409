"""Seeded games of Rivals, and the figures that the targets are about."""

from typing import NamedTuple

from katabasis.bots import bot_for
from katabasis.content import our_library
from katabasis.engine.game import Outcome
from katabasis.games import game_named
from katabasis.games.cerberus.pieces import MUSE
from katabasis.games.cerberus.rivals.pieces import Reckoning
from katabasis.lab.estimates import share
from katabasis.lab.trials import MOST_MOVES
from katabasis.play.chance import Luck
from katabasis.play.steps import new_table, run_bots


class Night(NamedTuple):
    outcome: Outcome
    reckonings: tuple[Reckoning, ...]
    odd_seat: str


def play(story, number, table_bot, odd_bot=None, seed=1, **options):
    """With no odd bot, this is that game of `katabasis simulate`. The odd one changes seats each game."""
    luck = Luck(f"{seed}/{number}")
    table = new_table(
        game_named("cerberus"), {"adventure": story, "rules": "rivals", **options}, our_library(), luck
    )
    heads = list(table.truth.heads)
    odd_seat = heads[number % len(heads)]
    bots = {MUSE: bot_for("cerberus"), **dict.fromkeys(heads, table_bot), odd_seat: odd_bot or table_bot}
    for moves, _ in enumerate(run_bots(table, bots, luck)):
        if moves > MOST_MOVES:
            raise SystemExit(f"Game {number} of {story} goes round in circles at “{table.truth.title}”.")
    return Night(table.game.outcome(table.truth), table.truth.rivalry.reckonings, odd_seat)


def nights(story, games, kind="sensible", odd=None, **options):
    bots = bot_for("cerberus", kind), odd and bot_for("cerberus", odd)
    return [play(story, number, *bots, **options) for number in range(games)]


def good(played):
    return share(sum(night.outcome.survived for night in played), len(played))


def odd_wins(played):
    return share(sum(night.odd_seat in night.outcome.winners for night in played), len(played))
