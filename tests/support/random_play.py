"""The checks that every game must pass under random play."""

from random import Random

from pydantic_core import to_json

from katabasis.engine.refusal import Refusal
from katabasis.engine.table import Table
from katabasis.engine.turns import propose, waiting_for
from katabasis.play.chance import Luck
from katabasis.play.steps import seat_ids
from katabasis.play.views import view_bytes
from katabasis.store.codec import load_turn, write_turn
from tests.support.tables import Sitting

AWKWARD = '<b>Κέρβερος</b> & "Zoë\'s" 🐕 #[x] {0}'


def scribble(offer, rng):
    """The offer with its blanks filled at random, within their bounds."""
    wire = offer.wire()
    for blank in offer.blanks:
        values = [value for value, _ in blank.choices]
        if rng.random() < 0.3:
            continue
        match blank.kind:
            case "number":
                wire[blank.name] = rng.choice([blank.low, blank.high, rng.randint(blank.low, blank.high)])
            case "text":
                wire[blank.name] = rng.choice([AWKWARD[: blank.high], "x" * blank.high])
            case "dice":
                wire[blank.name] = rng.choice(["1d8+3", "d3", "2d6-1"])
            case "flag":
                wire[blank.name] = rng.random() < 0.5
            case "choice":
                wire[blank.name] = rng.choice(values)
            case "choices":
                wire[blank.name] = rng.sample(values, min(len(values), rng.randint(blank.low, blank.high)))
    return wire


def play_at_random(game, options, seed, *, mischief=0.0, most_moves=4000, thorough=0.05):
    """Make awaited moves, and with the chance `mischief` any move at all. Returns the sitting."""
    sitting, rng = Sitting(game, options, seed), Random(seed)
    table = sitting.table
    saved = [write_turn(table.game, table.turns[0])]
    for _ in range(most_moves):
        if table.over:
            break
        moves = [(seat, offer) for seat in seat_ids(table) for offer in sitting.offers(seat)]
        awaited = [(seat, offer) for seat, offer in moves if offer.awaited]
        check_waiting(sitting, awaited)
        careful = rng.random() < thorough
        if careful:
            check_every_move_is_accepted(sitting, moves)
        before = {seat: sitting.bytes_for(seat) for seat in ["", *seat_ids(table)]} if careful else {}
        meddling = not awaited or rng.random() < mischief
        seat, offer = rng.choice(moves if meddling else awaited)
        try:
            sitting.post(seat, scribble(offer, rng) if mischief else offer.wire())
        except Refusal:
            sitting.post(seat, offer.wire())
        saved.append(write_turn(table.game, table.turns[-1]))
        check_secrets(sitting, before)
    check_reloading(sitting, saved)
    return sitting


def check_waiting(sitting, awaited):
    table = sitting.table
    seats = {seat for seat, _ in awaited}
    assert seats or not table.game.has_bots, "the table is stuck"
    for seat in seat_ids(table):
        assert (seat in waiting_for(table, seat)) == (seat in seats), f"is the table waiting for {seat}?"


def check_every_move_is_accepted(sitting, moves):
    for seat, offer in moves:
        write_turn(sitting.table.game, propose(sitting.table, seat, offer.wire(), sitting.humans, Luck(0)))


def check_secrets(sitting, before):
    """A turn changes no byte for a seat that was told nothing, and no secret shapes what it is told."""
    table = sitting.table
    turn = table.turns[-1]
    if table.game.players_undo and turn.entries:
        assert any(audience is None for _, audience in turn.entries), f"{turn} leaves no public trace"
    for seat, earlier in before.items():
        if not any(to is None or seat in to for _, to in (*turn.table_entries, *turn.entries)):
            assert sitting.bytes_for(seat) == earlier, f"{turn} leaks to {seat!r}"


def check_reloading(sitting, saved):
    table, game = sitting.table, sitting.table.game
    reloaded = Table(game, [load_turn(game, turn) for turn in saved])
    assert reloaded.truth == table.truth
    for seat in ["", *seat_ids(table)]:
        assert view_bytes(reloaded, seat, sitting.humans) == sitting.bytes_for(seat)
        told = [event for _, event in table.history(seat) if isinstance(event, tuple(game.events))]
        known = game.initial()
        for event in reversed(told):
            known = game.evolve(known, event)
        assert to_json(game.view(known, seat)) == to_json(sitting.view(seat))
        for event in told:
            assert isinstance(game.describe(known, event), str)
