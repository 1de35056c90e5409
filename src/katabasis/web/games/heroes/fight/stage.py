"""Death himself: on his way, or here."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.state import Fight, Reaper
from katabasis.games.heroes.death.threats import Coming, coming
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class OnHisWay(View):
    template = "heroes/fight/on_his_way.html"
    he: Coming
    armour_name: str


@dataclass(frozen=True)
class Strength(View):
    template = "heroes/fight/strength.html"
    summon: Control | None


@dataclass(frozen=True)
class Here(View):
    template = "heroes/fight/here.html"
    he: Reaper
    armour_name: str
    round: int
    both_rends: bool


@dataclass(frozen=True)
class HisNumbers(View):
    template = "heroes/fight/his_numbers.html"
    edit: Control | None
    swing: Control | None
    next_round: Control | None


def stage_regions(look: Look[Campaign], fight: Fight) -> Regions:
    moves, armour = look.moves, look.known.host.armour
    if not fight.round:
        return {
            "reaper": OnHisWay(coming(look.known), armour),
            "reaper-numbers": Strength(moves.one("summon_death")),
        }
    return {
        "reaper": Here(fight.reaper, armour, fight.round, fight.both_rends),
        "reaper-numbers": HisNumbers(*map(moves.one, ("edit_death", "swing_weapon", "next_round"))),
    }
