"""Asking for one's seat from a browser that the table does not know, as at a tunnel's new address.

The asker's screen shows a number, and whoever lets them in types it. So the seat goes to the friend whose
voice was heard, and not to another who asked for it at the same time.
"""

import secrets
import time
from typing import NamedTuple

from katabasis.play.pace import Allowance

MINUTES_A_KNOCK_LASTS = 15
MOST_KNOCKS_A_TABLE = 30
KNOCKS_A_MINUTE = 10


class Knock(NamedTuple):
    seat: str
    browser: str
    number: int
    until: float


class Knocks:
    def __init__(self) -> None:
        self._at: dict[str, list[Knock]] = {}
        self._pace = Allowance(KNOCKS_A_MINUTE, 60, "requests for a seat")

    def at(self, table: str) -> list[Knock]:
        return [one for one in self._at.get(table, ()) if one.until > time.monotonic()]

    def knock(self, table: str, seat: str, browser: str, address: str) -> None:
        self._pace.spend(f"{table} {address}")
        others = [one for one in self.at(table) if one.browser != browser]
        number = secrets.choice(list(set(range(1000, 10000)) - {one.number for one in others}))
        new = Knock(seat, browser, number, time.monotonic() + MINUTES_A_KNOCK_LASTS * 60)
        self._at[table] = [*others, new][-MOST_KNOCKS_A_TABLE:]

    def forget(self, table: str, *, seat: str = "", browser: str = "") -> None:
        self._at[table] = [one for one in self.at(table) if one.seat != seat and one.browser != browser]
