"""The GM's notes and prophecies. A prophecy is conditional and protects nobody, so it is only a note."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count

from katabasis.engine.blanks import Blank, flag, long_choice, number, text
from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, LONGEST_TEXT, Audience, Ruling
from katabasis.engine.moves import Move, Offer
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign, Note, series
from katabasis.games.heroes.character import GM_ONLY, gm_and
from katabasis.games.heroes.events import NoteErased, NoteWritten
from katabasis.games.heroes.roster import who_or_else

MOST_NOTES = 20_000

rules = Rules[Campaign]()


@dataclass(frozen=True)
class WriteNote(Move):
    text: str = "Remember this."
    who: str = ""
    prophecy: bool = False


@dataclass(frozen=True)
class EditNote(Move):
    """If the `version` that was edited is given, and the note has changed since, nothing is saved."""

    note: str
    text: str = ""
    version: int | None = None


@dataclass(frozen=True)
class RefileNote(Move):
    """A note that was revealed is taken back, and is secret again."""

    note: str
    who: str = ""
    prophecy: bool = False


@dataclass(frozen=True)
class RevealNote(Move):
    note: str


@dataclass(frozen=True)
class EraseNote(Move):
    note: str


_WORDS = text("text", "Note", LONGEST_TEXT, required=True)
_NEW_WORDS = text("text", "Note", LONGEST_TEXT)
_VERSION = number("version", "The version that was edited", 1, 10**9, optional=True)
_PROPHECY = flag("prophecy", "It is a prophecy")


def note_offers(known: Campaign) -> Iterator[Offer]:
    about = who_or_else(known, known.characters, "who", "About", "The party")
    yield Offer(WriteNote(), blanks=(_WORDS, about, _PROPHECY))
    if notes := known.notes:
        first, which = next(iter(notes)), _which(notes)
        yield Offer(EditNote(first), blanks=(which, _NEW_WORDS, _VERSION))
        yield Offer(RefileNote(first), blanks=(which, about, _PROPHECY))
        yield Offer(EraseNote(first), blanks=(which,))
    if secret := known.secret_notes:
        yield Offer(RevealNote(next(iter(secret))), blanks=(_which(secret),))


def _which(notes: Mapping[str, Note]) -> Blank:
    return long_choice("note", "Note", notes, lambda key: notes[key].text[:40])


@rules.add
def write_note(ruling: Ruling[Campaign], seat: str, move: WriteNote) -> None:
    if len(ruling.state.notes) >= MOST_NOTES:
        raise Refusal("too_many", f"A campaign holds at most {MOST_NOTES:,} notes. Erase one first.")
    key = _next_id(ruling.state, move.who, shown=False)
    ruling.tell(GM_ONLY, NoteWritten(key, move.who, move.text, move.prophecy, False))


@rules.add
def edit_note(ruling: Ruling[Campaign], seat: str, move: EditNote) -> None:
    note = ruling.state.notes[move.note]
    if move.text in ("", note.text):
        return
    if move.version not in (None, note.version):
        raise Refusal(
            "changed", "This note was changed elsewhere while you edited it. Yours is not saved yet."
        )
    ruling.tell(_readers(note), NoteWritten(note.id, note.who, move.text, note.prophecy, note.shown))


@rules.add
def refile_note(ruling: Ruling[Campaign], seat: str, move: RefileNote) -> None:
    note = ruling.state.notes[move.note]
    if note.shown:
        ruling.tell(_readers(note), NoteErased(note.id))
    key = _next_id(ruling.state, move.who, shown=False) if note.shown else note.id
    ruling.tell(GM_ONLY, NoteWritten(key, move.who, note.text, move.prophecy, False))


@rules.add
def erase_note(ruling: Ruling[Campaign], seat: str, move: EraseNote) -> None:
    ruling.tell(_readers(ruling.state.notes[move.note]), NoteErased(move.note))


@rules.add
def reveal_note(ruling: Ruling[Campaign], seat: str, move: RevealNote) -> None:
    note = ruling.state.notes[move.note]
    key = _next_id(ruling.state, note.who, shown=True)
    ruling.tell(GM_ONLY, NoteErased(note.id))
    ruling.tell(_told(note.who), NoteWritten(key, note.who, note.text, note.prophecy, True))


def _next_id(state: Campaign, who: str, *, shown: bool) -> str:
    among = series(who, shown=shown)
    numbers = count(state.notes_written.get(among, 0) + 1)
    return next(key for n in numbers if (key := f"{among}.{n}") not in state.notes)


def _told(who: str) -> Audience:
    return gm_and(who) if who else EVERYONE


def _readers(note: Note) -> Audience:
    return _told(note.who) if note.shown else GM_ONLY
