from dataclasses import dataclass

from katabasis.engine.moves import Move
from katabasis.games.heroes.lore import SoulName


@dataclass(frozen=True)
class RecordGate(Move):
    """For a gate that was run as a room: it proposes that everyone got out."""


@dataclass(frozen=True)
class SettleGate(Move):
    out: tuple[str, ...]
    souls: tuple[str, ...]
    items: tuple[str, ...]
    pledger: str
    pledge: SoulName
    price: str


@dataclass(frozen=True)
class DismissGate(Move):
    pass
