"""A party from a spreadsheet: what was understood is shown, and one move then adds them all."""

from dataclasses import dataclass

from fastapi import APIRouter, Request
from starlette.datastructures import FormData, UploadFile

from katabasis.engine.filetext import text_of
from katabasis.engine.moves import Offer
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.game import Heroes
from katabasis.games.heroes.muster import AddParty, check_room_for
from katabasis.games.heroes.spreadsheet import Recruit, as_cells, read_sheet
from katabasis.play.reading import read_aside
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import View
from katabasis.web.screen import screen_of

MOST_FAULTS = 8

router = APIRouter(include_in_schema=False)


@dataclass(frozen=True)
class PasteParty(View):
    template = "heroes/importing/party.html"
    action: str
    luck_word: str


@dataclass(frozen=True)
class Understood(View):
    template = "heroes/importing/understood.html"
    recruits: tuple[Recruit, ...]
    luck_word: str
    read_from: tuple[str, ...]
    unused: tuple[str, ...]
    already: tuple[str, ...]
    faults: tuple[str, ...]
    more_faults: int
    scores: bool
    """A modifier is so high that it may be a score."""
    add: Control | None


def paste_party(look: Look[Campaign]) -> PasteParty | None:
    return PasteParty(f"{look.base}/party", look.known.host.luck) if look.moves.one("add_party") else None


@router.post("/t/{table_id}/party")
async def read_party(request: Request) -> dict[str, str]:
    """Changes nothing."""
    screen = await screen_of(request)
    if not (screen.knows_all and isinstance(screen.live.table.game, Heroes)):
        raise Refusal("forbidden", "Only a campaign’s GM can add a party.")
    known: Campaign = screen.live.table.truth
    sheet = await read_aside(read_sheet, await _cells_in(await request.form()), known.host.luck)
    here = {one.given_name.casefold() for one in known.characters.values() if one.active}
    new = tuple(one for one in sheet.recruits if one.name.casefold() not in here)
    check_room_for(known, new)
    understood = Understood(
        recruits=new,
        luck_word=known.host.luck,
        read_from=tuple(sheet.columns.values()),
        unused=sheet.unused,
        already=tuple(one.name for one in sheet.recruits if one not in new),
        faults=sheet.faults[:MOST_FAULTS],
        more_faults=len(sheet.faults[MOST_FAULTS:]),
        scores=any(one.luck > 5 for one in new),
        add=Control(Offer(AddParty(as_cells(new)))) if new else None,
    )
    return {"into": "understood", "html": understood.draw()}


async def _cells_in(form: FormData) -> str:
    file, pasted = form.get("file"), str(form.get("cells", ""))
    if form.get("read") == "cells" or not (isinstance(file, UploadFile) and file.filename):
        if not pasted.strip():
            raise Malformed("Paste the party’s cells, or choose a CSV file.")
        return pasted
    if file.filename.lower().endswith((".xlsx", ".xls", ".ods", ".numbers")):
        raise Malformed(
            f"{file.filename[-80:]} is a workbook. Copy its cells and paste them, or save it as CSV."
        )
    try:
        return text_of(await file.read())
    except Malformed as fault:
        raise Malformed(f"{file.filename[-80:]} {fault.reason}. Or copy its cells and paste them.") from None
