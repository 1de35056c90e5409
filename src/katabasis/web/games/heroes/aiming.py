from typing import Any

from katabasis.engine.frozen import replace
from katabasis.web.controls import Control


def aim(control: Control, /, **fields: Any) -> Control:
    """As `Moves.filled`, for a row of the very list that the move chooses from: no row searches that list."""
    left = tuple(blank for blank in control.blanks if blank.name not in fields)
    move: Any = control.move
    return control._replace(offer=control.offer._replace(move=replace(move, **fields), blanks=left))
