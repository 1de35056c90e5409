"""Monsters, foes, adventures, cards and rules pages: data files, and their loader. Internal."""

from functools import cache
from importlib.resources import files

from katabasis.content.packs import MOST_PACKS, Pack, read_packs
from katabasis.engine.library import Library


def our_packs() -> list[Pack]:
    # The Exile's Tomb comes last, since the latest of a kind is the one that a table uses.
    data = sorted((files(__name__) / "data").iterdir(), key=lambda one: (one.name == "tomb.toml", one.name))
    return [Pack(file.name, file.read_text(encoding="utf-8")) for file in data]


@cache
def our_library() -> Library:
    return read_packs(our_packs(), None)


def library_with(packs: list[Pack], most: int = MOST_PACKS) -> Library:
    return read_packs(packs, our_library(), most) if packs else our_library()


def rules_page(name: str) -> str | None:
    """A page of the rules, in Markdown."""
    pages = {file.name: file for file in (files(__name__) / "rules").iterdir()}
    page = pages.get(f"{name}.md")
    return page.read_text(encoding="utf-8") if page else None
