"""From a seat's move to the turn that would be saved. Nothing here changes the table."""

from collections.abc import Mapping, Sequence

from katabasis.engine import blanks
from katabasis.engine.dice import Chance, Dice, RealDiceNeeded
from katabasis.engine.dicetext import read_faces
from katabasis.engine.events import EVERYONE, NOBODY, Entry
from katabasis.engine.frozen import replace
from katabasis.engine.game import SPECTATOR, AnyGame
from katabasis.engine.library import Library
from katabasis.engine.manners import (
    AnswerUndo,
    AskUndo,
    CancelRoll,
    RealDiceChosen,
    Redo,
    RollAwaited,
    RollEnded,
    RollForMe,
    RollHeld,
    RollNoticed,
    TypeDice,
    Undo,
    UseRealDice,
)
from katabasis.engine.moves import Move, Offer, find_move
from katabasis.engine.refusal import Refusal
from katabasis.engine.table import Table, Turn
from katabasis.engine.undo import decide_undo, undo_offers

_FACES = (blanks.text("faces", "The dice (leave empty to have them rolled)", 8000),)


def opening_turn(game: AnyGame, options: Move, library: Library, chance: Chance) -> Turn:
    return Turn(SPECTATOR, tuple(game.setup(options, library, Dice(chance))))


def waiting_for(table: Table, seat: str) -> Sequence[str]:
    """Who the table waits for, as far as `seat` knows."""
    roller = table.manners.roller_known_to(seat)
    return (roller,) if roller else table.game.waiting(table.known(seat))


def offers_for(table: Table, seat: str, humans: frozenset[str]) -> list[Offer]:
    """The one list of legal moves. `humans` are the seats that no bot holds."""
    if seat == SPECTATOR:
        return []
    if table.manners.roller_known_to(seat):
        return _roll_offers(table, seat)
    return [
        *table.game.legal(table.known(seat), seat),
        *undo_offers(table, seat, humans),
        Offer(UseRealDice(on=seat not in table.manners.real_dice)),
    ]


def propose(
    table: Table, seat: str, wire: Mapping[str, object], humans: frozenset[str], chance: Chance
) -> Turn:
    """Check a move that came from outside, and work out its turn."""
    if seat == table.game.referee and (limit := table.game.why_not(table.known(seat), wire.get("verb"))):
        raise Refusal("too_many", limit)
    offer, move = find_move(offers_for(table, seat, humans), wire)
    return work_out(table, seat, offer, move, humans, chance)


def work_out(
    table: Table, seat: str, offer: Offer, move: Move, humans: frozenset[str], chance: Chance
) -> Turn:
    """The turn for a move that is known to be `offer` with its blanks filled."""
    typed = table.manners.real_dice & humans
    if isinstance(move, (UseRealDice, Undo, Redo, AskUndo, AnswerUndo, CancelRoll, TypeDice, RollForMe)):
        match move:
            case UseRealDice(on):
                return Turn(seat, table_entries=((RealDiceChosen(seat, on), EVERYONE),))
            case CancelRoll():
                return Turn(seat, table_entries=(_roll_ended(table),))
            case TypeDice() | RollForMe():
                return _go_on_rolling(table, move, typed, chance)
        return decide_undo(table, seat, move, humans)
    # One roll waits at a time, so a seat that cannot know of it rolls digital dice meanwhile.
    dice = Dice(chance, NOBODY if table.manners.roll else typed)
    return _decide(table, seat, seat not in humans, offer, move, dice)


def _decide(table: Table, seat: str, by_bot: bool, offer: Offer, move: Move, dice: Dice) -> Turn:
    ever = (event for turn in table.turns for event, _ in turn.entries)
    try:
        entries = table.game.decide(table.game.with_hindsight(table.truth, move, ever), seat, move, dice)
    except RealDiceNeeded as need:
        audience = None if need.audience is None else need.audience | {need.who}
        table_entries: list[Entry] = [
            (RollHeld(seat, by_bot, offer.wire(move), tuple(dice.answers)), NOBODY),
            (RollAwaited(need.who, need.why, need.count, need.sides), audience),
        ]
        if need.noticed and audience is not None:
            table_entries.append((RollNoticed(need.who), EVERYONE))
        return Turn(seat, table_entries=tuple(table_entries))
    return Turn(seat, tuple(entries), (), by_bot, bool(dice.answers))


def _roll_offers(table: Table, seat: str) -> list[Offer]:
    roll, held = table.manners.roll, table.manners.held
    question = table.revision(seat)
    offers = []
    if roll and seat == roll.who:
        offers += [Offer(TypeDice(), True, question, _FACES), Offer(RollForMe(), True, question)]
    if roll and held and seat in (roll.who, held.seat, table.game.referee):
        offers.append(Offer(CancelRoll(), question=question))
    return offers


def _roll_ended(table: Table) -> Entry:
    return RollEnded(), EVERYONE if table.manners.roll_noticed else table.manners.roll_audience


def _go_on_rolling(table: Table, answer: Move, typed: frozenset[str], chance: Chance) -> Turn:
    roll, held = table.manners.roll, table.manners.held
    assert roll and held
    if isinstance(answer, TypeDice) and answer.faces:
        held = replace(held, answers=(*held.answers, read_faces(answer.faces, roll.count, roll.sides)))
    else:
        typed -= {roll.who}
    offer, move = find_move(table.game.legal(table.known(held.seat), held.seat), held.move)
    turn = _decide(table, held.seat, held.by_bot, offer, move, Dice(chance, typed, held.answers))
    return turn._replace(table_entries=(_roll_ended(table), *turn.table_entries))
