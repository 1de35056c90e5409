"""Parts of a screen that are drawn again only when what they are drawn from has changed."""

from collections import defaultdict, deque
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from katabasis.web.rendering import render

BUSY_TABLES = 128
# One for each screen at a usual table. Keeping more only gives the garbage collector more to read.
VERSIONS = 4


class Parts:
    """A part is given nothing but its arguments, so screens that share one share no secret by it."""

    def __init__(self) -> None:
        self._drawn: defaultdict[object, deque[tuple[object, Markup]]] = defaultdict(
            lambda: deque(maxlen=VERSIONS)
        )

    def __call__(
        self, part: str | Callable[..., Markup], /, *args: Any, which: str = "", **names: Any
    ) -> Markup:
        """`part` is a macro that was imported without context, or a template's name. That may have parts too.

        `which` tells apart several of one part on a screen.
        """
        given = (args, names)
        versions = self._drawn[part, which]
        for drawn_from, html in versions:
            if drawn_from == given:
                return html
        html = Markup(render(part, part=self, **names)) if isinstance(part, str) else part(*args, **names)
        versions.appendleft((given, html))
        return html


@lru_cache(maxsize=BUSY_TABLES)
def parts_of(table_id: str) -> Parts:
    return Parts()
