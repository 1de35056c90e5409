"""The GM's pages for the tomb, and the Codex as handouts."""

from typing import TypeVar

from katabasis.engine.library import Library
from katabasis.export.floorplan import players_plan
from katabasis.export.typeset import typeset
from katabasis.games.heroes.dungeon import FEET_PER_SQUARE, Tomb
from katabasis.games.heroes.lore import Codex

T = TypeVar("T")


def in_use(library: Library, kind: type[T]) -> T:
    """A pack's takes the place of ours."""
    return list(library.shelf(kind).values())[-1]


def tomb_pages(library: Library, paper: str) -> bytes:
    tomb = in_use(library, Tomb)
    return typeset(
        "tomb", {"paper": paper, "tomb": tomb, "plan": players_plan(tomb), "feet": FEET_PER_SQUARE}
    )


def codex_handouts(library: Library, paper: str) -> bytes:
    codex = in_use(library, Codex)
    # A leaf's gist is for the GM, and these go to the players.
    leaves = [{"id": leaf.id, "title": leaf.title, "text": leaf.text} for leaf in codex.leaves]
    return typeset("codex", {"paper": paper, "title": codex.title, "leaves": leaves})
