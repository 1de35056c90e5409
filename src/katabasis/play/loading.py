"""From saved turns back to a table, and from a table to an exported save."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from katabasis.content.images import read_base64
from katabasis.engine.game import SPECTATOR, AnyGame
from katabasis.engine.images import Image
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.engine.table import Table, Turn
from katabasis.games import game_named
from katabasis.play.misfits import misfit
from katabasis.play.steps import seat_ids
from katabasis.play.views import log_of, view_bytes
from katabasis.store.codec import load_turn, plain_turn, read_turn
from katabasis.store.roster import Roster
from katabasis.store.saves import Recipe, Save, SavedSeat, with_images
from katabasis.store.store import SavedTurn

log = logging.getLogger(__name__)


class DamagedTable(Refusal):
    """It cannot be played, but its host can still export or delete it."""


def load_table(game_name: str, saved: Sequence[SavedTurn]) -> Table:
    with _refusing("damaged", "This table cannot be opened. Other tables are not affected.", DamagedTable):
        if not saved or saved[-1].number != len(saved) - 1:
            raise Malformed("Some of its turns are missing.")
        game = game_named(game_name)
        return Table(game, [_stored_turn(game, turn) for turn in saved])


def _stored_turn(game: AnyGame, saved: SavedTurn) -> Turn:
    try:
        return load_turn(game, saved.body)
    except ValueError as fault:
        cause = fault.reason if isinstance(fault, Refusal) else "It is not whole."
        raise Malformed(f"Turn {saved.number + 1} cannot be read. {cause}") from None


def table_from_save(save: Save) -> Table:
    with _refusing("bad_save", "This save cannot be imported."):
        game = game_named(save.game)
        turns: list[Turn] = []
        for number, turn in enumerate(save.turns, 1):
            try:
                turns.append(read_turn(game, turn))
            except Refusal as refusal:
                raise Malformed(f"Turn {number}: {refusal}") from None
        try:
            table = Table(game, turns)
            _check_playable(table, save)
        except Refusal:
            raise
        except Exception as error:
            raise Malformed(misfit(game, turns, error)) from error
        return table


def _check_playable(table: Table, save: Save) -> None:
    seats = seat_ids(table)
    if not seats or not table.turns[0].entries:
        raise Malformed("It does not start with a table being set.")
    if twice := [seat for seat in seats if seats.count(seat) > 1]:
        raise Malformed(f"seats: the id “{twice[0]}” is used twice.")
    # Releases used to keep the sitter of a seat that an undo had taken away.
    strange = [seat for seat in save.seats if seat not in seats]
    if strange and not any(turn.undoes for turn in table.turns):
        raise Malformed(f"seats: this game has no seat “{strange[0]}”.")
    if not table.game.has_bots and any(seat.bot for seat in save.seats.values()):
        raise Malformed("seats: this game has no bots.")
    if bool(table.manners.roll) != bool(table.manners.held):
        raise Malformed("A roll of real dice is only half there.")
    table.game.check_import(event for turn in table.standing_turns() for event, _ in turn.entries)
    for seat in (SPECTATOR, *seats):
        view_bytes(table, seat, frozenset(seats))
        log_of(table, seat, most=None)


def images_from_save(save: Save) -> list[Image]:
    images = []
    for name, url in save.images.items():
        try:
            images.append(replace(read_base64(url.partition(",")[2]), id=name))
        except Refusal as refusal:
            raise Malformed(f"This save is damaged at images.{name}. {refusal}", "bad_save") from None
    return images


def save_of(
    game_name: str, turns: Sequence[Turn], recipe: str, roster: Roster, images: Sequence[Image] = ()
) -> bytes:
    save = Save(
        katabasis="save",
        game=game_name,
        recipe=Recipe.model_validate_json(recipe),
        seats={seat: SavedSeat(name=one.name, bot=one.bot) for seat, one in sorted(roster.sitters.items())},
        turns=[plain_turn(turn) for turn in turns],
        **with_images(images),
    )
    return save.model_dump_json(exclude=None if images else {"images"}).encode()


@contextmanager
def _refusing(code: str, verdict: str, kind: type[Refusal] = Refusal) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise kind(code, f"{verdict} {refusal}") from None
    except Exception as error:
        # Events that are each within bounds can still fail to make sense together, in any way at all.
        log.debug("Events do not fit together", exc_info=True)
        raise kind(code, f"{verdict} Its events do not fit together.") from error
