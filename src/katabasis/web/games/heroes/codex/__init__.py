"""The Codex tab: the whole book for the GM, and the leaves that they were handed for anyone else."""

from katabasis.web.games.heroes.codex.tab import regions

__all__ = ["regions"]
