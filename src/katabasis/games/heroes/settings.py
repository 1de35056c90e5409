from dataclasses import dataclass
from typing import Literal

from katabasis.engine.events import Name
from katabasis.games.heroes.lore import FateSystem


@dataclass(frozen=True)
class Settings:
    """The campaign's options. Everyone may know them, and the GM may change them at any time."""

    title: Name = "A new campaign"
    fates: FateSystem = "levels"
    secret_checks: bool = False
    death: bool = True
    death_die: Literal[4, 6, 8, 10, 12] = 8
    hardening: Literal["fibonacci", "additive"] = "fibonacci"
    spare: Literal["ours", "printed"] = "ours"
    blue_takes_flaw: bool = False
    coins: Literal["silver", "gold"] = "silver"
