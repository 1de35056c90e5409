"""The content that a table can draw on: ours, and any packs that users brought."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")

LARGEST_PACK = 500_000


@dataclass(frozen=True, eq=False)
class Library:
    shelves: Mapping[type, Mapping[str, Any]]
    from_packs: frozenset[tuple[type, str]] = field(default_factory=frozenset)
    given_way: frozenset[tuple[type, str]] = field(default_factory=frozenset)
    """Those of `from_packs` that took the place of one of ours with the same id."""

    def shelf(self, kind: type[T]) -> Mapping[str, T]:
        """Every item of one kind by its id, in the order written, ours first."""
        return self.shelves.get(kind, {})

    def latest(self, kind: type[T]) -> T:
        """Where a table uses one item of a kind, a pack's takes the place of ours."""
        return list(self.shelf(kind).values())[-1]

    def brought(self, kind: type[T]) -> tuple[T, ...]:
        return tuple(item for key, item in self.shelf(kind).items() if (kind, key) in self.from_packs)


class Flaw(NamedTuple):
    """Something wrong inside one item. `place` is such as `scene "ford"`, or empty for the item itself."""

    place: str
    field: str
    reason: str
