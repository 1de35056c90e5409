"""The Codex: handouts that the GM reveals one at a time, to the party or to one reader."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from katabasis.engine.blanks import choice
from katabasis.engine.events import EVERYONE, Event, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY, gm_and
from katabasis.games.heroes.lore import Codex
from katabasis.games.heroes.part import Part
from katabasis.games.heroes.tomb.events import CodexShelved, LeafRevealed
from katabasis.games.heroes.tomb.flaws import repeats
from katabasis.games.heroes.tomb.state import CodexState, Handout


@dataclass(frozen=True)
class RevealLeaf(Move):
    leaf: str
    reader: str = ""


class Handouts(Part):
    name = "codex"
    events = (CodexShelved, LeafRevealed)
    moves = (RevealLeaf,)

    def set_up(self, ruling: Ruling[Campaign], library: Library) -> None:
        """A pack's codex takes the place of ours."""
        ruling.tell(GM_ONLY, CodexShelved(list(library.shelf(Codex).values())[-1]))

    def offers(self, known: Campaign, seat: str) -> Iterator[Offer]:
        book = known.codex.book
        if seat != GM or not book:
            return
        if left := [(leaf.id, leaf.title) for leaf in book.leaves if "" not in known.codex.readers(leaf.id)]:
            reader = choice("reader", "To", [("", "The party"), *((one.id, one.name) for one in known.party)])
            yield Offer(RevealLeaf(left[0][0]), blanks=(choice("leaf", "Leaf", left), reader))

    def decide(self, ruling: Ruling[Campaign], seat: str, move: Move) -> None:
        book = ruling.state.codex.book
        assert book and isinstance(move, RevealLeaf)
        leaf = next(leaf for leaf in book.leaves if leaf.id == move.leaf)
        if move.reader not in ruling.state.codex.readers(leaf.id):
            revealed = LeafRevealed(leaf.id, book.title, leaf.title, leaf.text, move.reader)
            ruling.tell(gm_and(move.reader) if move.reader else EVERYONE, revealed)

    def evolve(self, state: Campaign, event: Event) -> Campaign:
        codex = state.codex
        match event:
            case CodexShelved(book):
                codex = CodexState(book)
            case LeafRevealed(leaf, book_title, title, text, reader):
                handout = Handout(book_title, title, text, (*codex.readers(leaf), reader))
                codex = replace(codex, handouts={**codex.handouts, leaf: handout})
        return replace(state, codex=codex)

    def view(self, known: Campaign, seat: str) -> CodexState:
        return known.codex

    def describe(self, known: Campaign, event: Event) -> str:
        if not isinstance(event, LeafRevealed):
            return ""
        reader = known.name(event.reader) if event.reader else "The party"
        return f"{reader} reads a leaf of {event.book}: “{event.title}”."

    def flaws(self, item: Any, library: Library) -> Iterable[Flaw]:
        return repeats("leaf", [leaf.id for leaf in item.leaves]) if isinstance(item, Codex) else ()
