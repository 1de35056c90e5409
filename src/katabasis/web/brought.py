"""What good packs have brought, told to whoever chose them."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from katabasis.content.contents import brought_for, in_words, warnings_about
from katabasis.engine.game import AnyGame
from katabasis.engine.library import Library
from katabasis.store.saves import PackText, Recipe
from katabasis.web.regions import View
from katabasis.web.site import Site

MOST_WARNINGS = 5


@dataclass(frozen=True)
class Brought(View):
    template = "brought.html"
    lines: tuple[str, ...]
    mark: str = ""
    """Comes back with the form, so that packs select their story only when they are first chosen."""


async def read_uploads(site: Site, game: AnyGame, packs: list[PackText]) -> tuple[Library, list[Any]]:
    """The library with them, and what they add for this game to the server's own packs."""
    library = await site.hall.library_for(site.hall.with_own_packs(Recipe(packs=packs)))
    own = site.hall.library.from_packs
    return library, [item for item in brought_for(game, library) if (type(item), item.id) not in own]


def told_of(game: AnyGame, items: Sequence[Any]) -> tuple[str, ...]:
    if not items:
        return (f"These packs add nothing to {game.title}.",)
    warnings = warnings_about(game, items)[:MOST_WARNINGS]
    return (f"Added: {in_words(items)}.", *(f"Warning: {one}." for one in warnings))


def mark_of(packs: Sequence[PackText]) -> str:
    return sha256("".join(pack.text for pack in packs).encode()).hexdigest()
