"""Rulings that are not moves, since they need what rules cannot reach: a pack, a file or our library."""

from typing import Any

from katabasis.engine.dice import Dice
from katabasis.engine.events import Ruling
from katabasis.engine.refusal import Refusal
from katabasis.engine.table import Table
from katabasis.play.chance import Luck


def open_ruling(table: Table) -> Ruling[Any]:
    """A waiting roll is decided again when its dice come, so nothing may change under it."""
    if table.manners.roll:
        raise Refusal("illegal", "A roll is waiting for its dice. Finish or cancel it first.")
    return Ruling(table.truth, table.game.evolve, Dice(Luck()))
