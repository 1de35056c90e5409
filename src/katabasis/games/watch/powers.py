"""The heads' powers. Rules, chances, bots, screens and print all read these records."""

from dataclasses import dataclass

POWER_COST = 1


@dataclass(frozen=True)
class Power:
    """`name` is also its emblem."""

    name: str
    dice: int
    text: str
    wounds: int = 1
    foresees: bool = False
    """Its head may change its bid after the reveal."""

    def takes(self, foe_stamina: int) -> int:
        """The Stamina that a win takes from the foe, and the bones that each winner takes."""
        return max(min(self.wounds, foe_stamina), 1)


FLAME = Power("flame", 3, "3 more dice for your side.")
TERROR = Power(
    "terror",
    2,
    "2 more dice. A win wounds a foe twice and takes two bones, if it has 2 Stamina to lose.",
    wounds=2,
)
SIGHT = Power(
    "sight", 2, "2 more dice, and you may change your bid once you have seen the others.", foresees=True
)
