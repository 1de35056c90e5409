"""Crediting the ending that a table stands at to everyone who has a key to it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from katabasis.engine.endings import Reached
from katabasis.engine.table import Table
from katabasis.play.clerk import Clerk
from katabasis.store.database import StorageFault
from katabasis.store.finds import Find
from katabasis.store.roster import Roster


class Finding(NamedTuple):
    reached: Reached
    finds: Mapping[str, Sequence[Find]]
    """All that each key has found, by its digest."""


async def credit_ending(
    clerk: Clerk, table_id: str, table: Table, roster: Roster, before: Finding | None
) -> Finding | None:
    reached = table.game.ending_reached(table.truth)
    if not (reached and roster.keys):
        return None
    digests = {key.digest for key in roster.keys}
    if before and before.reached == reached and digests <= before.finds.keys():
        return before
    find = Find(table.game.name, reached.story.id, reached.ending, table_id)
    # The move itself is saved. The credit is tried again when the table next changes or is opened.
    with suppress(StorageFault):
        return Finding(reached, await clerk.do(clerk.store.add_find, find, digests))
    return None
