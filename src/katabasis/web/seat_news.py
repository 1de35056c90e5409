"""News of the seats, on every screen: a passing line for a first arrival, a banner for anything more."""

from dataclasses import dataclass
from typing import Any

from katabasis.engine.manners import Announced
from katabasis.play.live import LiveTable
from katabasis.play.news import words_for
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class SeatBanner(View):
    template = "table/seat_banner.html"
    lines: tuple[str, ...]
    read_url: str


@dataclass(frozen=True)
class PassingNews(View):
    template = "table/passing_news.html"
    number: int
    words: str


def seat_news(look: Look[Any], live: LiveTable, heard: int | None, since: int) -> Regions:
    """`heard` is None on a screen with no key, such as a TV. There a banner lasts while it is in the log."""

    def words(news: Announced) -> str:
        return words_for(news, look.places[news.seat].title if news.seat in look.places else news.seat)

    announced = live.table.manners.announced
    if heard is None:
        unread, url = [line.event for line in look.log if isinstance(line.event, Announced)][-1:], ""
    else:
        unread, url = list(announced[heard:]), f"{look.base}/heard/{len(announced)}"
    passing = live.passing if live.passed > since else None
    return {
        "seat-banner": SeatBanner(tuple(dict.fromkeys(map(words, unread))), url) if unread else None,
        "passing-news": PassingNews(live.passed, " ".join(map(words, passing))) if passing else None,
    }
