"""A benchmark's results beside their targets."""

from rich.console import Console
from rich.table import Table


class Report:
    def __init__(self, title):
        self._table = Table("Test", "Measured", "Target", "", title=title)
        self._missed = False

    def row(self, test, measured, target, met):
        self._table.add_row(test, str(measured), target, "met" if met else "MISSED")
        self._missed |= not met

    def finish(self):
        """Print it, and give the exit code."""
        Console(width=110).print(self._table)
        return int(self._missed)
