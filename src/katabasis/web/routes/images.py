"""Users' images: the referee's uploads, and what each seat may see of them."""

from collections.abc import Collection
from typing import Any

from fastapi import APIRouter, Request, Response

from katabasis.engine.game import SPECTATOR
from katabasis.play.images import add_image
from katabasis.play.live import LiveTable
from katabasis.web.images import image_url
from katabasis.web.routes import models
from katabasis.web.routes.api import ERRORS, Live, Token, seat_for
from katabasis.web.screen import screen_of
from katabasis.web.site import address_of, site_of

router = APIRouter(responses=ERRORS)

_FILE: dict[str, Any] = {"content": {"image/*": {"schema": {"type": "string", "format": "binary"}}}}


@router.post("/api/tables/{id}/images", status_code=201, openapi_extra={"requestBody": _FILE})
async def upload_image(request: Request, live: Live, token: Token) -> models.ImageMade:
    made = await _added(request, live, seat_for(live, token))
    return made.model_copy(update={"url": f"/api/tables/{live.card.id}/images/{made.id}"})


@router.get("/api/tables/{id}/images/{name}", response_class=Response, responses={200: _FILE})
async def read_image(request: Request, live: Live, token: Token, name: str) -> Response:
    return await _served(request, live, [seat_for(live, token)], name)


@router.post("/t/{table_id}/images", status_code=201, include_in_schema=False)
async def upload_from_page(request: Request) -> models.ImageMade:
    screen = await screen_of(request)
    seat = screen.live.table.game.referee if screen.knows_all else None
    return await _added(request, screen.live, seat or SPECTATOR)


@router.get("/t/{table_id}/images/{name}", include_in_schema=False)
async def read_from_page(request: Request, name: str) -> Response:
    screen = await screen_of(request)
    return await _served(request, screen.live, [SPECTATOR, *screen.held], name)


async def _added(request: Request, live: LiveTable, seat: str) -> models.ImageMade:
    site_of(request).new_tables.spend(address_of(request))
    image = await add_image(live, seat, await request.body())
    url = image_url(live.card.id, image.id)
    return models.ImageMade(
        id=image.id, url=url, width=image.width, height=image.height, bytes=len(image.data)
    )


async def _served(request: Request, live: LiveTable, seats: Collection[str], name: str) -> Response:
    """A browser asks again before each use of its copy, so that an undo takes a picture back."""
    shown = await site_of(request).hall.darkroom.shown(live, seats, name)
    headers = {"ETag": f'"{shown.tag}"', "Cache-Control": "private, no-cache"}
    if headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(shown.data, 200, headers, shown.media_type)
