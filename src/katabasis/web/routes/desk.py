"""The writer's desk. The page sends its text with each question, so no answer depends on what is saved."""

from asyncio import to_thread
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Request, Response, UploadFile
from pydantic import BaseModel, Field

from katabasis.content.packs import Pack, with_plain_lines
from katabasis.content.pictures import MANNERS, MOST_FIGURES, backdrops, figures
from katabasis.desk import edits, starts
from katabasis.desk.drafts import Draft, Edit
from katabasis.desk.outline import Outline, outline_of
from katabasis.desk.rehearsal import GAME, MEND_FIRST, Rehearsal, rehearsal_of, table_for
from katabasis.desk.sheet import LARGEST_DRAFT, TOO_LARGE, Sheet
from katabasis.desk.traffic import traffic_of, walk_for
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.lab.simulation import dealt, every_core
from katabasis.lab.trials import Trial
from katabasis.play import seating
from katabasis.play.reading import read_aside
from katabasis.store.saves import PackText, Recipe
from katabasis.web.desk.preview import preview_of
from katabasis.web.desk.reading import reading_of, tracked
from katabasis.web.desk.shelf import listed, shelf_of, title_of
from katabasis.web.rendering import page
from katabasis.web.site import address_of, browser_of, site_of

router = APIRouter(prefix="/desk", include_in_schema=False)

BOT_GAMES, BOT_SECONDS = 200, 6.0

Reply = dict[str, Any]
Word = Annotated[str, Field(max_length=200)]


class Saving(BaseModel):
    text: str
    version: Word = ""
    tab: Word = ""
    number: int = 0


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


@router.get("")
async def shelf_page(request: Request) -> Response:
    drafts, authors = shelf_of(request)
    every = await to_thread(drafts.of, authors)
    return page(
        "desk/shelf.html",
        drafts=[listed(one) for one in every if not one.deleted],
        deleted=[listed(one) for one in every if one.deleted],
        copies=await read_aside(starts.copies),
    )


@router.post("/start")
async def start(request: Request, story: Annotated[str, Form()] = "") -> Reply:
    copies = await read_aside(starts.copies)
    if story and story not in copies:
        raise Refusal("not_found", "We have no such story.")
    return await _new_draft(request, copies[story].text if story else starts.example())


@router.post("/open")
async def open_file(request: Request, pack: UploadFile) -> Reply:
    opened = Pack.from_bytes((pack.filename or "")[-200:], await pack.read())
    return await _new_draft(request, with_plain_lines(opened.text))


@router.post("/copy")
async def copy(request: Request, saving: Saving) -> Reply:
    return await _new_draft(request, saving.text)


async def _new_draft(request: Request, text: str) -> Reply:
    site_of(request).new_tables.spend(address_of(request))
    drafts, authors = shelf_of(request)
    draft = await to_thread(drafts.add, authors, _within_limit(text))
    return {"go": f"/desk/drafts/{draft.id}", "id": draft.id, "version": draft.version}


def _within_limit(text: str) -> str:
    if len(text) > LARGEST_DRAFT:
        raise Refusal("too_large", TOO_LARGE)
    return text


async def _draft(request: Request, name: str) -> Draft:
    drafts, authors = shelf_of(request)
    return await to_thread(drafts.open, authors, name)


@router.get("/drafts/{name}")
async def draft_page(request: Request, name: str) -> Response:
    names = {"backdrops": backdrops(), "figures": figures(), "manners": MANNERS, "most": MOST_FIGURES}
    return page("desk/page.html", draft=listed(await _draft(request, name)), **names)


@router.get("/drafts/{name}/text")
async def draft_text(request: Request, name: str) -> Reply:
    draft = await _draft(request, name)
    return {"text": draft.text, "version": draft.version, "title": title_of(draft.text)}


@router.post("/drafts/{name}")
async def save(request: Request, name: str, saving: Saving) -> Reply:
    drafts, authors = shelf_of(request)
    edit = Edit(_within_limit(saving.text), saving.version, saving.tab, saving.number)
    saved = await to_thread(drafts.save, authors, name, edit)
    return {"id": saved.id, "version": saved.version, "title": title_of(saved.text)}


@router.get("/drafts/{name}/earlier")
async def earlier_versions(request: Request, name: str) -> Response:
    drafts, authors = shelf_of(request)
    earlier = await to_thread(drafts.earlier, authors, name)
    return page(
        "desk/earlier.html", draft=listed(await _draft(request, name)), earlier=[*map(listed, earlier)]
    )


@router.post("/drafts/{name}/earlier/{version}")
async def open_earlier(request: Request, name: str, version: str) -> Reply:
    drafts, authors = shelf_of(request)
    for one in await to_thread(drafts.earlier, authors, name):
        if one.id == version:
            return await _new_draft(request, one.text)
    raise Refusal("not_found", "That version is no longer kept.")


@router.post("/drafts/{name}/deleted/{deleted}")
async def delete_or_restore(request: Request, name: str, deleted: bool) -> Reply:
    drafts, authors = shelf_of(request)
    await to_thread(drafts.set_deleted, authors, name, deleted)
    return {}


@router.post("/check")
async def check(request: Request, asked: Asking) -> Reply:
    return await read_aside(reading_of, asked.text, asked.story, site_of(request).hall.packs)


async def _story(asked: Asking) -> tuple[Sheet, Outline]:
    sheet = await read_aside(Sheet, asked.text)
    if story := await read_aside(outline_of, sheet, asked.story):
        return sheet, story
    raise Malformed("This pack has no [[adventure]] yet." if sheet.readable else MEND_FIRST)


async def _rehearsal(request: Request, asked: Asking) -> tuple[Outline, Rehearsal]:
    sheet, story = await _story(asked)
    return story, await read_aside(rehearsal_of, sheet, story, site_of(request).hall.packs)


@router.post("/picture")
async def pick_picture(asked: Asking) -> Reply:
    sheet, story = await _story(asked)
    return {"text": edits.with_picture(sheet, story, asked.scene, asked.picture)}


@router.post("/scene")
async def add_scene(asked: Asking) -> Reply:
    sheet, story = await _story(asked)
    text, name = await read_aside(edits.with_scene, sheet, story, asked.new, asked.kind, asked.scene)
    return {"text": text, "scene": name}


@router.post("/preview")
async def preview(request: Request, asked: Asking) -> Reply:
    _, rehearsal = await _rehearsal(request, asked)
    return await read_aside(preview_of, rehearsal, asked.rules, asked.scene, asked.flags)


@router.post("/bots")
async def let_bots_play(request: Request, asked: Asking) -> Reply:
    story, rehearsal = await _rehearsal(request, asked)
    trial = Trial(GAME, rehearsal.options(asked.rules), packs=tuple(rehearsal.packs))
    jobs = [(BOT_SECONDS, trial, hand) for hand in dealt(BOT_GAMES, every_core())]
    hands = await site_of(request).lab_workers.run_each(address_of(request), walk_for, jobs)
    return await read_aside(tracked, story, traffic_of(walk for hand in hands for walk in hand))


@router.post("/play")
async def play_from_scene(request: Request, asked: Asking) -> Reply:
    """The author in the first head's seat, and bots in the rest."""
    site, browser = site_of(request), browser_of(request)
    site.new_tables.spend(address_of(request))
    _, rehearsal = await _rehearsal(request, asked)
    options = rehearsal.options(asked.rules, asked.scene, asked.flags)
    recipe = Recipe(options=options, packs=[PackText(name="draft.toml", text=rehearsal.packs[-1].text)])
    live = await site.hall.create(GAME, recipe, [], browser)
    mine = next(seat for seat in live.seats if seat != live.table.game.referee)
    await seating.take(live, mine, _name(asked), browser, asker=browser, host=True)
    await seating.set_bot(live, [seat for seat in live.seats if seat != mine], True)
    return {"go": f"/t/{live.card.id}"}


@router.post("/table")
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
