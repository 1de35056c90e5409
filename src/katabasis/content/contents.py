"""What good packs hold, and what their author should still know."""

from collections.abc import Iterable, Sequence
from typing import Any

from katabasis.content.faults import Fault
from katabasis.content.packs import sections
from katabasis.engine.game import AnyGame
from katabasis.engine.library import Library

MOST_NAMED = 8


def brought_for(game: AnyGame, library: Library) -> list[Any]:
    kinds: Iterable[type[Any]] = game.shelves.values()
    return [item for kind in kinds for item in library.brought(kind)]


def in_words(items: Sequence[Any]) -> str:
    """Such as: foe “A dead goose”, adventure “The Ferryman's Lunch”."""
    names = [f"{_section(item)} “{_title(item)}”" for item in items[:MOST_NAMED]]
    return ", ".join(names) + (f" and {len(items) - MOST_NAMED} more" if len(items) > MOST_NAMED else "")


def warnings_in(game: AnyGame, items: Sequence[Any]) -> list[Fault]:
    return [Fault(f'{_section(item)} "{item.id}"', *flaw) for item in items for flaw in game.warnings(item)]


def warnings_about(game: AnyGame, items: Sequence[Any]) -> list[str]:
    return [str(warning) for warning in warnings_in(game, items)]


def _section(item: Any) -> str:
    return next(section for section, (_, kind) in sections().items() if kind is type(item))


def _title(item: Any) -> str:
    return str(getattr(item, "title", None) or getattr(item, "name", item.id))
