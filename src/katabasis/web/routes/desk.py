"""The writer's desk. The page sends its text with each question, so no answer depends on what is saved."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from katabasis.desk import edits
from katabasis.desk.rehearsal import GAME, rehearsal_of, story_in, table_for
from katabasis.desk.traffic import traffic_of, walk_for
from katabasis.lab.simulation import dealt, every_core
from katabasis.lab.trials import Trial
from katabasis.play import seating
from katabasis.play.reading import read_aside
from katabasis.store.saves import PackText, Recipe
from katabasis.web.desk import keeping
from katabasis.web.desk.preview import preview_of
from katabasis.web.desk.reading import reading_of, tracked
from katabasis.web.site import address_of, browser_of, site_of

router = APIRouter(include_in_schema=False)
router.include_router(keeping.router, prefix="/desk")

BOT_GAMES, BOT_SECONDS = 200, 10.0

Reply = dict[str, Any]
Word = Annotated[str, Field(max_length=200)]


class Asking(BaseModel):
    text: str
    story: Annotated[int, Field(ge=0)] = 0
    scene: Word = ""
    flags: Annotated[list[Word], Field(max_length=1000)] = []
    rules: Literal["classic", "rivals"] = "rivals"
    picture: Word = ""
    new: Word = ""
    """A new scene's id."""
    kind: Word = ""
    name: Word = ""
    """The author's, for her seat."""


@router.post("/desk/check")
async def check(request: Request, asked: Asking) -> Reply:
    site = site_of(request)
    return await site.desk_workers.run(
        address_of(request), reading_of, asked.text, asked.story, site.hall.packs
    )


@router.post("/desk/preview")
async def preview(request: Request, asked: Asking) -> Reply:
    site = site_of(request)
    story, start = (asked.text, asked.story, site.hall.packs), (asked.rules, asked.scene, asked.flags)
    return await site.desk_workers.run(address_of(request), preview_of, *story, *start)


@router.post("/desk/picture")
async def pick_picture(asked: Asking) -> Reply:
    sheet, story = await read_aside(story_in, asked.text, asked.story)
    return {"text": edits.with_picture(sheet, story, asked.scene, asked.picture)}


@router.post("/desk/scene")
async def add_scene(asked: Asking) -> Reply:
    sheet, story = await read_aside(story_in, asked.text, asked.story)
    text, name = await read_aside(edits.with_scene, sheet, story, asked.new, asked.kind, asked.scene)
    return {"text": text, "scene": name}


@router.post("/desk/bots")
async def let_bots_play(request: Request, asked: Asking) -> Reply:
    site, visitor = site_of(request), address_of(request)
    rehearsal = await read_aside(rehearsal_of, asked.text, asked.story, site.hall.packs)
    trial = Trial(GAME, rehearsal.options(asked.rules), packs=tuple(rehearsal.packs))
    jobs = [(BOT_SECONDS, trial, hand) for hand in dealt(BOT_GAMES, every_core())]
    hands = await site.lab_workers.run_each(visitor, walk_for, jobs)
    traffic = traffic_of(walk for hand in hands for walk in hand)
    return await site.desk_workers.run(visitor, tracked, asked.text, asked.story, traffic)


@router.post("/desk/play")
async def play_from_scene(request: Request, asked: Asking) -> Reply:
    """The author in the first head's seat, and bots in the rest."""
    site, browser = site_of(request), browser_of(request)
    site.new_tables.spend(address_of(request))
    rehearsal = await read_aside(rehearsal_of, asked.text, asked.story, site.hall.packs)
    options = rehearsal.options(asked.rules, asked.scene, asked.flags)
    recipe = Recipe(options=options, packs=[PackText(name="draft.toml", text=rehearsal.packs[-1].text)])
    live = await site.hall.create(GAME, recipe, [], browser)
    mine = next(seat for seat in live.seats if seat != live.table.game.referee)
    await seating.take(live, mine, _name(asked), browser, asker=browser, host=True)
    await seating.set_bot(live, [seat for seat in live.seats if seat != mine], True)
    return {"go": f"/t/{live.card.id}"}


@router.post("/desk/table")
async def set_a_table(request: Request, asked: Asking) -> Reply:
    """Its seats are free for friends. A bot is the Muse, and the author is a campaign's GM."""
    site, browser = site_of(request), browser_of(request)
    site.new_tables.spend(address_of(request))
    game, options = await read_aside(table_for, asked.text, asked.story, asked.rules, site.hall.packs)
    recipe = Recipe(options=options, packs=[PackText(name="draft.toml", text=asked.text)])
    bots = [game.referee] if game.referee and game.has_bots else []
    live = await site.hall.create(game.name, recipe, bots, browser)
    if game.referee and not bots:
        await seating.take(live, game.referee, _name(asked), browser, asker=browser, host=True)
    return {"go": f"/t/{live.card.id}"}


def _name(asked: Asking) -> str:
    return seating.read_name(asked.name) if asked.name.strip() else ""
