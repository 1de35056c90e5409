"""The Tomb tab: the map, and the room that is being looked at."""

from katabasis.web.games.heroes.dungeon.shelf import regions as shelf_regions
from katabasis.web.games.heroes.dungeon.tab import regions

__all__ = ["regions", "shelf_regions"]
