"""What the seats knew before some of the human moves, so that undo never replays a long game."""

from katabasis.engine.knowledge import Knowledge

QUICK_UNDOS = 20
MOVES_APART = 100


class Bookmarks:
    """One for each of the latest moves, and a few for the rest. The moves that stand count from 0."""

    def __init__(self) -> None:
        self._before: dict[int, Knowledge] = {}

    def keep(self, move: int, knowledge: Knowledge) -> None:
        self._before[move] = knowledge
        if (old := move - QUICK_UNDOS) % MOVES_APART:
            self._before.pop(old, None)

    def drop(self, move: int) -> None:
        self._before.pop(move, None)

    def nearest(self, move: int) -> tuple[int, Knowledge]:
        """The latest bookmark at or before this move."""
        while move not in self._before:
            move -= 1
        return move, self._before[move]
