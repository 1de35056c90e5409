"""The GM's notes and prophecies. A prophecy is conditional and protects nobody, so it is only a note."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from katabasis.engine.blanks import choice, flag, text
from katabasis.engine.events import EVERYONE, LONGEST_TEXT, Audience, Ruling
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign, Note
from katabasis.games.heroes.character import GM_ONLY, gm_and
from katabasis.games.heroes.events import NoteErased, NoteWritten

MOST_NOTES = 200


@dataclass(frozen=True)
class WriteNote(Move):
    text: str = "Remember this."
    who: str = ""
    prophecy: bool = False


@dataclass(frozen=True)
class EditNote(Move):
    note: str
    text: str = ""


@dataclass(frozen=True)
class RevealNote(Move):
    note: str


@dataclass(frozen=True)
class EraseNote(Move):
    note: str


def note_offers(known: Campaign) -> Iterator[Offer]:
    notes = known.notes.values()
    if len(notes) < MOST_NOTES:
        about = choice(
            "who", "About", [("", "The party"), *((c.id, c.name) for c in known.characters.values())]
        )
        words = text("text", "Note", LONGEST_TEXT, required=True)
        yield Offer(WriteNote(), blanks=(words, about, flag("prophecy", "It is a prophecy")))
    if notes:
        which = choice("note", "Note", [(note.id, note.text[:40]) for note in notes])
        yield Offer(EditNote(which.choices[0][0]), blanks=(which, text("text", "Note", LONGEST_TEXT)))
        yield Offer(EraseNote(which.choices[0][0]), blanks=(which,))
    if hidden := [(note.id, note.text[:40]) for note in notes if not note.shown]:
        yield Offer(RevealNote(hidden[0][0]), blanks=(choice("note", "Note", hidden),))


def decide_note(ruling: Ruling[Campaign], move: WriteNote | EditNote | RevealNote | EraseNote) -> None:
    notes = ruling.state.notes
    if isinstance(move, WriteNote):
        ruling.tell(
            GM_ONLY, NoteWritten(_free_id(ruling.state, "secret"), move.who, move.text, move.prophecy, False)
        )
        return
    note = notes[move.note]
    match move:
        case EditNote(_, words) if words not in ("", note.text):
            ruling.tell(_readers(note), NoteWritten(note.id, note.who, words, note.prophecy, note.shown))
        case EraseNote():
            ruling.tell(_readers(note), NoteErased(note.id))
        case RevealNote():
            # Shown notes are numbered apart, for each reader, or the id would count the secret ones.
            shown = _free_id(ruling.state, f"shown.{note.who}")
            ruling.tell(GM_ONLY, NoteErased(note.id))
            ruling.tell(_told(note.who), NoteWritten(shown, note.who, note.text, note.prophecy, True))


def _free_id(state: Campaign, stem: str) -> str:
    return next(key for n in count(1) if (key := f"{stem}.{n}") not in state.notes)


def _told(who: str) -> Audience:
    return gm_and(who) if who else EVERYONE


def _readers(note: Note) -> Audience:
    return _told(note.who) if note.shown else GM_ONLY
