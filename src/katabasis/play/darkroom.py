"""What a seat is sent when it asks for an image. Cuts are made on one thread, and the latest are kept."""

import asyncio
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from typing import NamedTuple

from katabasis.content.cutting import MEDIA_TYPE, cut_out
from katabasis.engine.images import Cut
from katabasis.engine.refusal import Refusal
from katabasis.play.live import LiveTable

MOST_CUTS = 48

_CUTTER = ThreadPoolExecutor(1, "cutter")


class Shown(NamedTuple):
    data: bytes
    media_type: str
    tag: str
    """Made from `data` alone, so it tells nothing more."""


class Darkroom:
    def __init__(self) -> None:
        self._cuts: dict[tuple[str, Cut], asyncio.Task[Shown]] = {}

    async def shown(self, live: LiveTable, seats: Collection[str], name: str) -> Shown:
        table, game = live.table, live.table.game
        if cut := next(filter(None, (game.image_for(table.truth, seat, name) for seat in seats)), None):
            return await self._cut(live, cut)
        if game.referee in seats and (image := await live.image(name)):
            return await asyncio.to_thread(_shown, image.data, image.media_type)
        raise _nothing()

    async def _cut(self, live: LiveTable, cut: Cut) -> Shown:
        """Every phone at a table asks at once, and they all wait for the one cut."""
        key = (live.card.id, cut)
        task = self._cuts.pop(key) if key in self._cuts else asyncio.create_task(_made(live, cut))
        self._cuts[key] = task
        if len(self._cuts) > MOST_CUTS:
            del self._cuts[next(iter(self._cuts))]
        try:
            return await asyncio.shield(task)
        except Exception:
            self._cuts.pop(key, None)
            raise


async def _made(live: LiveTable, cut: Cut) -> Shown:
    if not (image := await live.image(cut.image)):
        raise _nothing()
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_CUTTER, lambda: _shown(cut_out(image.data, cut), MEDIA_TYPE))


def _shown(data: bytes, media_type: str) -> Shown:
    return Shown(data, media_type, sha256(data).hexdigest()[:32])


def _nothing() -> Refusal:
    return Refusal("not_found", "There is no such picture for this seat.")
