"""A dungeon as a pack that a person can read and edit: defaults are left out, and pictures come last."""

import re
from dataclasses import MISSING, Field, fields, is_dataclass
from typing import Any

import tomli_w

from katabasis.content.images import data_url
from katabasis.content.reserved import RESERVED
from katabasis.export.dungeon import Dungeon
from katabasis.export.importing.words import id_of

_HEADING = "# A dungeon for Katabasis. It holds the GM's secrets. Lengths are in 5-foot squares.\n"


def dungeon_pack(dungeon: Dungeon) -> bytes:
    tomb = _written(dungeon.key)
    if ("tomb", tomb["id"]) in RESERVED:
        tomb["id"] += "-copy"
    elif re.fullmatch(r"dungeon-\d{1,3}", tomb["id"]):
        # The editor numbers a campaign's dungeons, and another campaign has the same numbers.
        tomb["id"] = id_of(dungeon.key.title)
    if floors := tomb.pop("floors", None):
        for floor in floors:
            if image := dungeon.images.get(floor.pop("image", "")):
                floor["image"] = data_url(image.data)
        tomb["floors"] = floors
    return (_HEADING + tomli_w.dumps({"tomb": [tomb]})).encode()


def _written(value: Any) -> Any:
    if is_dataclass(value):
        given = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: _written(one) for field, one in given if one != _default(field)}
    return [_written(one) for one in value] if isinstance(value, tuple) else value


def _default(field: Field[Any]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()
