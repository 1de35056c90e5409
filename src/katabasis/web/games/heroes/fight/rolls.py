"""The dialogs for a fighter's rolls, in or out of turn.

Their moves are numbered afresh at each step of a fight, so their fields are regions of their own.
"""

from dataclasses import dataclass

from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.moves import NoteNumbers
from katabasis.games.heroes.death.spirit import Numbers, Spirit
from katabasis.web.controls import Control
from katabasis.web.games.heroes.fight.dangers import Danger
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class Rolls(View):
    template = "heroes/fight/rolls.html"
    who: str
    name: str
    attack: Control | None
    deal: Control | None
    flee: Control | None
    rends: tuple[tuple[str, str, Control], ...]
    """Each with its dialog and its name."""


@dataclass(frozen=True)
class Fields(View):
    asked: Control
    numbers: Numbers


@dataclass(frozen=True)
class AttackFields(Fields):
    template = "heroes/fight/attack.html"


@dataclass(frozen=True)
class FlightFields(Fields):
    template = "heroes/fight/flight.html"
    hardening: int


@dataclass(frozen=True)
class SaveFields(Fields):
    template = "heroes/fight/save.html"
    danger: Danger
    last_soul: bool


def has_one_soul(spirit: Spirit) -> bool:
    return len(spirit.high + spirit.low) == 1


def rolls(look: Look[Campaign], who: str, dangers: list[Danger]) -> Rolls:
    moves = look.moves
    rends = [(one, moves.filled("rend", who=who, kind=one.kind)) for one in dangers]
    return Rolls(
        who=who,
        name=look.known.name(who),
        attack=moves.filled("attack_death", who=who),
        deal=moves.filled("deal_damage", who=who),
        flee=moves.filled("flee_death", who=who),
        rends=tuple((one.dialog, one.name, rend) for one, rend in rends if rend),
    )


def roll_fields(look: Look[Campaign], who: str, dangers: list[Danger]) -> Regions:
    """A roll asks only for a character's numbers, so its fields can be sent before Death comes."""
    if not (noting := look.moves.filled("note_numbers", who=who)):
        return {}
    death, asked = look.known.death, Control(Offer(NoteNumbers(who), blanks=noting.blanks))
    spirit = death.spirit(who)
    return {
        f"fields-attack-{who}": AttackFields(asked, spirit.numbers),
        f"fields-flee-{who}": FlightFields(asked, spirit.numbers, death.ongoing.reaper.hardening),
        **{
            f"fields-{danger.dialog}": SaveFields(asked, spirit.numbers, danger, has_one_soul(spirit))
            for danger in dangers
        },
    }
