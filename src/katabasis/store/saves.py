"""The exported save: one JSON document with a whole table, and no keys."""

import re
from base64 import b64encode
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from katabasis.engine.events import Id, Name
from katabasis.engine.filetext import text_of
from katabasis.engine.images import IMAGE_ID, MOST_IMAGES, Image
from katabasis.engine.refusal import Malformed, Refusal

SAVE_FORMAT = 2
MOST_TURNS = 200_000
LARGEST_WITHOUT_IMAGES = 32_000_000

_IMAGE = re.compile(rb'"data:image/[a-z]{3,4};base64,[A-Za-z0-9+/=]*"')


ImageId = Annotated[str, Field(pattern=f"^{IMAGE_ID.pattern}$")]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class PackText(_Strict):
    name: Annotated[str, Field(max_length=200)] = "pack.toml"
    text: str


class Recipe(_Strict):
    """What a table was made from. Play never reads it; "Play again" does."""

    options: dict[str, Any] = {}
    packs: list[PackText] = []


class SavedSeat(_Strict):
    name: Name = ""
    bot: bool = False


class Save(_Strict):
    katabasis: Literal["save"]
    format: Literal[1, 2]
    game: Id
    recipe: Recipe
    seats: dict[Id, SavedSeat]
    turns: Annotated[list[dict[str, Any]], Field(min_length=1, max_length=MOST_TURNS)]
    images: Annotated[dict[ImageId, str], Field(max_length=MOST_IMAGES)] = {}
    """Each as a data URL."""


def with_images(images: Iterable[Image]) -> dict[str, Any]:
    """The keys of a save that has these. One with none stays in format 1, which every release opens."""
    urls = {one.id: f"data:{one.media_type};base64,{b64encode(one.data).decode()}" for one in images}
    return {"format": SAVE_FORMAT, "images": urls} if urls else {"format": 1}


def read_save(data: bytes) -> Save:
    if (
        len(data) - sum(found.end() - found.start() for found in _IMAGE.finditer(data))
        > LARGEST_WITHOUT_IMAGES
    ):
        raise Refusal(
            "too_large", f"A save may be at most {LARGEST_WITHOUT_IMAGES // 1000:,} kB, besides its images."
        )
    try:
        document = from_json(text_of(data), allow_inf_nan=False)
    except Malformed as fault:
        raise Malformed(f"This file cannot be imported: it {fault}.", "bad_save") from None
    except ValueError as error:
        cause = (
            "is empty or cut short" if str(error).startswith("EOF") else "is not JSON, as a Katabasis save is"
        )
        raise Malformed(f"This file {cause}: {error}.", "bad_save") from None
    if not isinstance(document, dict) or document.get("katabasis") != "save":
        raise Malformed("This is not a Katabasis save.", "bad_save")
    if isinstance(found := document.get("format"), int) and found > SAVE_FORMAT:
        raise Malformed("This save is from a newer release of Katabasis. Upgrade to open it.", "newer_save")
    try:
        return Save.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(str(step)[:40] for step in first["loc"])
        raise Malformed(f"This save is damaged at {where}: {first['msg']}.", "bad_save") from None
