"""A pack's text, read as far as TOML goes, with the line of every key."""

import re
import tomllib
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from katabasis.content.packs import with_plain_lines
from katabasis.desk.spans import DEEPEST, Path, Span, spans_in
from katabasis.engine.blanks import tidy
from katabasis.engine.library import LARGEST_PACK

# Roomier than a pack, so that a draft which has outgrown one is still kept while it is cut down.
LARGEST_DRAFT = 2 * LARGEST_PACK
TOO_LARGE = f"The desk takes at most {LARGEST_DRAFT // 1000:,} kB, images included."


class Part(NamedTuple):
    """Anything in a pack. It may not be of the type that its key calls for."""

    path: Path
    value: Any

    def get(self, key: str) -> Any:
        return self.value.get(key) if isinstance(self.value, dict) else None

    def text(self, key: str) -> str:
        given = self.get(key)
        return tidy(given) if isinstance(given, str) else str(given) if type(given) is int else ""

    def word(self, key: str) -> str:
        """An id or a fixed word, as the loader spells it."""
        return self.text(key).lower()

    def under(self, key: str) -> list["Part"]:
        """Each item of a list, or else the one value."""
        given, path = self.get(key), (*self.path, key)
        if isinstance(given, list):
            return [Part((*path, number), one) for number, one in enumerate(given)]
        return [] if given is None else [Part(path, given)]

    def within(self) -> Iterator["Part"]:
        """Itself, and all that it holds."""
        yield self
        for key in self.value if isinstance(self.value, dict) else ():
            for part in self.under(key):
                yield from part.within()


class Sheet:
    """`top` is empty, and `readable` false, if the text is not TOML."""

    def __init__(self, text: str) -> None:
        self.text = with_plain_lines(text)
        self.top, self.spans, self.readable = Part((), {}), dict[Path, Span](), False
        self._breaks = [found.end() for found in re.finditer("\n", self.text)]
        if len(text) <= LARGEST_DRAFT:
            with suppress(ValueError, RecursionError):
                self.top, self.spans = Part((), _plain(tomllib.loads(self.text))), spans_in(self.text)
                self.readable = True

    def line_at(self, offset: int) -> int:
        return bisect_right(self._breaks, offset) + 1

    def span_of(self, path: Path) -> Span:
        return self.spans.get(path) or (self.span_of(path[:-1]) if path else Span(0, 0))

    def line_of(self, path: Path) -> int:
        return self.line_at(self.span_of(path).start)

    def end_of(self, part: Part) -> int:
        return max(self.span_of(one.path).end for one in (*part.within(), *_lists_in(part)))


def _lists_in(part: Part) -> Iterator[Part]:
    for one in part.within():
        for key, value in one.value.items() if isinstance(one.value, dict) else ():
            if isinstance(value, list):
                yield Part((*one.path, key), value)


def _plain(value: Any, depth: int = 0) -> Any:
    """With keys in lower case, and without what is too deep or too large to be meant."""
    if depth > DEEPEST or (type(value) is int and abs(value) > 1e12):
        return ""
    if isinstance(value, dict):
        return {key.lower(): _plain(one, depth + 1) for key, one in value.items()}
    return [_plain(one, depth + 1) for one in value] if isinstance(value, list) else value
