"""How the fight ended, and what it left of those who fell."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.state import Aftermath
from katabasis.games.heroes.death.text import ENDINGS
from katabasis.games.heroes.tomb.rooms import whereabouts
from katabasis.web.controls import Control
from katabasis.web.games.heroes.soul_sheet import soul_sheet
from katabasis.web.games.heroes.souls import latest_beat
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class Ended(View):
    template = "heroes/fight/aftermath.html"
    ending: str
    title: str
    fallen: tuple[str, ...]


@dataclass(frozen=True)
class Onward(View):
    template = "heroes/fight/onward.html"
    close: Control | None
    to: str
    url: str
    died_url: str


def aftermath_regions(look: Look[Campaign], after: Aftermath) -> Regions:
    to = "tomb" if whereabouts(look.known) else "party"
    return {
        "tab": Ended(after.ending, ENDINGS[after.ending], after.fallen),
        "latest-beat": latest_beat(look.log),
        **{name: view for who in after.fallen for name, view in soul_sheet(look, who, titled=True).items()},
        "tab-dock": Onward(
            look.moves.one("close_aftermath"), to, look.url(tab=to), look.url(tab="death", died=1)
        ),
    }
