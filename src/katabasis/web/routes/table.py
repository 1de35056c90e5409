"""A table's page and its socket."""

from functools import partial

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic_core import to_json
from starlette.responses import HTMLResponse

from katabasis.engine.game import SPECTATOR
from katabasis.engine.refusal import Refusal
from katabasis.play.late_packs import add_packs
from katabasis.play.seating import knows_all
from katabasis.play.views import log_of
from katabasis.web.brought import told_of
from katabasis.web.downloads import ChronicleFormat, book_of, chronicle_of, download
from katabasis.web.games import screen_for
from katabasis.web.regions import Canvas, draw_whole
from katabasis.web.rendering import page
from katabasis.web.routes.moves import answer_move
from katabasis.web.screen import Screen, screen_of
from katabasis.web.site import address_of, site_of
from katabasis.web.sockets import keep_current, turn_away
from katabasis.web.uploads import packs_in

LOG_PAGE = 200

router = APIRouter(prefix="/t/{table_id}", include_in_schema=False)


async def hosted_screen(request: Request, even_if_deleted: bool = False) -> Screen:
    screen = await screen_of(request, even_if_deleted)
    if not screen.host:
        raise Refusal("forbidden", "Only this table's host can do that.")
    return screen


@router.get("")
async def table_page(request: Request) -> Response:
    screen = await screen_of(request, even_if_deleted=True)
    if (card := screen.live.card).deleted:
        return page(
            "table/deleted.html", 404, restore_url=f"/t/{card.id}/deleted/false" if screen.host else ""
        )
    drawn = draw_whole(screen.regions(), "screen", "people")
    return page("table/page.html", card=card, tv=screen.tv, drawn=drawn)


@router.websocket("/live")
async def follow(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    try:
        screen = Screen(socket, await site_of(socket).hall.open(table_id))
        canvas = Canvas()

        def draw() -> list[str]:
            changed = canvas.redraw(screen.regions())
            return [f"draw {to_json(changed).decode()}"] if changed else []

        token = "" if screen.tv else screen.browser
        await keep_current(socket, screen.live, token, draw, partial(answer_move, screen))
    except Refusal as refusal:
        await turn_away(socket, refusal)


@router.get("/panels/{name}")
async def slow_panel(request: Request, name: str) -> Response:
    screen = await screen_of(request)
    table, (knower, seat, _) = screen.live.table, screen.showing()
    work = screen_for(table.game.name).panels.get(name)
    if work is None:
        raise Refusal("not_found", "There is no such panel.")
    view = await screen.site.table_workers.run(
        address_of(request), work, table.known(knower), seat, screen.args
    )
    return HTMLResponse(view.draw())


@router.get("/log")
async def log_page(request: Request, before: int | None = None) -> Response:
    screen = await screen_of(request)
    lines = log_of(screen.live.table, screen.showing().knower, before, LOG_PAGE)
    return page(
        "table/log.html",
        screen=screen,
        lines=lines,
        more=len(lines) == LOG_PAGE,
        behind_curtain=len(screen.held) > 1,
    )


@router.get("/chronicle")
async def download_chronicle(request: Request, format: ChronicleFormat = "markdown") -> Response:
    screen = await screen_of(request)
    if format == "pdf":
        return await book_of(request, screen.live, screen.showing().knower)
    story = await chronicle_of(screen.live, screen.showing().knower)
    return download(story.encode(), f"chronicle-{screen.live.card.code}.md", "text/markdown")


@router.get("/export")
async def export(request: Request) -> Response:
    screen = await hosted_screen(request)
    card = screen.live.card
    save = await screen.site.hall.export(screen.live, knows_all(screen.live, screen.browser))
    return download(save, f"{card.game}-{card.code}.katabasis.json", "application/json")


@router.post("/packs")
async def bring_packs(request: Request) -> dict[str, str]:
    screen = await screen_of(request)
    site, live = screen.site, screen.live
    site.new_tables.spend(address_of(request))
    packs = await packs_in(await request.form())
    seat = live.table.game.referee if screen.knows_all else None
    items = await add_packs(live, seat or SPECTATOR, await site.hall.recipe_of(live), packs)
    return {"say": " ".join(told_of(live.table.game, items)) if items else "This table already has that."}


@router.post("/deleted/{deleted}")
async def delete_or_restore(request: Request, deleted: bool) -> dict[str, str]:
    screen = await hosted_screen(request, even_if_deleted=True)
    await screen.site.hall.set_deleted(screen.live, deleted)
    return {"go": "/" if deleted else screen.url()}
