"""One character's page, for the GM."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign, Note
from katabasis.games.heroes.character import Character
from katabasis.web.controls import Control
from katabasis.web.games.heroes.fates.gaining import gaining_regions
from katabasis.web.games.heroes.fates.losses import ladder
from katabasis.web.games.heroes.fates.threads import Threads, has_fates, threads
from katabasis.web.games.heroes.item_lists import held_items
from katabasis.web.games.heroes.owed import owed
from katabasis.web.games.heroes.party.calendar import time_dock
from katabasis.web.games.heroes.skirmish.vitals import vitals_regions
from katabasis.web.games.heroes.soul_sheet import soul_sheet
from katabasis.web.games.heroes.standing import Standing, standing
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

LATEST_NOTES = 8


@dataclass(frozen=True)
class CharacterPage(View):
    template = "heroes/party/character.html"
    character: Character
    standing: Standing
    edit: Control | None
    record_url: str
    link_url: str
    threads: Threads | None


@dataclass(frozen=True)
class TheirNotes(View):
    template = "heroes/party/their_notes.html"
    latest: tuple[Note, ...]
    earlier: int
    all_url: str
    write_url: str


def character_page(look: Look[Campaign], one: Character) -> Regions:
    known, fated = look.known, has_fates(look.known)
    page = CharacterPage(
        character=one,
        standing=standing(known, one),
        edit=look.moves.filled("edit_character", who=one.id),
        record_url=look.url(tab="record", who=one.id),
        link_url=f"{look.base}/seats/{one.id}/link",
        threads=threads(look, one, "party") if fated else None,
    )
    return {
        "tab": page,
        "tab-dock": time_dock(look),
        "owed": owed(look, [one]),
        "ladder": ladder(look, one) if fated else None,
        "their-notes": _their_notes(look, one),
        **gaining_regions(look, [one]),
        **vitals_regions(look, one.id),
        **soul_sheet(look, one.id),
        **held_items(look, one.id),
    }


def _their_notes(look: Look[Campaign], one: Character) -> TheirNotes:
    notes = [note for note in look.known.notes.values() if note.who == one.id]
    return TheirNotes(
        latest=tuple(notes[-LATEST_NOTES:]),
        earlier=len(notes[:-LATEST_NOTES]),
        all_url=look.url(tab="notes", who=one.id, find=one.given_name),
        write_url=look.url(tab="notes", who=one.id),
    )
