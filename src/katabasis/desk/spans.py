"""Where each key stands in a TOML text. tomllib has read the text already, but it keeps no positions."""

import re
import tomllib
from typing import NamedTuple

Path = tuple[str | int, ...]
"""Keys in lower case, and places in lists."""

# Deeper than any pack's keys go.
DEEPEST = 12

_TOKEN = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}'
    r"|'''.*?'{3,5}"
    r'|"(?:[^"\\]|\\.)*+"'
    r"|'[^']*+'"
    r"|#[^\n]*+|[][{}=,\n]|[^][{}=,#\"' \t\n]++",
    re.DOTALL,
)


class Span(NamedTuple):
    """Of a value; of its heading, for a table that has one."""

    start: int
    end: int


def spans_in(text: str) -> dict[Path, Span]:
    return _Reader(text).read()


class _Reader:
    def __init__(self, text: str) -> None:
        self.tokens = [one for one in _TOKEN.finditer(text + "\n") if not one[0].startswith("#")]
        self.at = 0
        self.spans: dict[Path, Span] = {}
        self.latest: dict[Path, int] = {}

    @property
    def next(self) -> str:
        return self.tokens[self.at][0]

    def read(self) -> dict[Path, Span]:
        table: Path = ()
        while self.at < len(self.tokens):
            if self.next == "\n":
                self.at += 1
            elif self.next == "[":
                table = self._heading()
            else:
                self._pair(table)
        return self.spans

    def _heading(self) -> Path:
        first, listed = self.at, self.tokens[self.at + 1][0] == "["
        self.at += 1 + listed
        *parents, last = self._keys("]")
        self.at += listed
        path: Path = ()
        for key in parents:
            path = (*path, key, self.latest[*path, key]) if (*path, key) in self.latest else (*path, key)
        path = (*path, last)
        if listed:
            self.latest[path] = self.latest.get(path, -1) + 1
            path = (*path, self.latest[path])
        self._note(path, first)
        return path

    def _keys(self, until: str) -> list[str]:
        keys: list[str] = []
        while (written := self.next) != until:
            quoted = written[0] in "\"'"
            keys += [tomllib.loads(f"key = {written}")["key"]] if quoted else filter(None, written.split("."))
            self.at += 1
        self.at += 1
        return [key.lower() for key in keys[:DEEPEST]]

    def _pair(self, table: Path) -> None:
        self._value((*table, *self._keys("=")))

    def _value(self, path: Path) -> None:
        first, count = self.at, 0
        if closing := {"[": "]", "{": "}"}.get(self.next):
            self.at += 1
            while self.next != closing:
                if self.next in (",", "\n"):
                    self.at += 1
                elif closing == "}":
                    self._pair(path)
                else:
                    self._value((*path, count))
                    count += 1
            self.at += 1
        else:
            while self.next not in (",", "]", "}", "\n"):
                self.at += 1
        self._note(path, first)

    def _note(self, path: Path, first: int) -> None:
        if len(path) <= DEEPEST:
            self.spans[path] = span = Span(self.tokens[first].start(), self.tokens[self.at - 1].end())
            for depth in range(1, len(path)):
                self.spans.setdefault(path[:depth], span)
