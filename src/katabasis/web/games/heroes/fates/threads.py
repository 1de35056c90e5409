"""A character's Fates in a few lines: at a glance, and in full with the odds of the next."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import Character
from katabasis.games.heroes.fates.advice import by_level, next_check
from katabasis.games.heroes.fates.events import FateChecked
from katabasis.games.heroes.fates.state import Check, Fate
from katabasis.games.heroes.fates.text import ENDINGS, arithmetic
from katabasis.web.games.heroes.fates.gaining import is_unsettled
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class CheckLine(View):
    template = "heroes/fates/check.html"
    key: str
    faces: tuple[int, ...]
    sums: str
    fated: bool
    result: str
    secret: bool


@dataclass(frozen=True)
class FateLine(View):
    template = "heroes/fates/line.html"
    url: str
    truth: str
    told: bool
    riddling: bool
    defiance: str
    has_blanks: bool
    twist: str
    ticked: bool


@dataclass(frozen=True)
class FatesGlance(View):
    template = "heroes/fates/glance.html"
    who: str
    check: CheckLine | None
    lines: tuple[FateLine, ...]
    none_open: str
    nothing_left: bool


class Bar(NamedTuple):
    level: int
    chance: float
    top: int


@dataclass(frozen=True)
class Odds(View):
    """By level for someone with no Fate; for the fated, the next level's alone."""

    template = "heroes/fates/odds.html"
    bars: tuple[Bar, ...]
    next_level: int
    next_chance: float


@dataclass(frozen=True)
class Threads(View):
    template = "heroes/fates/threads.html"
    who: str
    check: CheckLine | None
    lines: tuple[FateLine, ...]
    fateless: bool
    ended: tuple[tuple[str, str], ...]
    odds: Odds | None


def has_fates(known: Campaign) -> bool:
    return known.settings.fates != "none" or bool(known.fates.open)


def fates_glance(look: Look[Campaign], one: Character) -> FatesGlance:
    known, lot = look.known, look.known.fates.lot(one.id)
    lines = tuple(_line(fate, look.url(who=one.id, fate=fate.id)) for fate in known.fates.of(one.id))
    none_open = "Fateless" if lot.destined is False else "No open Fate"
    if lines or known.settings.fates == "none" or is_unsettled(known, one):
        none_open = ""
    check = _checked(known, one, lot.check) if lot.check and _is_news(look, lot.check) else None
    return FatesGlance(one.id, check, lines, none_open, lot.nothing_left)


def threads(look: Look[Campaign], one: Character, tab: str) -> Threads:
    known, lot, fates = look.known, look.known.fates.lot(one.id), look.known.fates.of(one.id)
    return Threads(
        who=one.id,
        check=_checked(known, one, lot.check) if lot.check and lot.check.level == one.level else None,
        lines=tuple(_line(fate, look.url(tab=tab, who=one.id, fate=fate.id)) for fate in fates),
        fateless=not fates and lot.destined is False,
        ended=tuple((truth, ENDINGS[ending]) for truth, ending in lot.ended),
        odds=_odds(known, one) if known.settings.fates == "levels" and one.active else None,
    )


def check_line(known: Campaign, key: str, check: Check, if_fated: str) -> CheckLine:
    result = if_fated if check.fated else "No new Fate."
    return CheckLine(key, check.faces, arithmetic(check, known.host.luck), check.fated, result, check.secret)


def _checked(known: Campaign, one: Character, check: Check) -> CheckLine:
    return check_line(known, f"{one.id}-{check.level}", check, "A Fate is decided.")


def _is_news(look: Look[Campaign], check: Check) -> bool:
    return any(isinstance(line.event, FateChecked) and line.event.check is check for line in look.log)


def _line(fate: Fate, url: str) -> FateLine:
    return FateLine(
        url=url,
        truth=fate.truth,
        told=fate.told,
        riddling=fate.riddling,
        defiance="" if fate.stance == "accepting" else fate.stance.capitalize(),
        has_blanks=fate.has_blanks,
        twist=fate.twist.text if fate.twist else "",
        ticked=fate.ticked,
    )


def _odds(known: Campaign, one: Character) -> Odds:
    bars = (Bar(level, chance, round(100 - 100 * chance)) for level, chance in by_level(known, one).items())
    return Odds(tuple(bars), one.level + 1, next_check(known, one))
