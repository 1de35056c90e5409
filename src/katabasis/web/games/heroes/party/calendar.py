"""The date, what falls due, and the dock that lets time pass."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.clock import Deadline, date, span
from katabasis.games.heroes.timekeeping import deadlines
from katabasis.web.controls import Control
from katabasis.web.games.heroes.paging import Pager, paged
from katabasis.web.look import Look
from katabasis.web.regions import View

DEADLINES_A_PAGE = 12


class Due(NamedTuple):
    when: str
    past: bool
    text: str
    url: str


@dataclass(frozen=True)
class Calendar(View):
    template = "heroes/party/calendar.html"
    now: int
    date: str
    passed: str
    quietly: bool
    fell: tuple[Due, ...]
    coming: tuple[Due, ...]
    pager: Pager | None


@dataclass(frozen=True)
class TimeDock(View):
    template = "heroes/party/dock.html"
    pass_time: Control
    next_due: Due | None
    died_url: str


def calendar(look: Look[Campaign]) -> Calendar:
    known, fell = look.known, set(look.known.fell_due)
    coming = [one for one in deadlines(known) if one not in fell]
    shown, pager = paged(look, [*known.fell_due, *coming], DEADLINES_A_PAGE, "deadlines", "#calendar")
    return Calendar(
        now=known.now,
        date=date(known.now),
        passed=span(known.passed).capitalize() if known.passed else "",
        quietly=look.seat == GM and not fell,
        fell=tuple(_due(look, one) for one in shown if one in fell),
        coming=tuple(_due(look, one) for one in shown if one not in fell),
        pager=pager,
    )


def time_dock(look: Look[Campaign]) -> TimeDock | None:
    known, pass_time = look.known, look.moves.one("pass_time")
    if not (pass_time and known.characters):
        return None
    next_due = next((_due(look, one) for one in deadlines(known) if one.at > known.now), None)
    return TimeDock(pass_time, next_due, look.url(tab="death", died=1))


def _due(look: Look[Campaign], deadline: Deadline) -> Due:
    left = deadline.at - look.known.now
    when = f"in {span(left)}" if left > 0 else f"{span(-left)} ago" if left else "now"
    linked = look.seat == GM and (deadline.tab or deadline.who)
    url = look.url(tab=deadline.tab or None, who=deadline.who or None) if linked else ""
    return Due(when, left <= 0, deadline.text, url)
