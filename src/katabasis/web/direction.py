"""Hebrew, Arabic and the like are laid out from the right, wherever a page shows them.

`dir="auto"` goes by the first letter. That turns round our own sentence if it opens with a Hebrew name, and
fails a Hebrew one that opens with a Latin name. So words are counted instead.
"""

import re
from html import unescape

from markupsafe import Markup, escape

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# Users' text is escaped, so each bracket is a template's. These elements take no markup, or have it already.
_TAG_OR_TEXT = re.compile(r"<(svg|textarea|title|option|bdi)\b.*?</\1>|<[^>]*>|(?P<text>[^<]+)", re.DOTALL)
# Our own words come before a colon, or outside quotation marks.
_PARTS = re.compile(r"(\n|[“”]|^[ -9;-~’]+: )", re.MULTILINE)


def directed(html: str) -> str:
    if not _RIGHT_TO_LEFT.search(html):
        return html
    return _TAG_OR_TEXT.sub(lambda found: _isolated(found[0]) if found["text"] else found[0], html)


def _isolated(html: str) -> str:
    if not _RIGHT_TO_LEFT.search(html):
        return html
    text = unescape(html)
    parts = _PARTS.split(text)
    if all(_reads_from_the_right(part) for part in parts if any(map(str.isalpha, part))):
        return Markup('<bdi dir="rtl" class="whole">{}</bdi>').format(text)
    isolate = Markup('<bdi dir="rtl">{}</bdi>').format
    return "".join(isolate(part) if _reads_from_the_right(part) else escape(part) for part in parts)


def _reads_from_the_right(text: str) -> bool:
    """Most of its words do, or half of them and the first."""
    words = [bool(_RIGHT_TO_LEFT.search(word)) for word in text.split() if any(map(str.isalpha, word))]
    return bool(words) and 2 * sum(words) + words[0] > len(words)
