"""Packs that the referee brings to a running table."""

from collections.abc import Sequence
from typing import Any

from katabasis.content import library_with
from katabasis.content.contents import brought_for
from katabasis.content.packs import MOST_PACKS_A_TABLE, Pack, read_packs
from katabasis.engine.events import NOBODY, Ruling
from katabasis.engine.game import Game
from katabasis.engine.library import Library
from katabasis.engine.manners import PackAdded
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.engine.table import Table, Turn
from katabasis.play.gallery import unpacked
from katabasis.play.live import LiveTable
from katabasis.play.reading import read_aside
from katabasis.play.rulings import open_ruling
from katabasis.store.saves import PackText, Recipe


def packs_of(table: Table, recipe: Recipe) -> list[PackText]:
    """Those that the table was set with, and those added since and not undone."""
    events = (event for turn in table.standing_turns() for event, _ in turn.table_entries)
    late = [PackText(name=one.name, text=one.text) for one in events if isinstance(one, PackAdded)]
    return recipe.packs + late


async def add_packs(live: LiveTable, seat: str, recipe: Recipe, packs: Sequence[PackText]) -> list[Any]:
    """A pack that the table already has is passed over, so a repeat is harmless. Returns what is new."""
    if seat != live.table.game.referee:
        raise Refusal("forbidden", "Only the GM or the Muse can add packs to a running table.")
    if not packs:
        raise Malformed("Choose one or more packs to add.")

    packs, images = await read_aside(unpacked, packs)
    brought: list[Any] = []

    async def work_out() -> Turn | None:
        if live.table.over:
            raise Refusal("illegal", "This game is over. Bring the packs to a new table.")
        ruling = open_ruling(live.table)
        held = [Pack(pack.name, pack.text) for pack in packs_of(live.table, recipe)]
        texts = {pack.text for pack in held}
        new = list({one.text: Pack(one.name, one.text) for one in packs if one.text not in texts}.values())
        if len(held) + len(new) > MOST_PACKS_A_TABLE:
            raise Refusal("too_large", f"A table holds at most {MOST_PACKS_A_TABLE} packs in all.")
        if not new:
            return None
        library = await read_aside(lambda: read_packs(new, library_with(held, MOST_PACKS_A_TABLE)))
        brought.extend(brought_for(live.table.game, library))
        turn = _turn(live.table.game, ruling, seat, new, library)
        if images:
            await live.store_images(images.values())
        return turn

    await live.take_turn(seat, work_out)
    return brought


def _turn(
    game: Game[Any], ruling: Ruling[Any], referee: str, packs: Sequence[Pack], library: Library
) -> Turn:
    game.add_content(ruling, library)
    if not ruling.entries:
        sections = ", ".join(f"[[{section}]]" for section in game.shelves)
        raise Malformed(f"These packs hold nothing for {game.title}, which reads {sections}.", "faulty_pack")
    return Turn(referee, tuple(ruling.entries), tuple((PackAdded(*pack), NOBODY) for pack in packs))
