"""A benchmark's results: a column for each version, and the targets, which bind only the first."""

from rich.console import Console
from rich.table import Table


class Report:
    def __init__(self, title, versions):
        self._table = Table("Test", *(version.name for version in versions), "Target", "", title=title)
        self._missed = False

    def row(self, test, measured, target="", met=None):
        verdict = {True: "met", False: "MISSED", None: ""}[met]
        self._table.add_row(test, *map(str, measured), target, verdict)
        self._missed |= met is False

    def two_thirds(self, test, seconds):
        """A time that must be at most two thirds of the other version's, if there is one."""
        shown = [f"{1000 * one:,.0f} ms" for one in seconds]
        if len(seconds) == 1:
            self.row(test, shown)
        else:
            share = seconds[0] / seconds[1]
            self.row(test, [f"{shown[0]} ({share:.0%})", shown[1]], "two thirds", share <= 2 / 3)

    def finish(self):
        """Print it, and say whether every target was met."""
        Console(width=120).print(self._table)
        return not self._missed
