"""The fight with Death as the other tabs show it. The GM gets a way back to it; players watch it here."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.death.state import Fight, Fighter
from katabasis.games.heroes.death.text import ENDINGS
from katabasis.games.heroes.death.threats import usual_rend
from katabasis.web.games.heroes.souls import Beat, Lights, latest_beat, lights
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class WayToFight(View):
    template = "heroes/banner/way.html"
    news: str
    url: str


class Watched(NamedTuple):
    name: str
    in_refuge: bool
    lights: Lights


@dataclass(frozen=True)
class FightWatched(View):
    template = "heroes/banner/fight.html"
    news: str
    round: int
    fighters: tuple[Watched, ...]
    beat: Beat | None


@dataclass(frozen=True)
class FightOver(View):
    template = "heroes/banner/over.html"
    news: str
    beat: Beat | None


def death_banner(look: Look[Campaign]) -> View | None:
    death, gm = look.known.death, look.seat == GM
    if (fight := death.fight) and fight.fighters:
        if gm:
            news = _news(fight, "The fight with Death is paused", "The fight with Death is on")
            return WayToFight(news, look.url(tab="death"))
        mine_first = sorted(fight.fighters.values(), key=lambda one: one.who != look.seat)
        fighters = tuple(watched(look.known, fight, one) for one in mine_first)
        return FightWatched(fight_news(fight), fight.round, fighters, latest_beat(look.log))
    if death.aftermath and not gm:
        return FightOver(ENDINGS[death.aftermath.ending], latest_beat(look.log))
    return None


def fight_news(fight: Fight) -> str:
    return _news(fight, "Death waits", "Death has come")


def _news(fight: Fight, paused: str, begun: str) -> str:
    if not fight.exposed:
        return paused
    return begun if fight.round else "Death is on his way"


def watched(known: Campaign, fight: Fight, fighter: Fighter) -> Watched:
    spirit = known.death.spirit(fighter.who)
    at_risk = spirit.high[:1] if usual_rend(known, fighter.who) == "soul" else spirit.low
    shown = lights(spirit, at_risk if fighter in fight.targets else ())
    return Watched(known.name(fighter.who), fighter.refuge_until is not None, shown)
