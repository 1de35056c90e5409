"""The images that a table holds, within its limits."""

from collections.abc import Collection, Mapping, Sequence

from katabasis.content.pack_images import lift_images
from katabasis.engine.images import LARGEST_GALLERY, MOST_IMAGES, Image
from katabasis.engine.refusal import Refusal
from katabasis.store.saves import PackText


def make_room(sizes: Mapping[str, int], new: Collection[Image], in_use: Collection[str] = ()) -> list[str]:
    """Those that must go. An image that nothing shows is kept for undo, until its room is needed."""
    arriving = {image.id: len(image.data) for image in new}
    held, gone = {**sizes, **arriving}, list[str]()
    spare = (one for one in sizes if one not in in_use and one not in arriving)
    while len(held) > MOST_IMAGES or sum(held.values()) > LARGEST_GALLERY:
        if (oldest := next(spare, None)) is None:
            raise Refusal(
                "too_large",
                f"A table holds at most {MOST_IMAGES} images, and {LARGEST_GALLERY // 10**6} MB of them. "
                "Use a smaller one, or remove one that is no longer needed.",
            )
        del held[oldest]
        gone.append(oldest)
    return gone


def unpacked(packs: Sequence[PackText]) -> tuple[list[PackText], dict[str, Image]]:
    """Slow. The packs as a table keeps them, and their images."""
    lifted = [(pack.name, *lift_images(pack.name, pack.text)) for pack in packs]
    images = {image.id: image for _, _, found in lifted for image in found.values()}
    return [PackText(name=name, text=text) for name, text, _ in lifted], images
