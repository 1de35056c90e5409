"""Following a number on a screen to the roll that it foretells, on a copy of the table."""

import re
from math import sqrt
from typing import NamedTuple

from katabasis.engine.moves import find_move
from katabasis.engine.turns import waiting_for, work_out
from katabasis.play.chance import Luck
from tests.support.stage import words_of
from tests.support.tables import Loaded, Sitting

TRIES = 600
PERCENT = r"(\d+)%"


class Figure(NamedTuple):
    """Whole numbers that a screen shows, and those that were used."""

    what: str
    shown: object
    used: object

    def fault(self):
        return self.shown != self.used and f"{self.what}: shown {self.shown}, used {self.used}"


class Chance(NamedTuple):
    """A percentage, held against how often the rules themselves bring it about with seeded dice."""

    what: str
    shown: int
    roll: "Roll"
    came_true: object

    def fault(self):
        chance = self.shown / 100
        often = sum(bool(self.came_true(self.roll.again())) for _ in range(TRIES)) / TRIES
        slack = 0.015 + 4 * sqrt(chance * (1 - chance) / TRIES)
        return abs(often - chance) > slack and f"{self.what}: shown {self.shown}%, came true {often:.0%}"


def numbers(pattern, element):
    """Those that the pattern finds in an element's text, if it finds any."""
    found = element and re.search(pattern, words_of(element))
    return found and tuple(int(group) for group in found.groups())


def first(events, kind):
    return next((event for event in events if isinstance(event, kind)), None)


class Copy(Sitting):
    def __init__(self, sitting):
        self.table, self.luck, self.bots = sitting.reloaded(), Loaded(), set()


class Noted(Luck):
    def __init__(self):
        super().__init__(0)
        self.asked = []

    def faces(self, count, sides):
        self.asked.append((count, sides))
        return super().faces(count, sides)


class Roll:
    """Makes a move, and then the awaited ones that `answer` picks, till `until` finds an event."""

    def __init__(self, sitting, seat, wire, until, answer=None):
        self.copy = copy = Copy(sitting)
        while True:
            self._move, self._luck = (seat, *find_move(copy.offers(seat), wire)), Noted()
            self.events = self.again()
            if event := until(self.events):
                break
            copy.post(seat, wire)
            seat = waiting_for(copy.table, "*")[0]
            wire = answer([offer for offer in copy.offers(seat) if offer.awaited])
        self.event, self.dice = event, self._luck.asked.copy()

    def again(self):
        turn = work_out(self.copy.table, *self._move, self.copy.humans, self._luck)
        return [event for event, _ in turn.entries]
