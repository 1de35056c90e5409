"""The exported save: one JSON document with a whole table, and no keys."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from katabasis.engine.events import Id, Name
from katabasis.engine.filetext import text_of
from katabasis.engine.refusal import Malformed

SAVE_FORMAT = 1
MOST_TURNS = 200_000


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
    format: Literal[1]
    game: Id
    recipe: Recipe
    seats: dict[Id, SavedSeat]
    turns: Annotated[list[dict[str, Any]], Field(min_length=1, max_length=MOST_TURNS)]


def read_save(data: bytes) -> Save:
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
