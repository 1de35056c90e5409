"""The Codex: handouts that the GM reveals one at a time, to the party or to one reader."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, count
from typing import Any

from katabasis.engine.blanks import choice
from katabasis.engine.dispatch import Folds, Rules
from katabasis.engine.events import EVERYONE, Event, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY, gm_and
from katabasis.games.heroes.lore import Codex
from katabasis.games.heroes.part import Part
from katabasis.games.heroes.roster import who_or_else
from katabasis.games.heroes.tomb.events import CodexShelved, LeafRevealed, LeavesAdded
from katabasis.games.heroes.tomb.flaws import repeats
from katabasis.games.heroes.tomb.state import CodexState, Handout


@dataclass(frozen=True)
class RevealLeaf(Move):
    leaf: str
    reader: str = ""


rules = Rules[Campaign]()
folds = Folds[CodexState]()


@rules.add
def reveal_leaf(ruling: Ruling[Campaign], seat: str, move: RevealLeaf) -> None:
    codex = ruling.state.codex
    assert codex.book
    leaf = next(leaf for leaf in codex.book.leaves if leaf.id == move.leaf)
    if move.reader not in codex.readers(leaf.id):
        book = codex.added_from.get(leaf.id, codex.book.title)
        revealed = LeafRevealed(leaf.id, book, leaf.title, leaf.text, move.reader)
        ruling.tell(gm_and(move.reader) if move.reader else EVERYONE, revealed)


@folds.add
def codex_shelved(codex: CodexState, event: CodexShelved) -> CodexState:
    return CodexState(event.codex)


@folds.add
def leaves_added(codex: CodexState, event: LeavesAdded) -> CodexState:
    more = event.codex
    book = replace(codex.book, leaves=codex.book.leaves + more.leaves) if codex.book else more
    return replace(
        codex, book=book, added_from={**codex.added_from, **{leaf.id: more.title for leaf in more.leaves}}
    )


@folds.add
def leaf_revealed(codex: CodexState, event: LeafRevealed) -> CodexState:
    handout = Handout(event.book, event.title, event.text, (*codex.readers(event.leaf), event.reader))
    return replace(codex, handouts={**codex.handouts, event.leaf: handout})


def _bound_in(more: Codex, book: Codex | None) -> Codex:
    """Authors cannot know each other's ids, so a leaf whose id is taken gets a number."""
    taken = {leaf.id for leaf in book.leaves} if book else set()
    leaves = []
    for leaf in more.leaves:
        ids = chain([leaf.id], (f"{leaf.id[:50]}-{n}" for n in count(2)))
        leaves.append(replace(leaf, id=next(key for key in ids if key not in taken)))
        taken.add(leaves[-1].id)
    return replace(more, leaves=tuple(leaves))


class Handouts(Part):
    rules = rules
    folds = folds.within("codex")

    def set_up(self, ruling: Ruling[Campaign], library: Library) -> None:
        ruling.tell(GM_ONLY, CodexShelved(library.latest(Codex)))

    def add_content(self, ruling: Ruling[Campaign], library: Library) -> None:
        for more in library.brought(Codex):
            ruling.tell(GM_ONLY, LeavesAdded(_bound_in(more, ruling.state.codex.book)))

    def offers(self, known: Campaign, seat: str) -> Iterator[Offer]:
        book = known.codex.book
        if seat != GM or not book:
            return
        if left := [(leaf.id, leaf.title) for leaf in book.leaves if "" not in known.codex.readers(leaf.id)]:
            reader = who_or_else(known, known.party_ids, "reader", "To", "The party")
            yield Offer(RevealLeaf(left[0][0]), blanks=(choice("leaf", "Leaf", left), reader))

    def describe(self, known: Campaign, event: Event) -> str:
        if isinstance(event, LeavesAdded):
            return f"In secret, the leaves of {event.codex.title} are added."
        if not isinstance(event, LeafRevealed):
            return ""
        reader = known.name(event.reader) if event.reader else "The party"
        if not event.book:
            return f"{reader} is handed “{event.title}”."
        return f"{reader} reads a leaf of {event.book}: “{event.title}”."

    def flaws(self, item: Any, library: Library) -> Iterable[Flaw]:
        return repeats("leaf", [leaf.id for leaf in item.leaves]) if isinstance(item, Codex) else ()
