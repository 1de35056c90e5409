"""Importing another program's dungeon into a running campaign."""

from dataclasses import dataclass
from itertools import count

from fastapi import APIRouter, Request
from starlette.datastructures import UploadFile

from katabasis.engine.events import LONGEST_NAME
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.engine.table import Turn
from katabasis.export.dungeon import Dungeon
from katabasis.export.importing import read_dungeon, summary
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.game import Heroes
from katabasis.games.heroes.tomb.shelf import dungeon_called, shelve
from katabasis.play.live import LiveTable
from katabasis.play.reading import read_aside
from katabasis.play.rulings import open_ruling
from katabasis.web.look import Look
from katabasis.web.regions import View
from katabasis.web.screen import screen_of
from katabasis.web.site import address_of

router = APIRouter(include_in_schema=False)


@dataclass(frozen=True)
class ImportDungeon(View):
    template = "heroes/importing/dungeon.html"
    action: str


@dataclass(frozen=True)
class Imported(View):
    template = "heroes/importing/imported.html"
    title: str
    found: str
    added: bool
    renamed: bool
    look_url: str
    edit_url: str


def import_dungeon(look: Look[Campaign]) -> ImportDungeon:
    return ImportDungeon(f"{look.base}/dungeons")


@router.post("/t/{table_id}/dungeons")
async def bring_dungeon(request: Request) -> dict[str, str]:
    screen = await screen_of(request)
    if not (screen.knows_all and isinstance(screen.live.table.game, Heroes)):
        raise Refusal("forbidden", "Only a campaign’s GM can import a dungeon.")
    screen.site.new_tables.spend(address_of(request))
    file = (await request.form()).get("file")
    if not (isinstance(file, UploadFile) and file.filename):
        raise Malformed("Choose a file to import.")
    dungeon = await read_aside(read_dungeon, file.filename[-200:], await file.read())
    tomb, added = await _add(screen.live, dungeon)
    told = Imported(
        title=tomb.title,
        found=await read_aside(summary, tomb),
        added=added,
        renamed=tomb.id != dungeon.key.id,
        look_url=screen.url(seat=GM, tab="tomb", dungeon=tomb.id) if tomb.rooms else "",
        edit_url=screen.url(seat=GM, tab="mapping", dungeon=tomb.id),
    )
    return {"into": "imported", "html": told.draw()}


async def _add(live: LiveTable, dungeon: Dungeon) -> tuple[Tomb, bool]:
    tomb, added = dungeon.key, False

    async def work_out() -> Turn | None:
        nonlocal tomb, added
        campaign = live.table.truth
        tomb = _beside_its_namesakes(campaign, tomb)
        if dungeon_called(campaign, tomb.id):
            return None
        ruling = open_ruling(live.table)
        shelve(ruling, [tomb])
        if dungeon.images:
            await live.store_images(dungeon.images.values())
        added = True
        return Turn(GM, tuple(ruling.entries))

    await live.take_turn(GM, work_out)
    return tomb, added


def _beside_its_namesakes(campaign: Campaign, tomb: Tomb) -> Tomb:
    """Numbered, if the campaign has a different dungeon by its title. Nothing is ever replaced."""
    title = tomb.title[: LONGEST_NAME - len(" (100)")]
    copies = (
        replace(tomb, id=f"{tomb.id[:55]}-{n}", title=f"{title} ({n})") if n > 1 else tomb for n in count(1)
    )
    return next(one for one in copies if not (held := dungeon_called(campaign, one.id)) or held.key == one)
