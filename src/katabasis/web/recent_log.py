"""The latest lines of one screen's log."""

from collections import deque
from collections.abc import Sequence

from markupsafe import Markup, escape

from katabasis.engine.game import Seat
from katabasis.engine.table import Table
from katabasis.play.views import LogLine, log_of

LINES = 20
LONGEST_LINE = 240


class RecentLog:
    """Each line is worded and drawn once, until an undo or a change of seat or names."""

    def __init__(self) -> None:
        self.lines: deque[LogLine] = deque(maxlen=LINES)
        self._items: deque[str] = deque(maxlen=LINES)
        self._worded_for: object = None
        self._turns = self._revision = 0

    @property
    def html(self) -> Markup:
        """The latest first."""
        return Markup("".join(self._items))

    def catch_up(self, table: Table, seat: str, seats: Sequence[Seat]) -> None:
        if (seat, seats) != self._worded_for or any(turn.undoes for turn in table.turns[self._turns :]):
            self.lines.clear()
            self._items.clear()
            self._revision = 0
        for line in log_of(table, seat, most=LINES, after=self._revision):
            self.lines.append(line)
            self._items.appendleft(_item(line.number, line.text))
        self._worded_for, self._turns, self._revision = (seat, seats), len(table.turns), table.revision(seat)


def _item(number: int, text: str) -> str:
    shown = text[:LONGEST_LINE].rsplit(" ", 1)[0] + "…" if len(text) > LONGEST_LINE else text
    return f'<li id="line-{number}" class="typed">{escape(shown)}</li>'
