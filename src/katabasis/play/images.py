"""Adding an image to a running table."""

from katabasis.content.images import read_image
from katabasis.engine.images import Image
from katabasis.engine.refusal import Refusal
from katabasis.play.live import LiveTable
from katabasis.play.reading import read_aside


async def add_image(live: LiveTable, seat: str, data: bytes) -> Image:
    """No seat is told: it is nothing to the game until a move names it."""
    if seat != live.table.game.referee:
        raise Refusal("forbidden", "Only the GM or the Muse can add images.")
    image = await read_aside(read_image, data)
    await live.hang(image)
    return image
