"""Which of its three pages the tab shows, and the fight's own."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.state import Fight
from katabasis.games.heroes.tomb.rooms import whereabouts
from katabasis.web.games.heroes.fight.aftermath import aftermath_regions
from katabasis.web.games.heroes.fight.died import died_regions
from katabasis.web.games.heroes.fight.dock import next_step
from katabasis.web.games.heroes.fight.fighters import fighter_regions
from katabasis.web.games.heroes.fight.stage import stage_regions
from katabasis.web.games.heroes.items import talisman_reminders
from katabasis.web.games.heroes.owed import owed
from katabasis.web.games.heroes.souls import Beat, latest_beat
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class Fighting(View):
    template = "heroes/fight/fight.html"
    fighters: tuple[str, ...]
    died_url: str
    tomb_url: str


@dataclass(frozen=True)
class Dock(View):
    template = "heroes/fight/dock.html"
    beat: Beat | None
    step: View


def regions(look: Look[Campaign]) -> Regions:
    death = look.known.death
    fight = death.fight if death.fight and death.fight.fighters else None
    asking = look.args.get("died")
    if fight and not asking:
        page = _fight_regions(look, fight)
    elif death.aftermath and not asking:
        page = aftermath_regions(look, death.aftermath)
    else:
        page = died_regions(look, fight)
    return {**page, "owed": owed(look)}


def _fight_regions(look: Look[Campaign], fight: Fight) -> Regions:
    died_url = look.url(tab="death", died=1) if look.moves.one("someone_died") else ""
    tomb_url = look.url(tab="tomb") if whereabouts(look.known) else ""
    fighters = [fighter_regions(look, fighter) for fighter in fight.fighters.values()]
    return {
        "tab": Fighting(tuple(fight.fighters), died_url, tomb_url),
        **stage_regions(look, fight),
        "talismans": None if fight.round else talisman_reminders(look.known),
        **{name: view for fighter in fighters for name, view in fighter.items()},
        "tab-dock": Dock(latest_beat(look.log) if fight.round else None, next_step(look, fight)),
    }
