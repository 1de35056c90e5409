"""A screen is a few regions, each a template and a frozen view, drawn only when that view changes.

That comparison is the only cache. It belongs to one socket, so it cannot leak between seats.
"""

import re
from collections.abc import Mapping
from typing import ClassVar

from markupsafe import Markup

from katabasis.web.rendering import render

# As `ui.region` draws it. Users' text is escaped, so it cannot make one.
_PLACE = re.compile(r'<div data-region="([^"]+)">\s*</div>')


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

    def whole(name: str) -> str:
        view = regions.get(name)
        inside = _PLACE.sub(lambda place: whole(place[1]), view.draw()) if view else ""
        return f'<div data-region="{name}">{inside}</div>'

    return Markup("".join(map(whole, names)))
