"""What the living can do for one of the fallen."""

from dataclasses import dataclass

from katabasis.engine.blanks import Choices
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.state import Fighter
from katabasis.web.controls import Control
from katabasis.web.games.heroes.soul_forms import resurrection
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class Help(View):
    template = "heroes/fight/help.html"
    who: str
    name: str
    ward: Control | None
    holders: Choices
    limits: tuple[str, ...]
    spare: Control | None
    kept_on_failure: str
    can_banish: bool


@dataclass(frozen=True)
class Refuge(View):
    template = "heroes/fight/refuge.html"
    who: str
    take: Control


def help_regions(look: Look[Campaign], fighter: Fighter) -> Regions:
    who = fighter.who
    refuge, banishing = look.moves.filled("take_refuge", who=who), resurrection(look, who)
    return {
        f"help-{who}": _help(look, fighter, can_banish=banishing is not None),
        f"refuge-{who}": Refuge(who, refuge) if refuge else None,
        f"banish-{who}": banishing,
    }


def _help(look: Look[Campaign], fighter: Fighter, *, can_banish: bool) -> Help:
    known, who = look.known, fighter.who
    ward = look.moves.filled("ward_soul", who=who)
    holders = ward.choices("holder") if ward else ()
    return Help(
        who=who,
        name=known.name(who),
        ward=ward,
        holders=tuple((holder, f"{name}’s" if holder else name) for holder, name in holders),
        limits=_limits(known, fighter),
        spare=look.moves.filled("spare_dying", who=who),
        kept_on_failure="three quarters" if known.settings.spare == "printed" else "a quarter",
        can_banish=can_banish,
    )


def _limits(known: Campaign, fighter: Fighter) -> tuple[str, ...]:
    early = () if known.death.ongoing.round else ("Spare the Dying works once he has come.",)
    if fighter.refuge_until is not None:
        return (*early, "No spell reaches a soul in a refuge.")
    if fighter.spared:
        return (*early, f"Spare the Dying has had its one use for {known.name(fighter.who)}.")
    return early
