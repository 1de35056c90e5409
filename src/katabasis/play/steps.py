"""The steps of play that need no disk or clock."""

from collections.abc import Iterator, Mapping, Sequence

from katabasis.bots import Bot, Question
from katabasis.engine.game import AnyGame
from katabasis.engine.knowledge import TRUTH
from katabasis.engine.library import Library
from katabasis.engine.moves import Move, find_move
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.engine.table import Table, Turn
from katabasis.engine.turns import offers_for, opening_turn, waiting_for, work_out
from katabasis.play.chance import Luck

MOST_BOT_MOVES = 5000


def read_options(game: AnyGame, given: Mapping[str, object], library: Library) -> Move:
    named = {name.strip().lower().replace("-", "_"): value for name, value in given.items()}
    if len(named) < len(given):
        raise Malformed("An option is given twice.")
    return game.options(library).fill(named)


def new_table(game: AnyGame, options: Mapping[str, object], library: Library, luck: Luck) -> Table:
    return Table(game, [opening_turn(game, read_options(game, options, library), library, luck)])


def seat_ids(table: Table) -> list[str]:
    return [seat.id for seat in table.game.seats(table.truth)]


def next_bot(table: Table, humans: frozenset[str]) -> str | None:
    """Bots answer after the humans."""
    roll = table.manners.roll
    waiting: Sequence[str] = (roll.who,) if roll else waiting_for(table, TRUTH)
    return waiting[0] if waiting and humans.isdisjoint(waiting) else None


def bot_turn(table: Table, seat: str, bot: Bot, humans: frozenset[str], luck: Luck) -> Turn:
    if (
        not humans
        and len(table.turns) > MOST_BOT_MOVES
        and all(one.by_bot for one in table.turns[-MOST_BOT_MOVES:])
    ):
        reason = (
            f"The bots have stopped: {MOST_BOT_MOVES:,} moves in a row is their limit, and found no ending."
        )
        raise Refusal("endless", f"{reason} Look for a loop in the story, or take a seat.")
    offers = [offer for offer in offers_for(table, seat, humans) if offer.awaited]
    if table.manners.roll:
        # The seat was handed over in the middle of a roll of real dice.
        move = offers[-1].move
    else:
        move = bot(Question(table.known(seat), seat, offers, humans, luck.rng))
    offer = next((offer for offer in offers if offer.move is move), None)
    if offer is None:
        offer, move = find_move(offers, {"verb": move.verb, "question": offers[0].question, **vars(move)})
    return work_out(table, seat, offer, move, humans, luck)


def run_bots(
    table: Table, bots: Mapping[str, Bot], luck: Luck, humans: frozenset[str] = frozenset()
) -> Iterator[Turn]:
    """Play until the table waits for a human or the game is over, yielding each turn once it stands."""
    while seat := next_bot(table, humans):
        turn = bot_turn(table, seat, bots[seat], humans, luck)
        table.add(turn)
        yield turn
