import struct
import zlib

import pytest
from PIL import ExifTags, Image, PngImagePlugin

from katabasis.content.images import KEPT_PIXELS, KEPT_SIDE, read_image
from katabasis.engine.images import LARGEST_IMAGE
from katabasis.engine.refusal import Refusal
from tests.images.painting import noise, opened, plain, saved


def photograph(size):
    """Held upright, so its left half is its top."""
    picture, exif = Image.new("RGB", size, "blue"), Image.Exif()
    picture.paste("red", (0, 0, size[0] // 2, size[1]))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Whereabouts"
    return saved(picture, "JPEG", exif=exif, comment="Whereabouts", xmp=b"Whereabouts")


@pytest.mark.parametrize("size", [(400, 300), (4032, 3024)])
def test_a_photograph_is_kept_upright_within_bounds_and_without_its_metadata(size):
    image = read_image(photograph(size))
    assert image.width / image.height == pytest.approx(3 / 4, abs=0.001)
    assert image.width * image.height <= KEPT_PIXELS
    assert b"Whereabouts" not in image.data
    assert opened(image.data).getpixel((image.width - 9, 9)) == pytest.approx((255, 0, 0), abs=5)
    assert read_image(image.data) == image


@pytest.mark.parametrize(
    ("mode", "kind", "how"),
    [
        *((mode, "PNG", {}) for mode in ("1", "L", "LA", "P", "RGB", "RGBA", "I;16")),
        *((mode, "JPEG", {}) for mode in ("L", "RGB", "CMYK")),
        ("RGB", "JPEG", {"progressive": True}),
        ("RGBA", "WEBP", {}),
        ("RGB", "WEBP", {"lossless": True}),
        ("RGB", "MPO", {"save_all": True, "append_images": [Image.new("RGB", (8, 8))]}),
        ("RGB", "PNG", {"save_all": True, "append_images": [Image.new("RGB", (30, 20))]}),
    ],
)
def test_each_way_of_saving_keeps_its_greys_and_reads_the_same_again(mode, kind, how):
    grey = {"1": 255}.get(mode, 102)
    picture = Image.new("L", (30, 20), grey)
    picture = Image.new(mode, (30, 20), grey * 257) if mode == "I;16" else picture.convert(mode)
    image = read_image(saved(picture, kind, **how))
    assert opened(image.data).convert("L").getpixel((5, 5)) == pytest.approx(grey, abs=3)
    assert (image.width, image.height) == (30, 20)
    assert read_image(image.data) == image


def test_a_png_loses_its_notes_and_no_pixel():
    notes, picture = PngImagePlugin.PngInfo(), noise((30, 20))
    notes.add_text("Author", "Whereabouts")
    image = read_image(saved(picture, pnginfo=notes))
    assert b"Whereabouts" not in image.data
    assert opened(image.data).tobytes() == picture.tobytes()


def test_a_long_strip_is_scaled():
    image = read_image(plain(size=(9000, 1)))
    assert (image.width, image.height) == (KEPT_SIDE, 1)


def claiming(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return plain()[:12] + header + struct.pack(">I", zlib.crc32(header)) + plain()[33:]


BAD = {
    "empty": (b"", "empty"),
    "heic": (b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"),
    "pdf": (b"%PDF-1.7", "PDF"),
    "svg": (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a PNG, JPEG or WebP"),
    "gif": (saved(noise((9, 9)), "GIF"), "not a PNG, JPEG or WebP"),
    **{kind: (saved(noise((99, 99)), kind)[:3000], "damaged") for kind in ("PNG", "JPEG", "WEBP")},
    **{f"{side} square": (claiming(side), "80 megapixels") for side in (9000, 10_000, 60_000)},
    "heavy": (bytes(LARGEST_IMAGE + 1), "25 MB"),
}


@pytest.mark.parametrize("name", BAD)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_bad_file_is_refused_by_its_cause(name):
    with pytest.raises(Refusal, match=BAD[name][1]):
        read_image(BAD[name][0])
