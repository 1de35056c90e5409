"""What a game's templates need beyond its view. A game may have a module of its name here, with:

- `context(known, seat, args)`: more names for its templates, quick enough to run at every move;
- `PANELS`: slow parts of a page by name, each a function of `(known, seat, args)` that runs in a worker
  process and returns the names for `templates/GAME/panels/NAME.html`.
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

Context = Callable[[Any, str, Mapping[str, str]], Mapping[str, Any]]


class Extras(NamedTuple):
    context: Context | None
    panels: Mapping[str, Context]


@cache
def extras_of(game: str) -> Extras:
    name = f"{__name__}.{game}"
    module = import_module(name) if find_spec(name) else None
    return Extras(getattr(module, "context", None), getattr(module, "PANELS", {}))
