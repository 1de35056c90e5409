"""The leaves of the Codex, and who has read each."""

from dataclasses import dataclass

from katabasis.engine.blanks import Choices
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.lore import Leaf
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

THE_PARTY = ""


@dataclass(frozen=True)
class Parchment:
    id: str
    title: str
    paragraphs: tuple[tuple[str, ...], ...]
    """Each is the pieces between its gaps."""


@dataclass(frozen=True)
class Book(View):
    template = "heroes/codex/book.html"
    title: str
    about: str
    leaves: tuple[tuple[Parchment, str], ...]
    """Each with its gist."""


@dataclass(frozen=True)
class Readers(View):
    template = "heroes/codex/readers.html"
    title: str
    read_by: str = ""
    reveal: Control | None = None
    unread_by: Choices = ()


@dataclass(frozen=True)
class Handouts(View):
    template = "heroes/codex/handouts.html"
    book: str
    leaves: tuple[tuple[Parchment, bool], ...]
    """The latest first, each with whether it is this seat's alone."""


def regions(look: Look[Campaign]) -> Regions:
    book, handouts = look.known.codex.book, look.known.codex.handouts
    if look.seat == GM and book:
        leaves = tuple((_parchment(leaf.id, leaf.title, leaf.text), leaf.gist) for leaf in book.leaves)
        readers = {f"readers-{leaf.id}": _readers(look, leaf) for leaf in book.leaves}
        return {"tab": Book(book.title, book.about, leaves), **readers}
    handed = tuple(
        (_parchment(leaf, one.title, one.text), THE_PARTY not in one.readers)
        for leaf, one in handouts.items()
    )
    return {"tab": Handouts(next((one.book for one in handouts.values()), ""), handed[::-1])}


def _parchment(leaf: str, title: str, text: str) -> Parchment:
    return Parchment(leaf, title, tuple(tuple(one.split("[…]")) for one in text.split("\n\n")))


def _readers(look: Look[Campaign], leaf: Leaf) -> Readers:
    readers = look.known.codex.readers(leaf.id)
    if not (reveal := look.moves.filled("reveal_leaf", leaf=leaf.id)):
        return Readers(leaf.title)
    others = tuple((who, name) for who, name in reveal.choices("reader") if who not in readers)
    return Readers(leaf.title, ", ".join(map(look.known.name, readers)), reveal, others)
