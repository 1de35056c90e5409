"""Long lists are shown a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from katabasis.web.look import Look
from katabasis.web.regions import View

T = TypeVar("T")

CHARACTERS_A_PAGE = 8


@dataclass(frozen=True)
class Pager(View):
    template = "heroes/pager.html"
    what: str
    page: int
    pages: int
    back_url: str
    next_url: str


def paged(
    look: Look[Any], things: Sequence[T], size: int, what: str, anchor: str = ""
) -> tuple[Sequence[T], Pager | None]:
    """The page of `things` that the address asks for, as in `?notes=2`, or else the nearest that there is."""
    pages = (len(things) + size - 1) // size
    if pages < 2:
        return things, None
    asked = look.args.get(what, "")
    page = min(max(int(asked), 1), pages) if asked.isdecimal() else 1
    back, onward = (
        look.url(**{**look.args, what: other}) + anchor if 1 <= other <= pages else ""
        for other in (page - 1, page + 1)
    )
    return things[(page - 1) * size : page * size], Pager(what, page, pages, back, onward)
