"""Characters that no font on this machine has, which would be printed as empty boxes."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import typst

MOST_NAMED = 40

# Typst passes over a missing glyph in silence, but for an archival PDF it names each.
_EACH_CHARACTER = b"""
#set document(date: datetime(year: 2000, month: 1, day: 1))
#set text(font: "Libertinus Serif")
#for character in json(bytes(sys.inputs.data)) { par(character) }
"""


def font_warning(items: Sequence[Any]) -> str:
    """About a pack's items, or "" if they can all be printed."""
    written = json.dumps(items, default=asdict, ensure_ascii=False)
    unusual = [mark for mark in dict.fromkeys(written) if mark.isprintable() and not mark.isascii()]
    missing = _without_a_font(unusual) if unusual else []
    if not missing:
        return ""
    more = f" and {len(missing) - MOST_NAMED} more" if len(missing) > MOST_NAMED else ""
    return (
        f"No font on this machine has {' '.join(missing[:MOST_NAMED])}{more}, so a PDF will show "
        "empty boxes for them. Install a font that does, such as one of the Noto family."
    )


def _without_a_font(marks: list[str]) -> list[str]:
    try:
        typst.compile(_EACH_CHARACTER, sys_inputs={"data": json.dumps(marks)}, pdf_standards="a-2b")
    except typst.TypstError as error:
        named = "".join(re.findall(r"the text `(.+?)` could not be displayed", error.diagnostic))
        return [mark for mark in marks if mark in named or f"u{{{ord(mark):x}}}" in named]
    return []
