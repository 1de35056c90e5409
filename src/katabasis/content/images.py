"""Reading an image that someone brings. What is kept is an upright PNG or JPEG of bounded size."""

import re
from base64 import b64decode, b64encode
from hashlib import sha256
from io import BytesIO
from math import ceil, sqrt
from threading import Lock

from PIL import Image as Pillow
from PIL import ImageOps, UnidentifiedImageError

from katabasis.engine.images import LARGEST_IMAGE, Image
from katabasis.engine.refusal import Malformed, Refusal

MOST_PIXELS = 80_000_000
KEPT_PIXELS = 10_000_000
KEPT_SIDE = 4096
# How far one pixel's colour can spread, in a lossy file's blocks and in scaling.
LOSSY_REACH, SCALING_REACH = 18, 3
REACH = re.compile(rb"reach ([0-9]{1,2})")
"""The comment in a JPEG that we wrote: how far colours had spread before its own blocks were laid."""

_HARMLESS = {"dpi", "aspect", "gamma", "srgb", "chromaticity", "transparency", "interlace"}
_HARMLESS |= {"jfif", "jfif_version", "jfif_unit", "jfif_density", "progressive", "progression"}
_KINDS = "PNG, JPEG or WebP"
_TOO_MANY_PIXELS = f"An image may have at most {MOST_PIXELS // 10**6} megapixels. Save a smaller copy."
# A photograph takes hundreds of megabytes while it is open.
_ONE_AT_A_TIME = Lock()


def read_image(data: bytes) -> Image:
    """Slow. Reading what it gives changes nothing more, so an image keeps its id through packs and saves."""
    _check_size(data)
    try:
        with Pillow.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as picture:
            if picture.width * picture.height > MOST_PIXELS:
                raise Refusal("too_large", _TOO_MANY_PIXELS)
            with _ONE_AT_A_TIME:
                picture.load()
                kept = data if _is_fit(picture) else _rewritten(picture, _is_lossless(picture, data))
    except (Pillow.DecompressionBombError, Pillow.DecompressionBombWarning):
        raise Refusal("too_large", _TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise Malformed(_what_it_is(data), "bad_image") from None
    except (OSError, SyntaxError, ValueError):
        raise Malformed("This image is damaged or cut short. Save it again.", "bad_image") from None
    _check_size(kept)
    with Pillow.open(BytesIO(kept)) as picture:
        return Image(sha256(kept).hexdigest()[:32], kept, _media_type(kept), *picture.size)


def data_url(data: bytes) -> str:
    return f"data:{_media_type(data)};base64,{b64encode(data).decode()}"


def read_base64(written: str) -> Image:
    try:
        data = b64decode(written)
    except ValueError:
        raise Malformed("This image's base64 is damaged or cut short.", "bad_image") from None
    return read_image(data)


def in_colour(picture: Pillow.Image) -> Pillow.Image:
    """As RGB, on white wherever it is transparent."""
    if picture.mode.startswith("I"):
        picture = picture.point(lambda level: level / 257).convert("L")
    if not picture.has_transparency_data:
        return picture if picture.mode == "RGB" else picture.convert("RGB")
    picture, paper = picture.convert("RGBA"), Pillow.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    return paper


def _check_size(data: bytes) -> None:
    if len(data) > LARGEST_IMAGE:
        raise Refusal("too_large", f"An image may be at most {LARGEST_IMAGE // 10**6} MB.")


def _media_type(data: bytes) -> str:
    return "image/png" if data.startswith(b"\x89PNG") else "image/jpeg"


def _what_it_is(data: bytes) -> str:
    if not data:
        return "This file is empty."
    if data[4:8] == b"ftyp":
        return "This is a HEIC or AVIF photograph, or a video. Save it as a JPEG, or send a screenshot of it."
    if data.startswith(b"%PDF"):
        return f"This is a PDF. Save the page as a {_KINDS} image, or send a screenshot of it."
    return f"This is not a {_KINDS} image, or it is damaged."


def _scale_for(picture: Pillow.Image) -> float:
    return min(1, KEPT_SIDE / max(picture.size), sqrt(KEPT_PIXELS / (picture.width * picture.height)))


def _is_fit(picture: Pillow.Image) -> bool:
    ours = (
        {"comment"}
        if picture.format == "JPEG" and REACH.fullmatch(picture.info.get("comment", b""))
        else set()
    )
    segments = {name for name, _ in getattr(picture, "applist", ())} - {"APP0", *("COM" for _ in ours)}
    notes = picture.info.keys() - _HARMLESS - ours or segments or bool(getattr(picture, "private_chunks", ()))
    plain = picture.format in ("PNG", "JPEG") and picture.mode in ("1", "L", "LA", "P", "RGB", "RGBA")
    return plain and not notes and _scale_for(picture) == 1


def _is_lossless(picture: Pillow.Image, data: bytes) -> bool:
    return picture.format == "PNG" or (picture.format == "WEBP" and b"VP8L" in data[:4096])


def _rewritten(picture: Pillow.Image, lossless: bool) -> bytes:
    scale, out = _scale_for(picture), BytesIO()
    ImageOps.exif_transpose(picture, in_place=True)
    width, height = (max(1, int(side * scale + 1e-6)) for side in picture.size)
    picture = in_colour(picture).resize((width, height), Pillow.Resampling.BICUBIC)
    picture.info = {}
    if lossless and scale == 1:
        picture.save(out, "PNG", compress_level=4)
    else:
        reach = (0 if lossless else ceil(LOSSY_REACH * scale)) + (SCALING_REACH if scale < 1 else 0)
        picture.save(out, "JPEG", quality=85, subsampling="4:4:4", comment=f"reach {reach}")
    return out.getvalue()
