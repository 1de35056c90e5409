"""A pack as people type it: keys, ids and fixed words in any letter case, with stray spaces."""

from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from katabasis.engine.blanks import tidy
from katabasis.engine.events import Condition, Id, Name


def respell(written: Any, hint: Any) -> Any:
    """Follow the schema down, so that it goes no deeper than the schema however deep the pack is."""
    origin = get_origin(hint)
    if isinstance(written, str) and (hint in (Id, Condition) or origin is Literal):
        return tidy(written).lower()
    if origin in (Annotated, Union, UnionType):
        return respell(written, get_args(hint)[0])
    if isinstance(written, str):
        return tidy(written)
    if hint is str and type(written) is int and abs(written) < 1e12:
        return str(written)
    if isinstance(written, list) and origin is tuple:
        return [respell(one, get_args(hint)[0]) for one in written]
    if isinstance(written, dict) and isinstance(hint, type) and is_dataclass(hint):
        hints = _hints(hint)
        spelled: dict[str, Any] = {}
        for key, value in written.items():
            # A key given in two spellings keeps the odd one, which is then reported as unknown.
            name = key if key.lower() in written or key.lower() in spelled else key.lower()
            spelled[name] = respell(value, hints.get(name))
        # A name left blank is one left out. If it is needed, None has it reported as empty.
        for field in fields(hint):
            if spelled.get(field.name) == "" and hints[field.name] == Name:
                del spelled[field.name]
                if field.default is MISSING:
                    spelled[field.name] = None
        return spelled
    return written


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)
