"""Drafts, as plain TOML files in the data folder: a folder for each browser. Nothing here destroys text."""

import os
import re
import secrets
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from katabasis.engine.refusal import Refusal

MOST_DRAFTS = 200
MOST_EARLIER = 20
SECONDS_BETWEEN_EARLIER = 600
# An edit that takes away this many characters keeps the text from before it.
LARGE_CUT = 400

_ID = re.compile(r"[0-9a-f]{12}")


class Draft(NamedTuple):
    id: str
    text: str
    changed: float
    deleted: bool = False

    @property
    def version(self) -> str:
        return sha256(self.text.encode()).hexdigest()[:16]


class Edit(NamedTuple):
    """The `number`th from one tab, which last heard that the draft was at `version`."""

    text: str
    version: str
    tab: str
    number: int


class Drafts:
    """`authors` are the folders that a browser may open. A new draft goes into the first."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.RLock()
        # So that a tab which missed an answer does not seem to be at odds with itself.
        self._last_edits: dict[str, Edit] = {}

    def of(self, authors: Sequence[str]) -> list[Draft]:
        with self._disk():
            files = (file for author in authors for file in (self._folder / author).glob("*.toml"))
            drafts = [_read(file) for file in files if _ID.fullmatch(file.stem)]
        return sorted(drafts, key=lambda draft: -draft.changed)

    def add(self, authors: Sequence[str], text: str) -> Draft:
        folder = self._folder / authors[0]
        with self._disk():
            if len([*folder.glob("*.toml")]) - len([*folder.glob("*.deleted")]) >= MOST_DRAFTS:
                raise Refusal("too_large", f"The desk holds {MOST_DRAFTS} drafts. Delete one first.")
            return _write(folder / f"{secrets.token_hex(6)}.toml", text)

    def open(self, authors: Sequence[str], name: str) -> Draft:
        with self._disk():
            return _read(self._file(authors, name))

    def save(self, authors: Sequence[str], name: str, edit: Edit) -> Draft:
        """If another hand has changed the draft meanwhile, this edit becomes a new draft beside it."""
        with self._disk():
            kept = _read(file := self._file(authors, name))
            last = self._last_edits.get(name)
            own = last if last and (last.tab, last.version) == (edit.tab, kept.version) else None
            if kept.text == edit.text or (own and own.number > edit.number):
                return kept
            if edit.version != kept.version and not own:
                same = (one for one in self.of(authors) if one.text == edit.text and not one.deleted)
                return next(same, None) or self.add(authors, edit.text)
            _keep_earlier(file, kept, cut=len(kept.text) - len(edit.text))
            file.with_suffix(".deleted").unlink(missing_ok=True)
            saved = _write(file, edit.text)
            self._last_edits[name] = edit._replace(text="", version=saved.version)
            return saved

    def earlier(self, authors: Sequence[str], name: str) -> list[Draft]:
        """The newest first."""
        with self._disk():
            return [_read(one) for one in reversed(_earlier(self._file(authors, name)))]

    def set_deleted(self, authors: Sequence[str], name: str, deleted: bool) -> None:
        with self._disk():
            mark = self._file(authors, name).with_suffix(".deleted")
            mark.touch() if deleted else mark.unlink(missing_ok=True)

    def _file(self, authors: Sequence[str], name: str) -> Path:
        files = (self._folder / author / f"{name}.toml" for author in authors if _ID.fullmatch(name))
        if file := next(filter(Path.exists, files), None):
            return file
        raise Refusal("not_found", "This browser has no such draft here.")

    @contextmanager
    def _disk(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except OSError as error:
            raise Refusal("storage", f"The folder of drafts cannot be used: {error.strerror}.") from None


def _read(file: Path) -> Draft:
    text = file.read_text(encoding="utf-8-sig", errors="replace")
    return Draft(file.stem, text, file.stat().st_mtime, file.with_suffix(".deleted").exists())


def _write(file: Path, text: str) -> Draft:
    file.parent.mkdir(parents=True, exist_ok=True)
    with (fresh := file.with_suffix(".new")).open("w", encoding="utf-8") as writing:
        writing.write(text)
        writing.flush()
        os.fsync(writing.fileno())
    return _read(fresh.replace(file))


def _earlier(file: Path) -> list[Path]:
    return sorted(file.with_suffix("").glob("*.toml"))


def _keep_earlier(file: Path, kept: Draft, cut: int) -> None:
    earlier = _earlier(file)
    if cut >= LARGE_CUT or not earlier or time.time() - earlier[-1].stat().st_mtime > SECONDS_BETWEEN_EARLIER:
        _write(file.with_suffix("") / f"{time.time_ns()}.toml", kept.text)
        for oldest in earlier[: 1 - MOST_EARLIER]:
            oldest.unlink()
