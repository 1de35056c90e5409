"""Whose drafts a browser may open, and how they are listed."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request

from katabasis.desk.drafts import Draft, Drafts
from katabasis.store.roster import digest
from katabasis.web.site import browser_of, site_of

# A draft need not be TOML to have a name.
_STORY = re.compile(r"^[ \t]*\[\[?(adventure|saga)\]", re.MULTILINE | re.IGNORECASE)
_TITLE = re.compile(r'^[ \t]*(?:title|name)[ \t]*=[ \t]*"(.{1,80})"', re.MULTILINE | re.IGNORECASE)


class Listed(NamedTuple):
    id: str
    title: str
    lines: int
    changed: float


@cache
def _drafts_beside(database: str) -> Drafts:
    return Drafts(Path(database).parent / "drafts")


def shelf_of(request: Request) -> tuple[Drafts, list[str]]:
    """The machine's owner has one shelf, whichever browser she comes in."""
    site, browser = site_of(request), browser_of(request)
    keys = [digest(browser), *(sorted(site.owners) if site.is_owner(browser) else ())]
    return _drafts_beside(str(site.hall.store.engine.url.database)), [key[:24] for key in dict.fromkeys(keys)]


def title_of(text: str) -> str:
    story = _STORY.search(text)
    found = _TITLE.search(text, story.end() if story else 0)
    return found[1] if found else "Untitled"


def listed(draft: Draft) -> Listed:
    return Listed(draft.id, title_of(draft.text), len(draft.text.splitlines()), draft.changed)
