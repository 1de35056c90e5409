"""Limits on how often something may be done."""

import time

from katabasis.engine.refusal import Refusal

MOST_VISITORS_TRACKED = 10_000


class Allowance:
    """`count` at once, refilled over `seconds`, for each visitor apart."""

    def __init__(self, count: int, seconds: int, what: str) -> None:
        self._count = count
        self._rate = count / seconds
        self._rule = f"{count} {what} a {'second' if seconds == 1 else 'minute'}"
        self._left: dict[str, tuple[float, float]] = {}

    def check(self, visitor: str = "") -> float:
        left, then = self._left.get(visitor, (self._count, time.monotonic()))
        left = min(self._count, left + (time.monotonic() - then) * self._rate)
        if left < 1:
            raise Refusal("too_fast", f"The limit is {self._rule}. Wait a moment and try again.")
        return left

    def spend(self, visitor: str = "") -> None:
        left = self.check(visitor)
        self._left.pop(visitor, None)
        self._left[visitor] = (left - 1, time.monotonic())
        if len(self._left) > MOST_VISITORS_TRACKED:
            del self._left[next(iter(self._left))]
