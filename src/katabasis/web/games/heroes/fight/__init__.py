"""The GM's Death tab: who died, the fight, and what comes after it."""

from katabasis.web.games.heroes.fight.survival import survival_panel
from katabasis.web.games.heroes.fight.tab import regions

__all__ = ["regions", "survival_panel"]
