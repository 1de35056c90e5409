"""Dungeons from other programs' files."""

from pathlib import PurePath

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from katabasis.content.pack_images import LARGEST_WITH_IMAGES
from katabasis.engine.filetext import text_of
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.export.dungeon import Dungeon
from katabasis.export.importing.one_page import one_page_dungeon
from katabasis.export.importing.one_page_file import OnePage
from katabasis.export.importing.universal import UniversalMap, universal_map
from katabasis.games.heroes.clock import count
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.phrases import listed
from katabasis.games.heroes.tomb.flaws import tomb_flaws
from katabasis.games.heroes.tomb.layout import layout_of

LARGEST_FILE = LARGEST_WITH_IMAGES

_NEITHER = "is not a One Page Dungeon export (.json) or a Universal VTT map (.dd2vtt, .uvtt or .df2vtt)"
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"<svg", b"<?xml")


def read_dungeon(name: str, data: bytes) -> Dungeon:
    """Slow. `name` is the file's, which titles a map that has no title. What is in it decides its kind."""
    try:
        dungeon = _converted(PurePath(name).stem, _document(name, data))
        TypeAdapter(Tomb).validate_json(TypeAdapter(Tomb).dump_json(dungeon.key))
        if flaw := next(tomb_flaws(dungeon.key), None):
            raise Malformed(f"cannot be used: {flaw.place}, {flaw.field}: {flaw.reason}")
    except ValidationError as error:
        fault = error.errors()[0]
        place = " ".join(str(step + 1) if isinstance(step, int) else step for step in fault["loc"])
        raise Malformed(f"{name} cannot be read at “{place}”: {fault['msg']}.", "bad_dungeon") from None
    except Refusal as refusal:
        reason = f"{name} {refusal.reason.rstrip('.')}."
        if refusal.code == "too_large":
            raise Refusal("too_large", reason) from None
        raise Malformed(reason, "bad_dungeon") from None
    return dungeon


def _document(name: str, data: bytes) -> object:
    if len(data) > LARGEST_FILE:
        raise Refusal("too_large", f"is over the limit of {LARGEST_FILE // 10**6} MB")
    if data.startswith(_PICTURES):
        raise Malformed("is only a picture. Export the map as JSON, or make a new dungeon on the picture")
    if name.lower().endswith(".toml"):
        raise Malformed("is a pack already, and needs no importing. Add it as a pack")
    if not (text := text_of(data).strip()):
        raise Malformed("is empty")
    if not text.startswith("{"):
        raise Malformed(_NEITHER)
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise Malformed(f"is damaged or cut short ({error}). Export it again") from None


def _converted(stem: str, document: object) -> Dungeon:
    if isinstance(document, dict) and "rects" in document:
        return Dungeon(one_page_dungeon(OnePage.model_validate(document), stem), {})
    if isinstance(document, dict) and "resolution" in document:
        return universal_map(UniversalMap.model_validate(document), stem)
    raise Malformed(_NEITHER)


def summary(tomb: Tomb) -> str:
    """What was made of a file: "12 rooms and 2 secret doors"."""
    if not tomb.rooms:
        return "its picture but no rooms yet"
    secrets = {one.sides for one in layout_of(tomb).secrets.values()}
    found = [
        count(len(tomb.rooms), "room"),
        count(len(secrets), "secret door") if secrets else "",
        "its picture" if any(floor.image for floor in tomb.floors) else "",
    ]
    return listed([one for one in found if one])
