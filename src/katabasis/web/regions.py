"""A screen is a few regions, each a template and a frozen view, drawn only when that view changes.

That comparison is the only cache. It belongs to one socket, so it cannot leak between seats.
"""

import re
from collections.abc import Mapping
from html import unescape
from typing import ClassVar

from markupsafe import Markup

from katabasis.web.rendering import render

# As `ui.region` draws it, or a `g` within an SVG. Users' text is escaped, so it cannot make one.
_PLACE = re.compile(r'<(div|g) data-region="([^"]+)">\s*</\1>')


class View:
    """Subclasses are frozen dataclasses. The template is given one as `view`, and nothing else."""

    template: ClassVar[str]

    def draw(self) -> Markup:
        return Markup(render(self.template, view=self))


Regions = Mapping[str, View | None]


class Canvas:
    """What one socket has been sent."""

    def __init__(self) -> None:
        self._shown: Regions = {}

    def redraw(self, regions: Regions) -> dict[str, str]:
        """The HTML of each region that has changed. One that has gone is empty."""
        shown, self._shown = self._shown, regions
        return {
            name: view.draw() if view else ""
            for name in {**regions, **shown}
            if (view := regions.get(name)) != shown.get(name)
        }


def draw_whole(regions: Regions, *names: str) -> Markup:
    """These regions with all that are placed in them, for a page's first load."""
    return Markup("".join(_whole(name, regions) for name in names))


def draw_filled(view: View, regions: Regions) -> Markup:
    """One view, with the regions that it places."""
    return Markup(_PLACE.sub(lambda place: _whole(place[2], regions, place[1]), view.draw()))


def _whole(name: str, regions: Regions, tag: str = "div") -> str:
    view = regions.get(unescape(name))
    return f'<{tag} data-region="{name}">{draw_filled(view, regions) if view else ""}</{tag}>'
