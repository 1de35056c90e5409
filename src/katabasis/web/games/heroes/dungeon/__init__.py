"""The Tomb tab: the map, and the room that is being looked at."""

from katabasis.web.games.heroes.dungeon.tab import regions

__all__ = ["regions"]
