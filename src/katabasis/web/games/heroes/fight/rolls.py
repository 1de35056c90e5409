"""The dialogs for a fighter's rolls, in or out of turn."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.spirit import Numbers, Spirit
from katabasis.web.controls import Control
from katabasis.web.games.heroes.fight.dangers import Danger
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class Actions(View):
    template = "heroes/fight/actions.html"
    who: str
    name: str
    numbers: Numbers
    hardening: int
    attack: Control
    deal: Control
    flee: Control


@dataclass(frozen=True)
class Saves(View):
    template = "heroes/fight/saves.html"
    name: str
    numbers: Numbers
    last_soul: bool
    rends: tuple[tuple[Danger, Control], ...]


def has_one_soul(spirit: Spirit) -> bool:
    return len(spirit.high + spirit.low) == 1


def actions(look: Look[Campaign], who: str) -> Actions | None:
    attack, deal, flee = (
        look.moves.filled(verb, who=who) for verb in ("attack_death", "deal_damage", "flee_death")
    )
    if not (attack and deal and flee):
        return None
    death = look.known.death
    numbers, hardening = death.spirit(who).numbers, death.ongoing.reaper.hardening
    return Actions(who, look.known.name(who), numbers, hardening, attack, deal, flee)


def saves(look: Look[Campaign], who: str, dangers: list[Danger]) -> Saves | None:
    rends = tuple(
        (one, rend) for one in dangers if (rend := look.moves.filled("rend", who=who, kind=one.kind))
    )
    spirit = look.known.death.spirit(who)
    return Saves(look.known.name(who), spirit.numbers, has_one_soul(spirit), rends) if rends else None
