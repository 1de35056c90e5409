"""Bots play whole games on the real engine. Each game's dice come from the seed and its number."""

import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from katabasis.bots import USUAL_KIND, Bot, bot_for
from katabasis.content import library_with
from katabasis.content.packs import Pack
from katabasis.engine.dicetext import plain
from katabasis.engine.game import Outcome
from katabasis.engine.library import Library
from katabasis.engine.refusal import Malformed
from katabasis.engine.table import Table, Turn
from katabasis.games import game_named
from katabasis.play.chance import Luck
from katabasis.play.steps import MOST_BOT_MOVES, new_table, run_bots, seat_ids

MOST_MOVES = MOST_BOT_MOVES


@dataclass(frozen=True)
class Trial:
    """What is to be played. `bots` is one kind for every head, or one for each."""

    game: str
    options: Mapping[str, str] = field(default_factory=dict)
    bots: tuple[str, ...] = (USUAL_KIND,)
    seed: int = 1
    packs: tuple[Pack, ...] = ()


class Played(NamedTuple):
    outcome: Outcome | None  # None if the game stuck, or was stopped after MOST_MOVES
    moves: int


class Player(NamedTuple):
    seat: str
    title: str
    kind: str


class Cast(NamedTuple):
    heading: str
    players: tuple[Player, ...]


def read_kinds(typed: str) -> tuple[str, ...]:
    return tuple(plain(typed).replace(",", " ").split()) or (USUAL_KIND,)


def cast_of(trial: Trial) -> Cast:
    """Who plays what. Raises a Refusal if bots cannot play this trial."""
    game = game_named(trial.game)
    if not game.has_bots:
        raise Malformed(f"{game.title} has no bots, so it cannot be simulated. Try the odds of its rolls.")
    table = _table(trial, Luck(trial.seed))
    return Cast(game.heading(table.truth), _players(trial, table))


def playing(trial: Trial, number: int) -> tuple[Table, Iterator[Turn]]:
    """A new table, and its turns, which are played as they are asked for."""
    luck = Luck(f"{trial.seed}/{number}")
    table = _table(trial, luck)
    kinds = {player.seat: player.kind for player in _players(trial, table)}
    bots: dict[str, Bot] = {
        seat: bot_for(table.game.name, kinds.get(seat, USUAL_KIND)) for seat in seat_ids(table)
    }
    return table, islice(run_bots(table, bots, luck), MOST_MOVES)


def play(trial: Trial, number: int) -> Played:
    table, turns = playing(trial, number)
    moves = sum(1 for _ in turns)
    return Played(table.game.outcome(table.truth), moves)


def play_each(trial: Trial, numbers: Iterable[int]) -> list[Played]:
    return [play(trial, number) for number in numbers]


def play_for(seconds: float, trial: Trial, numbers: range) -> list[Played]:
    return play_each(trial, in_time(seconds, numbers))


def in_time(seconds: float, numbers: range) -> Iterator[int]:
    """As many of these games as there is time to start, and always the first."""
    stop = time.monotonic() + seconds
    for number in numbers:
        yield number
        if time.monotonic() >= stop:
            return


@lru_cache(maxsize=2)
def _library(packs: tuple[Pack, ...]) -> Library:
    return library_with(list(packs))


def _table(trial: Trial, luck: Luck) -> Table:
    return new_table(game_named(trial.game), trial.options, _library(trial.packs), luck)


def _players(trial: Trial, table: Table) -> tuple[Player, ...]:
    game = table.game
    heads = [seat for seat in game.seats(table.truth) if seat.id != game.referee]
    kinds = list(trial.bots)
    for kind in kinds:
        bot_for(game.name, kind)
    if len(kinds) == 1:
        kinds *= len(heads)
    if len(kinds) != len(heads):
        seats = ", ".join(seat.id for seat in heads)
        raise Malformed(f"Name one kind of bot for all, or one for each head ({seats}), not {len(kinds)}.")
    return tuple(Player(seat.id, seat.title, kind) for seat, kind in zip(heads, kinds, strict=True))
