"""Changed copies of the mappings in a campaign's state."""

from collections.abc import Iterator, Mapping, ValuesView
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")

MOST_RECENT = 50


def without(things: Mapping[str, T], gone: str) -> Mapping[str, T]:
    return {key: thing for key, thing in things.items() if key != gone}


@dataclass(frozen=True, eq=False)
class Ledger(Mapping[str, T]):
    """A long mapping, in the order written, whose changed copies share all but their latest changes.

    Each seat folds its own state, so a dict of the party's notes would be copied once a seat at each change.
    """

    _settled: Mapping[str, T] = field(default_factory=dict)
    _recent: Mapping[str, T | None] = field(default_factory=dict)
    """None marks what was erased."""
    _size: int = 0

    def written(self, key: str, thing: T) -> "Ledger[T]":
        # A key that comes back goes to the end, so its erasure is settled first.
        erased = key in self._recent and key not in self
        return (self._settle() if erased else self)._changed(key, thing, self._size + (key not in self))

    def erased(self, key: str) -> "Ledger[T]":
        return self._changed(key, None, self._size - 1) if key in self else self

    def _changed(self, key: str, thing: T | None, size: int) -> "Ledger[T]":
        changed = Ledger(self._settled, {**self._recent, key: thing}, size)
        return changed._settle() if len(changed._recent) > MOST_RECENT else changed

    def _settle(self) -> "Ledger[T]":
        settled = dict(self._settled)
        for key, thing in self._recent.items():
            if thing is None:
                settled.pop(key, None)
            else:
                settled[key] = thing
        return Ledger(settled, {}, self._size)

    def __getitem__(self, key: str) -> T:
        if (thing := self._recent.get(key, self._settled.get(key))) is None:
            raise KeyError(key)
        return thing

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and self._recent.get(key, self._settled.get(key)) is not None

    def __iter__(self) -> Iterator[str]:
        yield from (key for key in self._settled if key in self)
        yield from (key for key in self._recent if key in self and key not in self._settled)

    def __len__(self) -> int:
        return self._size

    def values(self) -> ValuesView[T]:
        return self._settle()._settled.values()
