"""Cutting an image down to what a seat may see. No other pixel has any effect on the result."""

from io import BytesIO
from math import ceil, floor, sqrt

from PIL import Image as Pillow
from PIL import ImageChops, ImageDraw, ImageFilter

from katabasis.content.images import REACH, in_colour
from katabasis.engine.images import Cut, Rect

MEDIA_TYPE = "image/webp"
SENT_PIXELS = 4_000_000

Edges = tuple[int, int, int, int]


def cut_out(data: bytes, cut: Cut) -> bytes:
    with Pillow.open(BytesIO(data)) as stored:
        picture = _whole(stored) if cut == Cut(cut.image) else _masked(stored, cut)
        scale, out = min(1, sqrt(SENT_PIXELS / (picture.width * picture.height))), BytesIO()
        picture = picture.resize((ceil(picture.width * scale), ceil(picture.height * scale)))
    picture.info = {}
    picture.save(out, "WEBP", quality=82, method=2)
    return out.getvalue()


def _whole(stored: Pillow.Image) -> Pillow.Image:
    return stored.convert("RGBA" if stored.has_transparency_data else "RGB")


def _masked(stored: Pillow.Image, cut: Cut) -> Pillow.Image:
    grid = _Grid(stored.width / cut.width, stored.height / cut.height)
    known = _known(stored.size, cut, grid)
    unhidden = known.copy()
    for patch in cut.patches:
        unhidden.paste(0, grid.around(patch.hidden))
    sound = _unmixed(unhidden, stored)
    # From here on, nothing is left of the rest.
    picture = Pillow.new("RGBA", stored.size)
    picture.paste(in_colour(stored), mask=sound)
    for patch in cut.patches:
        _paint_over(
            picture, grid.around(patch.hidden), [grid.step(*step) for step in patch.steps], _reach(stored)
        )
    frame = grid.around(cut.frame)
    picture, known = picture.crop(frame), known.crop(frame)
    picture = _filled(picture) if picture.getchannel("A") != known else picture
    shown = Pillow.new("RGBA", picture.size)
    shown.paste(picture, mask=known)
    return shown


class _Grid:
    """From a cut's units to pixels."""

    def __init__(self, across: float, down: float) -> None:
        self.across, self.down = across, down

    def edges(self, rect: Rect) -> tuple[float, ...]:
        x, y, width, height = rect
        edges = x * self.across, y * self.down, (x + width) * self.across, (y + height) * self.down
        return tuple(round(edge, 6) for edge in edges)

    def around(self, rect: Rect) -> Edges:
        left, top, right, bottom = self.edges(rect)
        return floor(left), floor(top), ceil(right), ceil(bottom)

    def step(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self.across), round(y * self.down)


def _known(size: tuple[int, int], cut: Cut, grid: _Grid) -> Pillow.Image:
    """The pixels that lie wholly within the shapes. Rects that touch leave no seam."""
    squares = Pillow.new("1", (cut.width, cut.height))
    for x, y, width, height in cut.rects:
        squares.paste(1, (ceil(x), ceil(y), floor(x + width), floor(y + height)))
    mask = Pillow.new("L", size, 255)
    for y in range(cut.height):
        for x in range(cut.width):
            if not squares.getpixel((x, y)):
                mask.paste(0, grid.around((x, y, 1, 1)))
    draw = ImageDraw.Draw(mask)
    for ellipse in cut.ellipses:
        left, top, right, bottom = grid.edges(ellipse)
        if min(right - left, bottom - top) > 5:
            draw.ellipse((ceil(left) + 1, ceil(top) + 1, floor(right) - 2, floor(bottom) - 2), 255)
    return mask


def _spread(stored: Pillow.Image) -> tuple[int, int, int]:
    """How far colours spread before a JPEG's blocks were laid, the side of one, and how far on decoding."""
    if stored.format != "JPEG":
        return 0, 1, 0
    ours = REACH.fullmatch(stored.info.get("comment", b""))
    sampling = max(max(across, down) for _, across, down, _ in getattr(stored, "layer", ()))
    return int(ours[1]) if ours else 0, 8 * sampling, 2 * (sampling > 1)


def _reach(stored: Pillow.Image) -> int:
    return sum(_spread(stored)) - 1


def _unmixed(mask: Pillow.Image, stored: Pillow.Image) -> Pillow.Image:
    """Those of these pixels that took no colour from any other."""
    before, block, after = _spread(stored)
    if block == 1:
        return mask
    outside = _grown(ImageChops.invert(mask), before)
    blocks = outside.convert("F").reduce(block).point(lambda level: level * 1e6).convert("L")
    outside = blocks.resize((blocks.width * block, blocks.height * block), Pillow.Resampling.NEAREST)
    return ImageChops.invert(_grown(outside.crop((0, 0, *mask.size)), after))


def _grown(mask: Pillow.Image, pixels: int) -> Pillow.Image:
    for blur in ((pixels, 0), (0, pixels)) if pixels else ():
        mask = mask.filter(ImageFilter.BoxBlur(blur)).point(lambda level: 255 * (level > 0))
    return mask


def _paint_over(picture: Pillow.Image, hole: Edges, steps: list[tuple[int, int]], reach: int) -> None:
    """Fills what is missing in and near the hole, from the first step that has something there."""
    left, top, right, bottom = hole[0] - reach, hole[1] - reach, hole[2] + reach, hole[3] + reach
    mended = picture.crop((left, top, right, bottom))
    for x, y in steps:
        x, y = (by + 2 * reach * (by > 0) - 2 * reach * (by < 0) for by in (x, y))
        mended = Pillow.alpha_composite(picture.crop((left + x, top + y, right + x, bottom + y)), mended)
    picture.paste(mended, (left, top))


def _filled(picture: Pillow.Image, halvings: int = 6) -> Pillow.Image:
    """Spreads the colours that it has into the gaps near them."""
    if not halvings:
        return picture
    smaller = picture.reduce(2)
    smaller.putalpha(smaller.getchannel("A").point(lambda level: 255 * (level > 0)))
    behind = _filled(smaller, halvings - 1).resize(picture.size, Pillow.Resampling.BILINEAR)
    return Pillow.alpha_composite(behind, picture)
