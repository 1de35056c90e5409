"""The GM's own handouts. Each reader gets a copy, which is a leaf that belongs to no book."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from katabasis.engine.blanks import long_choice, text
from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, LONGEST_NAME, LONGEST_TEXT, Audience, Ruling
from katabasis.engine.images import image_blank
from katabasis.engine.moves import Move, Offer
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY, gm_and
from katabasis.games.heroes.pictures import events as e
from katabasis.games.heroes.records.events import LeafTakenBack
from katabasis.games.heroes.roster import who_or_else
from katabasis.games.heroes.tomb.events import LeafRevealed

MOST_HANDOUTS = 200

rules = Rules[Campaign]()


@dataclass(frozen=True)
class WriteHandout(Move):
    title: str = "A handout"
    text: str = ""
    image: str = ""


@dataclass(frozen=True)
class EditHandout(Move):
    """It replaces the text and the picture. An empty title keeps the old; with all three empty, all stays."""

    handout: str
    title: str = ""
    text: str = ""
    image: str = ""


@dataclass(frozen=True)
class RevealHandout(Move):
    handout: str
    reader: str = ""


@dataclass(frozen=True)
class TakeBackHandout(Move):
    handout: str


@dataclass(frozen=True)
class EraseHandout(Move):
    handout: str


_CONTENTS = text("text", "Text", LONGEST_TEXT), image_blank("Picture")


def handout_offers(known: Campaign) -> Iterator[Offer]:
    yield Offer(WriteHandout(), blanks=(text("title", "Title", LONGEST_NAME, required=True), *_CONTENTS))
    if own := known.pictures.own:
        first, which = next(iter(own)), long_choice("handout", "Handout", own, lambda key: own[key].title)
        reader = who_or_else(known, known.party_ids, "reader", "To", "The party")
        yield Offer(EditHandout(first), blanks=(which, text("title", "Title", LONGEST_NAME), *_CONTENTS))
        yield Offer(RevealHandout(first), blanks=(which, reader))
        yield Offer(TakeBackHandout(first), blanks=(which,))
        yield Offer(EraseHandout(first), blanks=(which,))


def copies_of(known: Campaign, handout: str) -> Mapping[str, str]:
    """Each reader's leaf. An empty name is the whole party."""
    leaves = known.pictures.copies.get(handout, ())
    return {reader: leaf for leaf in leaves for reader in known.codex.readers(leaf)}


@rules.add
def write_handout(ruling: Ruling[Campaign], seat: str, move: WriteHandout) -> None:
    pictures = ruling.state.pictures
    if len(pictures.own) >= MOST_HANDOUTS:
        raise Refusal("too_many", f"A campaign holds at most {MOST_HANDOUTS} handouts. Erase one first.")
    ruling.tell(
        GM_ONLY, e.HandoutWritten(f"handout-{pictures.written + 1}", move.title, move.text, move.image)
    )


@rules.add
def edit_handout(ruling: Ruling[Campaign], seat: str, move: EditHandout) -> None:
    old = ruling.state.pictures.own[move.handout]
    new = move.title or old.title, move.text, move.image
    if move == EditHandout(old.id) or new == (old.title, old.text, old.image):
        return
    ruling.tell(GM_ONLY, e.HandoutWritten(old.id, *new))
    for reader, leaf in copies_of(ruling.state, old.id).items():
        ruling.tell(_told(reader), e.LeafRewritten(leaf, *new))


@rules.add
def reveal_handout(ruling: Ruling[Campaign], seat: str, move: RevealHandout) -> None:
    state, reader = ruling.state, move.reader
    handout = state.pictures.own[move.handout]
    if copies_of(state, handout.id).keys() & {"", reader}:
        return
    if not reader:
        _withdraw(ruling, handout.id)
    place = list(state.characters).index(reader) + 1 if reader else 0
    leaf = f"own.{place}.{state.pictures.given.get(reader, 0) + 1}"
    ruling.tell(GM_ONLY, e.HandoutCopied(handout.id, leaf, reader))
    ruling.tell(_told(reader), LeafRevealed(leaf, "", handout.title, handout.text, reader))
    if handout.image:
        ruling.tell(_told(reader), e.LeafRewritten(leaf, handout.title, handout.text, handout.image))


@rules.add
def take_back_handout(ruling: Ruling[Campaign], seat: str, move: TakeBackHandout) -> None:
    title = ruling.state.pictures.own[move.handout].title
    for reader, leaf in copies_of(ruling.state, move.handout).items():
        ruling.tell(_told(reader), LeafTakenBack(leaf, title, reader))


@rules.add
def erase_handout(ruling: Ruling[Campaign], seat: str, move: EraseHandout) -> None:
    _withdraw(ruling, move.handout)
    ruling.tell(GM_ONLY, e.HandoutErased(move.handout, ruling.state.pictures.own[move.handout].title))


def _withdraw(ruling: Ruling[Campaign], handout: str) -> None:
    for reader, leaf in copies_of(ruling.state, handout).items():
        ruling.tell(_told(reader), e.LeafWithdrawn(leaf))


def _told(reader: str) -> Audience:
    return gm_and(reader) if reader else EVERYONE
