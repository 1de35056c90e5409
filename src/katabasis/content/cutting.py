"""Cutting an image down to what a seat may see. No other pixel has any effect on the result."""

from io import BytesIO
from itertools import pairwise
from math import ceil, floor, sqrt

from PIL import Image as Pillow
from PIL import ImageChops, ImageDraw, ImageFilter

from katabasis.content.images import KEPT_SIDE, REACH, in_colour
from katabasis.engine.images import Cut, Rect

MEDIA_TYPE = "image/webp"
SENT_PIXELS = 4_000_000
SHADE = 0.55

Edges = tuple[int, int, int, int]


def cut_out(data: bytes, cut: Cut) -> bytes:
    with Pillow.open(BytesIO(data)) as stored:
        picture = _whole(stored) if cut == Cut(cut.image) else _masked(stored, cut)
    picture.info, out = {}, BytesIO()
    picture.save(out, "WEBP", quality=85, method=1)
    return out.getvalue()


def _whole(stored: Pillow.Image) -> Pillow.Image:
    return stored.convert("RGBA" if stored.has_transparency_data else "RGB").resize(_fitted(*stored.size))


def _masked(stored: Pillow.Image, cut: Cut) -> Pillow.Image:
    grid = _Grid(stored.width / cut.width, stored.height / cut.height)
    frame = grid.around(cut.frame)
    size = frame[2] - frame[0], frame[3] - frame[1]
    shown = Pillow.new("RGBA", _fitted(*size))
    # A room may run off the picture's edge.
    part = (*frame[:2], min(frame[2], stored.width), min(frame[3], stored.height))
    if part[2] <= part[0] or part[3] <= part[1]:
        return shown
    known, walls = _known(stored.size, cut, grid), _walls(stored.size, cut, grid)
    bare = known.copy()
    for rect in cut.covered:
        bare.paste(0, grid.around(rect))
    sound = ImageChops.subtract(_unmixed(bare, stored), walls).crop(part)
    picture = Pillow.new("RGBA", sound.size)
    picture.paste(in_colour(stored.crop(part)), mask=sound)
    # From here on nothing is left of the rest, so pixels may be mixed.
    sent = ceil(picture.width * shown.width / size[0]), ceil(picture.height * shown.height / size[1])
    picture = _filled(_solid(picture.resize(sent, Pillow.Resampling.BILINEAR)))
    depth = cut.wall_depth * grid.across * shown.width / size[0]
    shade = walls.crop(part).resize(sent).filter(ImageFilter.BoxBlur(depth / 2))
    picture.paste((0, 0, 0, 255), mask=shade.point(lambda level: level * SHADE))
    shown.paste(picture, mask=known.crop(part).resize(sent, Pillow.Resampling.NEAREST))
    return shown


def _fitted(width: int, height: int) -> tuple[int, int]:
    scale = min(1, sqrt(SENT_PIXELS / (width * height)), KEPT_SIDE / max(width, height))
    return ceil(width * scale), ceil(height * scale)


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


def _walls(size: tuple[int, int], cut: Cut, grid: _Grid) -> Pillow.Image:
    mask, depth = Pillow.new("L", size), cut.wall_depth
    draw = ImageDraw.Draw(mask)
    for wall in cut.walls:
        for start, end in pairwise(wall):
            (left, right), (top, bottom) = (sorted(pair) for pair in zip(start, end, strict=True))
            if left == right or top == bottom:
                rect = left - depth, top - depth, right - left + 2 * depth, bottom - top + 2 * depth
                mask.paste(255, grid.around(rect))
        spots = [(x * grid.across, y * grid.down) for x, y in wall]
        if len(spots) > 2:
            draw.line(spots, 255, ceil(2 * depth * max(grid.across, grid.down)), joint="curve")
    return mask


def _spread(stored: Pillow.Image) -> tuple[int, int, int]:
    """How far colours spread before a JPEG's blocks were laid, the side of one, and how far on decoding."""
    if stored.format != "JPEG":
        return 0, 1, 0
    ours = REACH.fullmatch(stored.info.get("comment", b""))
    sampling = max(max(across, down) for _, across, down, _ in getattr(stored, "layer", ()))
    return int(ours[1]) if ours else 0, 8 * sampling, 2 * (sampling > 1)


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


def _solid(picture: Pillow.Image) -> Pillow.Image:
    picture.putalpha(picture.getchannel("A").point(lambda level: 255 * (level > 50)))
    return picture


def _filled(picture: Pillow.Image) -> Pillow.Image:
    """Spreads the colours that it has into the gaps near them."""
    if max(picture.size) == 1 or picture.getchannel("A").getextrema()[0]:
        return picture
    smaller = _solid(picture.reduce(2))
    behind = _filled(smaller).resize(picture.size, Pillow.Resampling.BILINEAR)
    return Pillow.alpha_composite(behind, picture)
