"""The fight with Death as the other tabs show it. The GM gets a way back to it; players watch it here."""

from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death.state import Fight, Fighter
from katabasis.games.heroes.death.text import ENDINGS
from katabasis.games.heroes.death.threats import usual_rend
from katabasis.games.heroes.events import ConditionSet
from katabasis.games.heroes.skirmish.events import HitPointsFollowed
from katabasis.web.games.heroes.souls import DEEDS, RESULTS, Beat, Lights, latest_beat, lights
from katabasis.web.look import Look
from katabasis.web.regions import View

_AFTERMATH = (*DEEDS, *RESULTS, e.WinsSet, e.RisingOwed, e.ErasureSaveOwed, ConditionSet, HitPointsFollowed)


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
    yours: str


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
        return FightWatched(fight_news(fight), fight.round, fighters, latest_beat(look.log), soul_news(look))
    if death.aftermath and not gm and just_ended(look):
        return FightOver(ENDINGS[death.aftermath.ending], latest_beat(look.log))
    return None


def just_ended(look: Look[Campaign]) -> bool:
    """Nothing has happened since the fight but its own aftermath, which the GM may never close."""
    since = takewhile(lambda line: not isinstance(line.event, e.FightEnded), reversed(look.log))
    return all(isinstance(line.event, _AFTERMATH) for line in since)


def soul_news(look: Look[Campaign]) -> str:
    """For the player whose soul is before Death."""
    fight, me = look.known.death.fight, look.known.death.fighter(look.seat)
    if not (fight and me in fight.targets and fight.round):
        return ""
    return "Your soul acts: tell the GM how" if soul_acts(look) else "Your soul faces Death"


def soul_acts(look: Look[Campaign]) -> bool:
    death = look.known.death
    if not (death.fight and death.fight.round and (me := death.fighter(look.seat))):
        return False
    return me in death.able and not (me.acted or death.fight.rends)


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
