"""Game time, counted in minutes from the campaign's first morning."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

MINUTE = 1
HOUR = 60
DAY = 24 * HOUR
YEAR = 365 * DAY
UNITS = {"minutes": MINUTE, "hours": HOUR, "days": DAY, "weeks": 7 * DAY, "months": 30 * DAY, "years": YEAR}
END_OF_TIME = 100_000 * YEAR

# Deadlines may lie beyond the last moment that the clock can reach.
Moment = Annotated[int, Interval(ge=0, le=2 * END_OF_TIME)]


@dataclass(frozen=True)
class Deadline:
    """Listed until its part stops reporting it. The GM settles it on `tab`, or else on the page of `who`."""

    at: int
    text: str
    who: str = ""
    tab: str = ""


def count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def span(minutes: int) -> str:
    """The two largest units: "1 year and 12 days", "3 hours"."""
    words: list[str] = []
    for unit, length in (("year", YEAR), ("day", DAY), ("hour", HOUR), ("minute", MINUTE)):
        number, minutes = divmod(minutes, length)
        if number or words:
            words.append(count(number, unit) if number else "")
    return " and ".join(filter(None, words[:2])) or "no time"


def date(moment: int) -> str:
    years, rest = divmod(moment, YEAR)
    return f"{f'Year {years + 1}, day' if years else 'Day'} {rest // DAY + 1}"
