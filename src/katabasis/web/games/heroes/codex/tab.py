"""The leaves of the Codex, and who has read each."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.lore import Codex
from katabasis.games.heroes.records.listing import THE_PARTY
from katabasis.web.controls import Control
from katabasis.web.games.heroes.codex.leaves import Parchment, handed, parchment
from katabasis.web.games.heroes.codex.own import editor, own_regions
from katabasis.web.games.heroes.owed import Link
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

T = TypeVar("T")


@dataclass(frozen=True)
class Book(View):
    template = "heroes/codex/book.html"
    about: str
    books: tuple[tuple[str, tuple[tuple[Parchment, str], ...]], ...]
    """Each title with its leaves, and each leaf with its gist."""


@dataclass(frozen=True)
class Reader(View):
    """Who is being handed leaves. The address keeps it from one leaf to the next."""

    template = "heroes/codex/reader.html"
    name: str
    others: tuple[Link, ...]


@dataclass(frozen=True)
class Readers(View):
    template = "heroes/codex/readers.html"
    leaf: Parchment
    read_by: str
    party_has_it: bool
    reader: str
    reveal: Control | None


@dataclass(frozen=True)
class Handouts(View):
    template = "heroes/codex/handouts.html"
    books: tuple[tuple[str, tuple[tuple[Parchment, bool], ...]], ...]
    """Each title with its leaves, the latest first, and each leaf with whether it is this seat's alone."""


def regions(look: Look[Campaign]) -> Regions:
    codex = look.known.codex
    if look.seat == GM and codex.book:
        return (
            {"tab": page}
            if (page := editor(look))
            else {**_whole_book(look, codex.book), **own_regions(look)}
        )
    held = (
        (one.book, (handed(look, leaf), THE_PARTY not in one.readers))
        for leaf, one in reversed(list(codex.handouts.items()))
    )
    return {"tab": Handouts(_by_book(held))}


def _whole_book(look: Look[Campaign], book: Codex) -> Regions:
    known = look.known
    names = {THE_PARTY: "the party", **{one.id: one.name for one in known.party}}
    reader = asked if (asked := look.args.get("reader", "")) in names else THE_PARTY
    others = (Link(names[who], look.url(tab="codex", reader=who or None)) for who in names if who != reader)
    leaves = [(leaf, parchment(leaf.id, leaf.title, leaf.text)) for leaf in book.leaves]
    titled = ((known.codex.added_from.get(leaf.id, book.title), (one, leaf.gist)) for leaf, one in leaves)
    return {
        "tab": Book(book.about, _by_book(titled)),
        "reader": Reader(names[reader], tuple(others)),
        **{f"readers-{one.id}": _readers(look, one, reader, names[reader]) for _, one in leaves},
    }


def _by_book(leaves: Iterable[tuple[str, T]]) -> tuple[tuple[str, tuple[T, ...]], ...]:
    books: dict[str, tuple[T, ...]] = {}
    for title, leaf in leaves:
        books[title] = (*books.get(title, ()), leaf)
    return tuple(books.items())


def _readers(look: Look[Campaign], leaf: Parchment, reader: str, name: str) -> Readers:
    readers = look.known.codex.readers(leaf.id)
    reveal = None if reader in readers else look.moves.filled("reveal_leaf", leaf=leaf.id, reader=reader)
    read_by = ", ".join(look.known.name(who) for who in readers if who)
    return Readers(leaf, read_by, THE_PARTY in readers, name, reveal)
