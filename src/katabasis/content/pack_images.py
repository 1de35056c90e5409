"""A pack's images: data URLs, which are lifted out of its text and leave their ids behind."""

import re

from katabasis.content.faults import Fault, FaultyPack
from katabasis.content.images import read_base64
from katabasis.engine.images import MOST_IMAGES, Image
from katabasis.engine.library import LARGEST_PACK
from katabasis.engine.refusal import Refusal

LARGEST_WITH_IMAGES = 40_000_000

_IMAGE = re.compile(
    r"""(?i:(image["']?[ \t]*=[ \t]*))("{3}\s*|'{3}\s*|"|')data:[\w/+.-]{0,40};base64,([A-Za-z0-9+/=\s]*)"""
)


def check_size(name: str, text: str) -> None:
    if len(text) > LARGEST_WITH_IMAGES:
        raise Refusal(
            "too_large", f"{name}: a pack may be at most {LARGEST_WITH_IMAGES // 10**6} MB with images."
        )
    spans = [found.span(3) for found in _IMAGE.finditer(text)] if len(text) > LARGEST_PACK else []
    if len(text) - sum(end - start for start, end in spans) > LARGEST_PACK:
        raise Refusal(
            "too_large", f"{name}: a pack may be at most {LARGEST_PACK // 1000} kB, besides its images."
        )


def lift_images(name: str, text: str) -> tuple[str, dict[str, Image]]:
    """Slow if it has any."""
    images: dict[str, Image] = {}
    lifted = 0

    def lift(found: re.Match[str]) -> str:
        nonlocal lifted
        try:
            if (lifted := lifted + 1) > MOST_IMAGES:
                raise Refusal("too_large", f"A pack may have at most {MOST_IMAGES} images.")
            image = read_base64(found[3])
        except Refusal as refusal:
            line = text.count("\n", 0, found.start()) + 1
            raise FaultyPack([Fault(name, f"line {line}", "image", refusal.reason)]) from None
        images[image.id] = image
        return found[1] + found[2] + image.id

    check_size(name, text)
    return _IMAGE.sub(lift, text), images
