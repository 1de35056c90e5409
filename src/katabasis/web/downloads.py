"""Files that a browser saves."""

import asyncio
from datetime import date
from typing import Literal

from starlette.requests import Request
from starlette.responses import Response

from katabasis.export.book import manuscript
from katabasis.export.chronicle import chronicle
from katabasis.export.typeset import typeset
from katabasis.play.live import LiveTable
from katabasis.web.places import Place, places_at
from katabasis.web.site import address_of, site_of

ChronicleFormat = Literal["markdown", "pdf"]


def download(content: bytes, name: str, media_type: str) -> Response:
    """`name` is ours, never a user's."""
    return Response(content, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, media_type)


async def chronicle_of(live: LiveTable, seat: str) -> str:
    game, known = live.table.game, live.table.known(seat)
    events = [event for _, event in live.table.history(seat)][::-1]
    cast = [(one.title, live.roster.sitter(one.id).name) for one in game.seats(known)]
    return await asyncio.to_thread(chronicle, game, known, events, cast)


async def book_of(request: Request, live: LiveTable, seat: str) -> Response:
    game, known = live.table.game, live.table.known(seat)
    events = [event for _, event in live.table.history(seat)][::-1]
    cast = [(place.seat, _played_by(place)) for place in places_at(live, game.seats(known), {}).values()]
    begun = date.fromtimestamp(live.card.created)
    data = await asyncio.to_thread(manuscript, game, known, events, cast, seat, begun)
    book = await site_of(request).lab_workers.run(address_of(request), typeset, "book", data)
    return download(book, f"chronicle-{live.card.code}.pdf", "application/pdf")


def _played_by(place: Place) -> str:
    player = place.name or ("a bot" if place.bot else place.was)
    return f"Played by {player}" if player else ""
