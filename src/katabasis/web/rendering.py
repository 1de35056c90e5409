"""Jinja, set up for the table."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import segno
from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup
from starlette.responses import HTMLResponse

from katabasis.games import game_names
from katabasis.odds.text import percent
from katabasis.web.direction import directed


def qr_code(text: str) -> Markup:
    drawing = segno.make(text, error="m").svg_inline(omitsize=True, dark="#16110e", light="#f3e7d0", border=2)
    return Markup(drawing.replace("<svg ", '<svg role="img" aria-label="QR code of the link" ', 1))


def listing(words: Iterable[str]) -> str:
    *rest, last = [*words] or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def rounded(chance: float) -> str:
    """A whole percentage. What is not certain or impossible is never rounded to look it."""
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def day(moment: float) -> str:
    return datetime.fromtimestamp(moment).strftime("%d %b %Y, %H:%M").lstrip("0")


_GAMES = PrefixLoader(
    {name: PackageLoader("katabasis.web", f"games/{name}/templates") for name in game_names()}
)
templates = Environment(
    autoescape=True,
    loader=ChoiceLoader([PackageLoader("katabasis.web"), _GAMES]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    cache_size=-1,
)
templates.filters.update(qr_code=qr_code, listing=listing, day=day, percent=percent, rounded=rounded)


def render(template: str, /, **names: Any) -> str:
    return directed(templates.get_template(template).render(names))


def page(template: str, /, status: int = 200, **names: Any) -> HTMLResponse:
    return HTMLResponse(render(template, **names), status)
