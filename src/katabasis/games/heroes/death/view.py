"""The lights and the fight, as one seat sees them."""

from typing import Any

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.death.state import Fight, Fighter
from katabasis.games.heroes.death.threats import coming, threat, turned, usual_rend


def view(known: Campaign, seat: str) -> dict[str, Any]:
    death = known.death
    return {
        "spirits": {who: death.spirit(who) for who in known.characters},
        "fight": _fight(known, death.fight, seat == GM) if death.fight and death.fight.fighters else None,
        "aftermath": death.aftermath,
    }


def _fight(known: Campaign, fight: Fight, gm: bool) -> dict[str, Any]:
    able = known.death.able
    return {
        "round": fight.round,
        "fighters": [_fighter(known, fighter, gm) for fighter in fight.fighters.values()],
        "able": [fighter.who for fighter in able],
        "to_act": [fighter.who for fighter in able if not fighter.acted and not fight.rends],
        "targets": [fighter.who for fighter in fight.targets],
        "paused": not fight.exposed,
        "second_rend": bool(fight.rends),
        "both_rends": fight.both_rends,
        "death": None if not gm else fight.reaper if fight.round else coming(known),
    }


def _fighter(known: Campaign, fighter: Fighter, gm: bool) -> dict[str, Any]:
    spirit = known.death.spirit(fighter.who)
    usual = usual_rend(known, fighter.who)
    kinds = dict.fromkeys((usual, turned(spirit, "soul"), turned(spirit, "body")))
    return {
        **vars(fighter),
        "at_risk": spirit.high[:1] if usual == "soul" else spirit.low,
        "threats": [threat(known, fighter, kind) for kind in kinds] if gm else [],
    }
