"""Each fighter's chance against Death, which is too slow to work out at every move."""

from collections.abc import Mapping
from dataclasses import dataclass

from katabasis.engine.refusal import Malformed
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.death.chances import chance_to_survive
from katabasis.web.regions import View


@dataclass(frozen=True)
class Survival(View):
    template = "heroes/fight/survival.html"
    chances: tuple[tuple[str, float], ...] = ()
    several: bool = False
    two_rends: bool = False
    too_large: str = ""


def survival_panel(known: Campaign, seat: str, args: Mapping[str, str]) -> Survival:
    fighters = known.death.fight.fighters if known.death.fight and seat == GM else {}
    try:
        chances = [(known.name(who), chance_to_survive(known, who)) for who in fighters]
    except Malformed as too_large:
        return Survival(too_large=str(too_large))
    return Survival(
        chances=tuple((name, chance) for name, chance in chances if chance is not None),
        several=len(fighters) > 1,
        two_rends=any(fighter.stance == "drastic" for fighter in fighters.values()),
    )
