"""How a character lives with one Fate, and how it can end."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.clock import YEAR, span
from katabasis.games.heroes.fates.state import Fate
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class Stances(View):
    template = "heroes/fates/stances.html"
    name: str
    stance: str
    dodging_costs: bool
    take: Control


@dataclass(frozen=True)
class Quest(View):
    template = "heroes/fates/quest.html"
    name: str
    nothing_left: bool
    loss_in: str
    from_birth: bool
    pursue: Control


@dataclass(frozen=True)
class Payback(View):
    template = "heroes/fates/payback.html"
    name: str
    fight_url: str
    strike: Control


@dataclass(frozen=True)
class Course(View):
    template = "heroes/fates/course.html"
    name: str
    truth: str
    told: bool
    likely_ending: str
    not_ticked: str
    living: Stances | Quest | None
    payback: Payback | None
    end: Control
    change: Control


def course(look: Look[Campaign], fate: Fate) -> Course | None:
    known, name = look.known, look.known.name(fate.who)
    end, change, strike = (
        look.moves.filled(verb, fate=fate.id) for verb in ("end_fate", "change_fate", "strike_down")
    )
    if not (end and change):
        return None
    fight_url = look.url(tab="death", who=fate.who) if known.settings.death else ""
    return Course(
        name=name,
        truth=fate.truth,
        told=fate.told,
        likely_ending=fate.twist.ending if fate.twist else "fulfilled",
        not_ticked=fate.twist.text if fate.twist and fate.waiting else "",
        living=_living(look, fate),
        payback=Payback(name, fight_url, strike) if strike else None,
        end=end,
        change=change,
    )


def _living(look: Look[Campaign], fate: Fate) -> Stances | Quest | None:
    known, name = look.known, look.known.name(fate.who)
    from_birth, nothing_left = known.settings.fates == "birth", known.fates.lot(fate.who).nothing_left
    if take := look.moves.filled("take_stance", fate=fate.id):
        return Stances(name, fate.stance, not (from_birth or nothing_left), take)
    if pursue := look.moves.filled("pursue_quest", fate=fate.id):
        loss_in = "" if fate.since is None else span(fate.since + YEAR - known.now)
        return Quest(name, nothing_left, loss_in, from_birth, pursue)
    return None
