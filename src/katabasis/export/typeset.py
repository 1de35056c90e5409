"""Typst, from its own package. The templates are ours; all other text reaches them as JSON."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

import typst

from katabasis.engine.refusal import Malformed

Data = Mapping[str, object]

# The root is the whole package, so that the templates can read the web table's drawings.
_ROOT = Path(__file__).parent.parent
_POINTS_AN_INCH = 72


def typeset(template: str, data: Data, form: Literal["pdf", "png"] = "pdf") -> bytes:
    """A PNG has one page, and one pixel for each point."""
    source = _ROOT / "export" / "typst" / f"{template}.typ"
    inputs = {"data": json.dumps(_in_its_own_direction(json.loads(json.dumps(data, default=asdict))))}
    try:
        return typst.compile(source, root=_ROOT, sys_inputs=inputs, format=form, ppi=_POINTS_AN_INCH)
    except typst.TypstError as error:
        if overfull := re.search(r"overfull: (.+?);", error.message):
            advice = "has more text than fits on paper. Shorten it, or use fewer line breaks."
            raise Malformed(f"{overfull[1]} {advice}", "overfull") from None
        raise


def _in_its_own_direction(data: Any) -> Any:
    """Typst lays out every line from the left, unless Unicode's marks isolate it as right-to-left."""
    if isinstance(data, dict):
        return {key: _in_its_own_direction(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_in_its_own_direction(value) for value in data]
    if isinstance(data, str) and not data.isascii():
        return "\n".join(f"\u2067{line}\u2069" if _starts_right(line) else line for line in data.split("\n"))
    return data


def _starts_right(line: str) -> bool:
    directions = map(unicodedata.bidirectional, line)
    return next((one for one in directions if one in ("L", "R", "AL")), "L") != "L"
