"""Seats, from the pages: joining, rejoining, and what the host can do about someone absent."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from starlette.responses import RedirectResponse

from katabasis.engine.refusal import Refusal
from katabasis.play import seating
from katabasis.play.text import title_of
from katabasis.store.roster import HOST
from katabasis.web.rendering import render
from katabasis.web.routes.table import hosted_screen
from katabasis.web.screen import Screen, screen_of

router = APIRouter(prefix="/t/{table_id}", include_in_schema=False)

Reply = dict[str, str]


@router.get("/rejoin/{token}")
async def rejoin(request: Request, token: str) -> Response:
    screen = await screen_of(request)
    seat, *_ = await seating.rejoin(screen.live, token, screen.browser)
    return RedirectResponse(screen.url(seat=None if seat == HOST else seat), 303)


@router.post("/sit")
async def sit(request: Request) -> Reply:
    screen, form = await screen_of(request), await request.form()
    seat = seating.check_seat(screen.live.table, str(form.get("seat", "")))
    await seating.take(screen.live, seat, str(form.get("name", "")), screen.browser, host=screen.host)
    return {}


@router.post("/fill")
async def fill_with_bots(request: Request) -> Reply:
    live = (await hosted_screen(request)).live
    empty = [seat for seat in live.seats if not seating.is_taken(live.roster, seat)]
    await seating.set_bot(live, empty, True)
    return {}


@router.post("/seats/{seat}/link")
async def new_link(request: Request, seat: str) -> Reply:
    screen = await (hosted_screen(request) if seat == HOST else _own_or_hosted(request, seat))
    live = screen.live
    token = await seating.issue_link(live, seat, seat == HOST or seat in screen.held or screen.knows_all)
    html = render(
        "table/link.html",
        title="the host" if seat == HOST else title_of(live.table.game, live.table.truth, seat),
        link=f"{screen.site.origins_for_friends(request)[0]}/t/{live.card.id}/rejoin/{token}",
        needs_sharing=screen.site.needs_sharing(request),
    )
    return {"into": "notice", "html": html}


@router.post("/seats/{seat}/act")
async def act_for(request: Request, seat: str) -> Reply:
    screen = await hosted_screen(request)
    seat = seating.check_seat(screen.live.table, seat)
    await seating.act_for(screen.live, seat, screen.browser)
    return {"go": screen.url(seat=seat)}


@router.post("/seats/{seat}/{action}")
async def change_seat(request: Request, seat: str, action: Literal["free", "bot", "back", "stop"]) -> Reply:
    screen = await _own_or_hosted(request, seat)
    match action:
        case "free":
            await seating.free(screen.live, seat)
        case "stop":
            await seating.stop_acting(screen.live, seat, screen.browser)
        case "bot" | "back":
            await seating.set_bot(screen.live, [seat], action == "bot")
    return {}


async def _own_or_hosted(request: Request, seat: str) -> Screen:
    screen = await screen_of(request)
    if seat not in screen.live.seats:
        raise Refusal("no_seat", "There is no such seat.")
    if not (screen.host or seat in screen.held):
        raise Refusal("forbidden", "Only the seat's holder or the host can do that.")
    return screen
