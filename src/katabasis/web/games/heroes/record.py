"""The record of one character, or of the party, where the GM puts a mistake right. Each line is a region."""

import re
from dataclasses import dataclass

from katabasis.engine.events import Entry
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.fates.events import LadderSet
from katabasis.games.heroes.records.listing import THE_PARTY, records_of
from katabasis.games.heroes.records.record import Record
from katabasis.web.controls import Control
from katabasis.web.games.heroes.owed import Link
from katabasis.web.games.heroes.paging import Pager, paged
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

RECORDS_A_PAGE = 8


@dataclass(frozen=True)
class RecordPage(View):
    template = "heroes/record/page.html"
    name: str
    back_url: str
    lines: tuple[str, ...]
    pager: Pager | None
    characters: tuple[Link, ...]


@dataclass(frozen=True)
class RecordLine(View):
    template = "heroes/record/line.html"
    place: str
    kind: str
    words: str
    maybe_told: bool
    correct: Control | None
    strike: Control | None
    struck: tuple[str, ...]
    unwound: tuple[str, ...]


def record_page(look: Look[Campaign]) -> Regions:
    known = look.known
    who = asked if (asked := look.args.get("who", "")) in known.characters else THE_PARTY
    records, pager = paged(look, list(records_of(known, who).items()), RECORDS_A_PAGE, "records")
    # A record's id may hold a spell's name, which could not name a region or a dialog.
    places = {key: re.sub(r"[^a-z0-9.-]", lambda odd: f"_{ord(odd[0]):x}", key) for key, _ in records}
    lines = {f"record-{places[key]}": _line(look, key, places[key], record) for key, record in records}
    characters = () if who else known.characters.values()
    page = RecordPage(
        name=known.name(who) if who else "The party",
        back_url=look.url(who=who or None),
        lines=tuple(lines),
        pager=pager,
        characters=tuple(Link(one.name, look.url(tab="record", who=one.id)) for one in characters),
    )
    return {"tab": page, **lines}


def _line(look: Look[Campaign], key: str, place: str, record: Record) -> RecordLine:
    correct = None
    if (fix := record.correction) and (move := look.moves.filled("correct_record", record=key, to=fix.value)):
        correct = move._replace(offer=move.offer._replace(blanks=(fix.blank, *move.blanks)))
    return RecordLine(
        place=place,
        kind=record.kind,
        words=record.words,
        maybe_told=record.maybe_told,
        correct=correct,
        strike=look.moves.filled("strike_record", record=key),
        struck=_in_words(look, record.striking),
        unwound=_in_words(look, record.unwinding),
    )


def _in_words(look: Look[Campaign], entries: tuple[Entry, ...]) -> tuple[str, ...]:
    lines = (
        f"Next to lose, once more: {event.ladder[0]}."
        if isinstance(event, LadderSet)
        else look.game.describe(look.known, event)
        for event, _ in entries
    )
    return tuple(filter(None, lines))
