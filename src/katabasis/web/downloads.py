"""Files that a browser saves."""

import asyncio

from starlette.responses import Response

from katabasis.export.chronicle import chronicle
from katabasis.play.live import LiveTable


def download(content: bytes, name: str, media_type: str) -> Response:
    """`name` is ours, never a user's."""
    return Response(content, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, media_type)


async def chronicle_of(live: LiveTable, seat: str) -> str:
    game, known = live.table.game, live.table.known(seat)
    events = [event for _, event in live.table.history(seat)][::-1]
    cast = [(one.title, live.roster.sitter(one.id).name) for one in game.seats(known)]
    return await asyncio.to_thread(chronicle, game, known, events, cast)
