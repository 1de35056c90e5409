"""The GM's dungeon editor."""

from katabasis.web.games.heroes.mapping.page import new_dungeon, regions

__all__ = ["new_dungeon", "regions"]
