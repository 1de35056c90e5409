"""The routes that start, save and list drafts."""

from asyncio import to_thread
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response, UploadFile
from pydantic import BaseModel, Field

from katabasis.content.packs import Pack, with_plain_lines
from katabasis.content.pictures import MANNERS, MOST_FIGURES, backdrops, figures
from katabasis.desk import starts
from katabasis.desk.drafts import Draft, Edit
from katabasis.desk.sheet import LARGEST_DRAFT, TOO_LARGE
from katabasis.engine.refusal import Refusal
from katabasis.play.reading import read_aside
from katabasis.web.desk.shelf import listed, shelf_of, title_of
from katabasis.web.rendering import page
from katabasis.web.site import address_of, site_of

router = APIRouter()

Reply = dict[str, str]
Mark = Annotated[str, Field(max_length=200)]


class Saving(BaseModel):
    text: str
    version: Mark = ""
    tab: Mark = ""
    number: int = 0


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
    names: dict[str, Any] = {
        "backdrops": backdrops(),
        "figures": figures(),
        "manners": MANNERS,
        "most": MOST_FIGURES,
    }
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
