"""Notes and prophecies, newest first and a page at a time. Each is a region."""

from dataclasses import dataclass

from katabasis.engine.blanks import tidy
from katabasis.games.heroes.campaign import Campaign, Note
from katabasis.web.controls import Control
from katabasis.web.games.heroes.note_editor import note_editor
from katabasis.web.games.heroes.paging import Pager, paged
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

NOTES_A_PAGE = 12


@dataclass(frozen=True)
class ToldNote(View):
    """A note as its readers see it."""

    template = "heroes/notes/told.html"
    text: str
    prophecy: bool


@dataclass(frozen=True)
class NoteCard(View):
    template = "heroes/notes/card.html"
    id: str
    about: str
    shown: bool
    told: ToldNote
    edit_url: str
    erase: Control | None
    reveal: Control | None


@dataclass(frozen=True)
class NoteForm(View):
    template = "heroes/notes/write.html"
    write: Control
    who: str


@dataclass(frozen=True)
class NoteSearch(View):
    template = "heroes/notes/search.html"
    base: str
    opened: str
    words: str
    found: int
    all_url: str


@dataclass(frozen=True)
class NotesTab(View):
    template = "heroes/notes/tab.html"
    search: NoteSearch | None
    cards: tuple[str, ...]
    pager: Pager | None


def notes_tab(look: Look[Campaign]) -> Regions:
    if "edit" in look.args:
        return note_editor(look)
    known, words = look.known, tidy(look.args.get("find", ""))
    found = _found(known, words)
    notes, pager = paged(look, found, NOTES_A_PAGE, "notes")
    cards = {f"note-{note.id}": _card(look, note) for note in notes}
    search = NoteSearch(look.base, look.opened, words, len(found), look.url(tab="notes"))
    write, who = look.moves.one("write_note"), look.args.get("who", "")
    return {
        "tab": NotesTab(search if pager or words else None, tuple(cards), pager),
        "write-note": NoteForm(write, who if who in known.characters else "") if write else None,
        **cards,
    }


def told_notes(look: Look[Campaign]) -> tuple[Regions, Pager | None]:
    """For any seat but the GM's, which knows only the notes that it has been shown."""
    notes, pager = paged(look, _found(look.known, ""), NOTES_A_PAGE, "notes")
    return {f"note-{note.id}": ToldNote(note.text, note.prophecy) for note in notes}, pager


def _found(known: Campaign, words: str) -> list[Note]:
    """Those with every word in their text, or in the name of whom they are about."""
    notes = list(known.notes.values())[::-1]
    for word in _folded(words).split():
        named = {who for who, one in known.characters.items() if word in _folded(one.name)}
        notes = [note for note in notes if note.who in named or word in _folded(note.text)]
    return notes


def _folded(text: str) -> str:
    return text.casefold().replace("’", "'")


def _card(look: Look[Campaign], note: Note) -> NoteCard:
    return NoteCard(
        id=note.id,
        about=look.known.name(note.who) if note.who else "",
        shown=note.shown,
        told=ToldNote(note.text, note.prophecy),
        edit_url=look.url(**{**look.args, "edit": note.id, "version": note.version}),
        erase=look.moves.filled("erase_note", note=note.id),
        reveal=look.moves.filled("reveal_note", note=note.id),
    )
