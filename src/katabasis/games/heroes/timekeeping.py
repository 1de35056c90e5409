"""Moving the clock, and what falls due as it moves."""

from collections.abc import Iterator
from dataclasses import dataclass

from katabasis.engine.blanks import choice, number
from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.clock import DAY, END_OF_TIME, UNITS, YEAR, Deadline
from katabasis.games.heroes.death import timers
from katabasis.games.heroes.events import ClockSet, DueSettled, FellDue, TimePassed
from katabasis.games.heroes.fates import losses
from katabasis.games.heroes.items import rules as items

rules = Rules[Campaign]()


@dataclass(frozen=True)
class PassTime(Move):
    amount: int = 1
    unit: str = "days"


@dataclass(frozen=True)
class SetDate(Move):
    year: int
    day: int


_PASS_TIME = Offer(
    PassTime(),
    blanks=(number("amount", "How many", 1, 999), choice("unit", "Of what", zip(UNITS, UNITS, strict=True))),
)
_DATE = (number("year", "Year", 1, END_OF_TIME // YEAR + 1), number("day", "Day", 1, YEAR // DAY))


def clock_offers(known: Campaign) -> Iterator[Offer]:
    yield _PASS_TIME
    yield Offer(SetDate(known.now // YEAR + 1, known.now % YEAR // DAY + 1), blanks=_DATE)


def deadlines(known: Campaign) -> list[Deadline]:
    """Soonest first."""
    every = (*losses.deadlines(known), *timers.deadlines(known), *items.deadlines(known))
    return sorted(every, key=lambda one: one.at)


@rules.add
def pass_time(ruling: Ruling[Campaign], seat: str, move: PassTime) -> None:
    before = ruling.state
    now = min(before.now + move.amount * UNITS[move.unit], END_OF_TIME)
    ruling.tell(EVERYONE, TimePassed(now - before.now, now))
    for due in deadlines(before):
        if before.now < due.at <= now:
            ruling.tell(GM_ONLY, FellDue(due.at, due.text, due.who, due.tab))
    _catch_up(ruling)


@rules.add
def set_date(ruling: Ruling[Campaign], seat: str, move: SetDate) -> None:
    ruling.tell(EVERYONE, ClockSet(min((move.year - 1) * YEAR + (move.day - 1) * DAY, END_OF_TIME)))
    _catch_up(ruling)


def clear_what_is_settled(ruling: Ruling[Campaign], before: Campaign) -> None:
    """What fell due and waited for the GM leaves the list once a move has dealt with it."""
    if listed := [due for due in before.fell_due if due in ruling.state.fell_due]:
        settled = set(deadlines(before)) - set(deadlines(ruling.state))
        for due in filter(settled.__contains__, listed):
            ruling.tell(GM_ONLY, DueSettled(due.at, due.text))


def _catch_up(ruling: Ruling[Campaign]) -> None:
    """Do what needs no confirmation, now that the clock has moved."""
    losses.count_neglect(ruling)
    timers.run_out(ruling)
