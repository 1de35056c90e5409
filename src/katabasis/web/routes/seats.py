"""Seats, from the pages: joining, rejoining, and what the host can do about someone absent."""

import re
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from starlette.responses import RedirectResponse

from katabasis.engine.dicetext import plain
from katabasis.engine.refusal import Refusal
from katabasis.play import seating
from katabasis.play.live import LiveTable
from katabasis.play.text import title_of
from katabasis.store.roster import HOST
from katabasis.web.guard import has_cookie
from katabasis.web.look import table_url
from katabasis.web.rendering import page, render
from katabasis.web.routes.table import hosted_screen
from katabasis.web.screen import Screen, screen_of
from katabasis.web.site import address_of

router = APIRouter(prefix="/t/{table_id}", include_in_schema=False)

Reply = dict[str, str]


@router.get("/rejoin/{token}")
async def rejoin(request: Request, token: str, again: bool = False) -> Response:
    """A link opens its seat in every later game that the seat has been carried to, and leads to the last."""
    screen = await screen_of(request)
    if not has_cookie(request):
        # A link's preview keeps no cookie, so it never comes back with one, and spends nothing.
        if again:
            return page(
                "error.html", message="Open this link in a browser that allows cookies to take the seat."
            )
        return RedirectResponse(f"{request.url.path}?again=1", 303)
    live: LiveTable | None = screen.live
    url = None
    while live:
        if seats := await seating.rejoin(live, token, screen.browser):
            shared = seats[0] != HOST and len(live.roster.opened_by(screen.browser).keys() - {HOST}) > 1
            url = table_url(live.card.id, False, None, {"pass": seats[0] if shared else None})
        live = await screen.site.hall.sequel_of(live)
    if not url:
        raise Refusal("unknown_token", "This link no longer opens a seat. Ask the host for a new one.")
    return RedirectResponse(url, 303)


@router.post("/sit")
async def sit(request: Request) -> Reply:
    screen, form = await screen_of(request), await request.form()
    live, browser = screen.live, screen.browser
    seat, game = seating.check_seat(live.table, str(form.get("seat", ""))), live.table.game
    if game.referee_knows_all and seat != game.referee and not screen.knows_all:
        raise Refusal("forbidden", "Only the GM can give out a character. Ask for its link.")
    name = seating.read_name(str(form.get("name", "")))
    await seating.take(live, seat, name, browser, asker=browser, host=screen.host)
    return {}


@router.post("/knock")
async def ask_for_seat(request: Request, seat: Annotated[str, Form()] = "") -> Reply:
    """With no seat, it takes the request back."""
    screen = await screen_of(request)
    live, knocks = screen.live, screen.site.knocks
    if not seat:
        knocks.forget(live.card.id, browser=screen.browser)
    elif live.roster.is_taken(seat := seating.check_seat(live.table, seat)):
        knocks.knock(live.card.id, seat, screen.browser, address_of(request))
    else:
        raise Refusal("illegal", "Nobody holds that seat.")
    live.push()
    return {}


@router.post("/seats/{seat}/let-in")
async def let_in(request: Request, seat: str, number: Annotated[str, Form()] = "") -> Reply:
    screen = await _own_or_hosted(request, seat)
    live, knocks, digits = screen.live, screen.site.knocks, re.sub(r"\D", "", plain(number))
    knock = next(
        (one for one in knocks.at(live.card.id) if (one.seat, str(one.number)) == (seat, digits)), None
    )
    if knock is None:
        raise Refusal(
            "illegal", "Nobody who is asking for that seat has that number. Ask them to read it again."
        )
    await seating.let_in(live, seat, knock.browser, screen.browser)
    return await turn_away(request, seat)


@router.post("/seats/{seat}/turn-away")
async def turn_away(request: Request, seat: str) -> Reply:
    screen = await _own_or_hosted(request, seat)
    screen.site.knocks.forget(screen.live.card.id, seat=seat)
    screen.live.push()
    return {}


@router.post("/heard/{count}")
async def mark_heard(request: Request, count: int) -> Reply:
    screen = await screen_of(request)
    await seating.mark_heard(screen.live, screen.browser, count)
    return {}


@router.post("/seats/{seat}/name")
async def rename(request: Request, seat: str) -> Reply:
    screen, form = await _own_or_hosted(request, seat), await request.form()
    await seating.rename(screen.live, seat, seating.read_name(str(form.get("name", ""))))
    return {}


@router.post("/fill")
async def fill_with_bots(request: Request) -> Reply:
    live = (await hosted_screen(request)).live
    empty = [seat for seat in live.seats if not live.roster.is_taken(seat)]
    await seating.set_bot(live, empty, True)
    return {}


@router.post("/seats/{seat}/link")
async def new_link(request: Request, seat: str) -> Reply:
    screen = await (hosted_screen(request) if seat == HOST else _own_or_hosted(request, seat))
    live = screen.live
    token = await seating.issue_link(live, seat, screen.browser)
    html = render(
        "table/link.html",
        title="the host" if seat == HOST else title_of(live.table.game, live.table.truth, seat),
        link=f"{screen.site.origins_for_friends(request)[0]}/t/{live.card.id}/rejoin/{token}",
        for_host=seat == HOST,
        hosts_too=screen.host and seat in screen.held,
        needs_sharing=screen.site.needs_sharing(request),
    )
    return {"into": "notice", "html": html}


@router.post("/seats/{seat}/act")
async def act_for(request: Request, seat: str) -> Reply:
    screen = await hosted_screen(request)
    seat = seating.check_seat(screen.live.table, seat)
    await seating.act_for(screen.live, seat, screen.browser)
    return {"go": screen.url(**{"seat": None, "pass": seat})}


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
    if not (screen.host or seat in screen.held or seating.knows_all(screen.live, screen.browser)):
        raise Refusal("forbidden", "Only the seat's holder or the host can do that.")
    return screen
