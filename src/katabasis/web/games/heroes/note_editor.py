"""One note, being edited. The address holds the version that was opened, which no live update can move on."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign, Note
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class NoteEditor(View):
    template = "heroes/notes/editor.html"
    key: str
    note: Note | None
    """None if it has been erased or revealed since, when `save` writes a new one."""
    changed: bool
    readers: str
    save: Control
    refile: Control | None
    back_url: str


def note_editor(look: Look[Campaign]) -> Regions:
    key, asked = look.args["edit"], look.args.get("version", "")
    note, version = look.known.notes.get(key), int(asked[:9]) if asked.isdecimal() else None
    save = look.moves.filled("edit_note", note=key, version=version) if note else look.moves.one("write_note")
    if not save:
        return {"tab": None}
    editor = NoteEditor(
        key=key,
        note=note,
        changed=note is not None and version not in (None, note.version),
        readers=look.known.name(note.who) if note and note.who else "everyone",
        save=save,
        refile=look.moves.filled("refile_note", note=key),
        back_url=look.url(**{**look.args, "edit": None, "version": None}),
    )
    return {"tab": editor}
