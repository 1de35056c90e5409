"""The JSON API. It drives the same tables as the pages."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic_core import from_json, to_json

from katabasis.engine.game import SPECTATOR
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.games import all_games
from katabasis.play import seating
from katabasis.play.late_packs import add_packs
from katabasis.play.live import LiveTable
from katabasis.play.views import fields_of, log_of, view_of
from katabasis.store.roster import HOST, new_token
from katabasis.store.saves import PackText, Recipe, Save
from katabasis.web.downloads import ChronicleFormat, book_of, chronicle_of
from katabasis.web.routes import models
from katabasis.web.site import address_of, site_of
from katabasis.web.sockets import keep_current, turn_away

SECONDS_TO_SAY_HELLO = 10

ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": models.Error, "description": "Refused; nothing has changed."},
    503: {"model": models.Error, "description": "The disk or the database failed; nothing has changed."},
}
router = APIRouter(prefix="/api", responses=ERRORS)

_bearer = HTTPBearer(auto_error=False, description="A seat's token or the host's. With none, a spectator.")


async def _token(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    return given.credentials if given else ""


async def _live(request: Request, id: str) -> LiveTable:
    return await site_of(request).hall.open(id)


Token = Annotated[str, Depends(_token)]
Live = Annotated[LiveTable, Depends(_live)]


def seat_for(live: LiveTable, token: str) -> str:
    """The host's token opens no seat: it sees what a spectator sees."""
    opened = live.roster.opened_by(token)
    if token and not opened:
        raise Refusal("unknown_token", "This token opens no seat at this table.")
    return next((seat for seat in opened if seat != HOST), SPECTATOR)


def _check_host(live: LiveTable, token: str) -> None:
    if HOST not in live.roster.opened_by(token):
        raise Refusal("forbidden", "This needs the host's token.")


def _view(live: LiveTable, seat: str) -> dict[str, Any]:
    seats = [
        {
            "seat": one.id,
            "title": one.title,
            "name": live.roster.sitter(one.id).name,
            "bot": one.id not in live.humans,
        }
        | {"taken": live.roster.is_taken(one.id), "online": one.id in live.online}
        for one in live.table.game.seats(live.table.known(seat))
    ]
    return view_of(live.table, seat, live.humans) | {"id": live.card.id, "seat": seat or None, "seats": seats}


def _json(value: object) -> Response:
    return Response(to_json(value), media_type="application/json")


def _made(live: LiveTable, host_token: str) -> models.TableMade:
    card = live.card
    return models.TableMade(id=card.id, host_token=host_token, seats=live.seats, code=card.code)


def _named(packs: list[PackText | str]) -> list[PackText]:
    return [PackText(text=pack) if isinstance(pack, str) else pack for pack in packs]


@router.get("/games")
async def list_games(request: Request) -> list[models.GameInfo]:
    library = site_of(request).hall.library
    return [
        models.GameInfo(
            name=game.name,
            title=game.title,
            about=game.blurb,
            options=fields_of(game.options(library)),
            bots=game.has_bots,
        )
        for game in all_games()
    ]


@router.post("/tables", status_code=201)
async def create_table(request: Request, wanted: models.NewTable) -> models.TableMade:
    site, token = site_of(request), new_token()
    site.new_tables.spend(address_of(request))
    recipe = Recipe(options=wanted.options, packs=_named(wanted.packs))
    return _made(await site.hall.create(wanted.game, recipe, wanted.bots, token), token)


_A_SAVE = {
    "required": True,
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Save"}}},
}


@router.post("/tables/import", status_code=201, openapi_extra={"requestBody": _A_SAVE})
async def import_table(request: Request) -> models.TableMade:
    site, token = site_of(request), new_token()
    site.new_tables.spend(address_of(request))
    return _made(await site.hall.import_save(await request.body(), token), token)


@router.get("/tables/{id}", response_model=models.View)
async def read_view(live: Live, token: Token) -> Response:
    return _json(_view(live, seat_for(live, token)))


@router.get("/tables/{id}/log", response_model=models.LogPage)
async def read_log(
    live: Live,
    token: Token,
    before: Annotated[int | None, Query(ge=1)] = None,
    limit: Annotated[int, Query(ge=1, le=500)] = 100,
) -> Response:
    return _json({"log": [line.plain() for line in log_of(live.table, seat_for(live, token), before, limit)]})


@router.get(
    "/tables/{id}/chronicle", responses={200: {"content": {"text/markdown": {}, "application/pdf": {}}}}
)
async def read_chronicle(
    request: Request, live: Live, token: Token, format: ChronicleFormat = "markdown"
) -> Response:
    if format == "pdf":
        return await book_of(request, live, seat_for(live, token))
    return Response(await chronicle_of(live, seat_for(live, token)), media_type="text/markdown")


@router.post("/tables/{id}/moves", response_model=models.View)
async def make_move(live: Live, token: Token, posted: models.PostedMove) -> Response:
    if (seat := seat_for(live, token)) == SPECTATOR:
        raise Refusal("forbidden", "Moves need a seat's token.")
    await live.move(seat, str(posted.id), posted.move)
    return _json(_view(live, seat))


@router.post("/tables/{id}/packs", response_model=models.View)
async def bring_packs(request: Request, live: Live, token: Token, brought: models.LatePacks) -> Response:
    site, seat = site_of(request), seat_for(live, token)
    site.new_tables.spend(address_of(request))
    await add_packs(live, seat, await site.hall.recipe_of(live), _named(brought.packs))
    return _json(_view(live, seat))


@router.post("/tables/{id}/seats/{seat}")
async def take_seat(live: Live, token: Token, seat: str, sitting: models.Sitting) -> models.SeatToken:
    seat, seat_token = seating.check_seat(live.table, seat), new_token()
    host = HOST in live.roster.opened_by(token)
    await seating.take(live, seat, seating.read_name(sitting.name), seat_token, asker=token, host=host)
    return models.SeatToken(token=seat_token)


@router.delete("/tables/{id}/seats/{seat}", status_code=204)
async def free_seat(live: Live, token: Token, seat: str) -> None:
    await seating.free(live, _own_or_hosted(live, token, seat))


@router.put("/tables/{id}/seats/{seat}/bot", status_code=204)
async def hand_to_bot(live: Live, token: Token, seat: str, choice: models.BotChoice) -> None:
    await seating.set_bot(live, [_own_or_hosted(live, token, seat)], choice.bot)


def _own_or_hosted(live: LiveTable, token: str, seat: str) -> str:
    if (seat := seating.check_seat(live.table, seat)) not in live.roster.opened_by(token):
        _check_host(live, token)
    return seat


@router.get("/tables/{id}/export", response_model=Save)
async def export_table(request: Request, live: Live, token: Token) -> Response:
    _check_host(live, token)
    game, roster = live.table.game, live.roster
    # Only the host's token can take the GM's seat, so the host holds it unless it went to a friend by a link.
    gm = game.referee if game.referee_knows_all else None
    by_gm = gm is not None and roster.is_taken(gm) and not roster.sitter(gm).invited
    return Response(await site_of(request).hall.export(live, by_gm), media_type="application/json")


@router.delete("/tables/{id}", status_code=204)
async def delete_table(request: Request, live: Live, token: Token) -> None:
    _check_host(live, token)
    await site_of(request).hall.set_deleted(live, True)


@router.post("/tables/{id}/restore", status_code=204)
async def restore_table(request: Request, id: str, token: Token) -> None:
    hall = site_of(request).hall
    live = await hall.open(id, even_if_deleted=True)
    _check_host(live, token)
    await hall.set_deleted(live, False)


@router.websocket("/tables/{id}/live")
async def follow(socket: WebSocket, id: str) -> None:
    await socket.accept()
    try:
        token = await _hello(socket)
        live = await site_of(socket).hall.open(id)
        shown = None

        def draw() -> list[str]:
            nonlocal shown
            seat = seat_for(live, token)
            now = (live.table.revision(seat), live.humans)
            before, shown = shown, now
            return [] if now == before else [to_json(_view(live, seat)).decode()]

        await keep_current(socket, live, token, draw)
    except Refusal as refusal:
        await turn_away(socket, refusal)
    except WebSocketDisconnect:
        return


async def _hello(socket: WebSocket) -> str:
    try:
        hello = from_json(await asyncio.wait_for(socket.receive_text(), SECONDS_TO_SAY_HELLO))
    except (TimeoutError, ValueError, KeyError):
        hello = None
    if isinstance(hello, dict) and isinstance(token := hello.get("token") or "", str):
        return token
    raise Malformed('The first message must be {"token": "..."}, or {"token": null} to watch.')
