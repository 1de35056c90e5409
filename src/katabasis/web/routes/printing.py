"""PDFs, and files for virtual tabletops."""

from collections.abc import Sequence

from fastapi import APIRouter, Request, Response

from katabasis.content.packs import Pack
from katabasis.engine.refusal import Refusal
from katabasis.export.catalogue import PAPERS, PRODUCTS, from_dungeon, paper_named, produce
from katabasis.export.dungeon import dungeon_at
from katabasis.export.foundry import fate_tables_of
from katabasis.export.glyphs import font_warning
from katabasis.games import game_named
from katabasis.play.reading import read_aside
from katabasis.store.saves import PackText, Recipe
from katabasis.web.brought import Brought, read_uploads, told_of
from katabasis.web.downloads import download
from katabasis.web.errors import status_of
from katabasis.web.rendering import page
from katabasis.web.screen import screen_of
from katabasis.web.site import address_of, site_of
from katabasis.web.uploads import packs_in

_MEDIA_TYPES = {
    "pdf": "application/pdf",
    "zip": "application/zip",
    "dd2vtt": "application/octet-stream",
    "toml": "application/toml",
}

router = APIRouter(include_in_schema=False)


@router.get("/print")
async def print_page() -> Response:
    return page("print.html", papers=PAPERS, faults="")


@router.post("/print/cards/check")
async def check_cards(request: Request) -> dict[str, str]:
    site, game = site_of(request), game_named(PRODUCTS["cards"].game)
    site.new_tables.spend(address_of(request))
    packs = await packs_in(await request.form())
    _, cards = await read_uploads(site, game, packs)
    lines = (*told_of(game, cards), *filter(None, [await read_aside(font_warning, cards)]))
    return {"into": "brought", "html": Brought(lines).draw() if packs else ""}


@router.get("/print/{name}")
async def print_ours(request: Request, name: str, paper: str = "a4") -> Response:
    return await _open_to_all(request, name, [], paper)


@router.post("/print/{name}")
async def print_with_packs(request: Request, name: str) -> Response:
    form = await request.form()
    try:
        return await _open_to_all(request, name, await packs_in(form), str(form.get("paper", "a4")))
    except Refusal as refusal:
        if "text/html" not in request.headers.get("accept", ""):
            raise
        return page("print.html", status_of(refusal), papers=PAPERS, faults=refusal.reason)


@router.get("/t/{table_id}/print/{name}")
async def print_for_table(
    request: Request, name: str, paper: str = "a4", dungeon: str = "", floor: str = ""
) -> Response:
    screen, product = await screen_of(request), PRODUCTS.get(name)
    if product is None or product.game != screen.live.table.game.name:
        raise Refusal("not_found", "This table has no such thing to print.")
    if product.secret and not screen.knows_all:
        raise Refusal("forbidden", "Only this table’s GM can download that.")
    if name == "fate-tables":
        return _saved(product.file, fate_tables_of(screen.live.table.truth))
    if product.make is None:
        job = name, await dungeon_at(screen.live, dungeon), paper_named(paper), floor
        return _saved(*await screen.site.lab_workers.run(address_of(request), from_dungeon, *job))
    return await _made(request, name, await screen.site.hall.recipe_of(screen.live), paper)


async def _open_to_all(request: Request, name: str, packs: Sequence[PackText], paper: str) -> Response:
    if name not in PRODUCTS:
        raise Refusal("not_found", "There is no such thing to print.")
    if PRODUCTS[name].secret:
        raise Refusal("forbidden", "Only a GM can download that, from More at their own table.")
    return await _made(request, name, site_of(request).hall.with_own_packs(Recipe(packs=list(packs))), paper)


async def _made(request: Request, name: str, recipe: Recipe, paper: str) -> Response:
    packs, paper = [Pack(pack.name, pack.text) for pack in recipe.packs], paper_named(paper)
    content = await site_of(request).lab_workers.run(address_of(request), produce, name, packs, paper)
    return _saved(PRODUCTS[name].file.format(paper=paper), content)


def _saved(file: str, content: bytes) -> Response:
    return download(content, file, _MEDIA_TYPES[file.rpartition(".")[2]])
