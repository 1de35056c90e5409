"""Typst, from its own package. The templates are ours; all other text reaches them as JSON."""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Literal

import typst

from katabasis.engine.refusal import Malformed

Data = Mapping[str, object]

# The root is the whole package, so that the templates can read the web table's drawings.
_ROOT = Path(__file__).parent.parent
_POINTS_AN_INCH = 72


def typeset(template: str, data: Data, form: Literal["pdf", "png"] = "pdf") -> bytes:
    """A PNG has one page, and one pixel for each point."""
    source = _ROOT / "export" / "typst" / f"{template}.typ"
    inputs = {"data": json.dumps(data, default=asdict)}
    try:
        return typst.compile(source, root=_ROOT, sys_inputs=inputs, format=form, ppi=_POINTS_AN_INCH)
    except typst.TypstError as error:
        if overfull := re.search(r"overfull: (.+?);", error.message):
            advice = "has more text than fits on paper. Shorten it, or use fewer line breaks."
            raise Malformed(f"{overfull[1]} {advice}", "overfull") from None
        raise
