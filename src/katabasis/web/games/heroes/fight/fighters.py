"""One of the fallen, and all that the GM can do with them."""

from dataclasses import dataclass

from katabasis.engine.blanks import Choices
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.clock import span
from katabasis.games.heroes.death.spirit import Spirit
from katabasis.games.heroes.death.state import Fighter
from katabasis.web.controls import Control
from katabasis.web.games.heroes.fight.dangers import Danger, dangers_to
from katabasis.web.games.heroes.fight.helping import help_regions
from katabasis.web.games.heroes.fight.rolls import Rolls, roll_fields, rolls
from katabasis.web.games.heroes.soul_forms import (
    Erasure,
    NumbersForm,
    erasure,
    numbers_form,
    souls_gone,
)
from katabasis.web.games.heroes.souls import lights
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class Sheltered(View):
    template = "heroes/fight/sheltered.html"
    time_left: str
    step_out: Control | None


@dataclass(frozen=True)
class Exposed(View):
    template = "heroes/fight/exposed.html"
    danger: Danger
    warded: bool
    dc_known: bool
    remarks: tuple[tuple[str, str], ...]
    """Each is a tone and a sentence."""


@dataclass(frozen=True)
class FighterCard(View):
    template = "heroes/fight/fighter.html"
    who: str
    name: str
    hue: int
    standing: Sheltered | Exposed
    erasure: Erasure | None
    numbers_label: str
    """Empty once he has come."""


@dataclass(frozen=True)
class More(View):
    template = "heroes/fight/more.html"
    who: str
    name: str
    leave: Control | None
    conditions: Choices
    record_url: str


@dataclass(frozen=True)
class Openers(View):
    template = "heroes/fight/openers.html"
    dialogs: tuple[tuple[str, str], ...]
    """Each with its label."""


@dataclass(frozen=True)
class TheirNumbers(View):
    template = "heroes/fight/their_numbers.html"
    name: str
    form: NumbersForm


def fighter_regions(look: Look[Campaign], fighter: Fighter) -> Regions:
    known, who = look.known, fighter.who
    name, dangers = known.name(who), dangers_to(known, fighter)
    at_risk = dangers[0].at_risk if fighter.refuge_until is None else ()
    form, leave = numbers_form(look, who), look.moves.filled("leave_fight", who=who)
    open_rolls = rolls(look, who, dangers)
    return {
        f"fighter-{who}": _card(look, fighter, dangers[0]),
        f"lights-{who}": lights(known.death.spirit(who), at_risk),
        **help_regions(look, fighter),
        f"more-{who}": More(
            who, name, leave, leave.choices("condition") if leave else (), look.url(tab="record", who=who)
        ),
        f"openers-{who}": _openers(open_rolls),
        f"correct-{who}": souls_gone(look, who),
        f"numbers-{who}": TheirNumbers(name, form) if form else None,
        f"rolls-{who}": open_rolls,
        **roll_fields(look, who, dangers),
    }


def _openers(open_rolls: Rolls) -> Openers:
    who = open_rolls.who
    actions = ((f"attack-{who}", "Attack"), (f"flee-{who}", "Flee")) if open_rolls.attack else ()
    rends = [(dialog, name) for dialog, name, _ in open_rolls.rends]
    return Openers((*actions, *rends, (f"numbers-for-{who}", "Their numbers")))


def _card(look: Look[Campaign], fighter: Fighter, danger: Danger) -> FighterCard:
    known, who, until = look.known, fighter.who, fighter.refuge_until
    spirit = known.death.spirit(who)
    standing = (
        Exposed(danger, fighter.warded, "best_score" not in danger.asks, _remarks(known, fighter, danger))
        if until is None
        else Sheltered(span(until - known.now), look.moves.filled("leave_refuge", who=who))
    )
    return FighterCard(
        who=who,
        name=known.name(who),
        hue=known.characters[who].hue,
        standing=standing,
        erasure=erasure(look, who),
        numbers_label="" if known.death.ongoing.round else _numbers_label(spirit),
    )


def _numbers_label(spirit: Spirit) -> str:
    needed = spirit.numbers.attack, spirit.numbers.damage, spirit.numbers.best_score
    return "What are their chances?" if None in needed else "Change their numbers"


def _remarks(known: Campaign, fighter: Fighter, danger: Danger) -> tuple[tuple[str, str], ...]:
    fight, spirit = known.death.ongoing, known.death.spirit(fighter.who)
    remarks = []
    if fight.round and fighter.joins > fight.round:
        remarks.append(("muted", "Joins next round."))
    if not spirit.high:
        remarks.append(("bad", f"No high soul is left: {known.name(fighter.who)} cannot act."))
    elif not spirit.can_live:
        remarks.append(("bad", "With three or more souls gone, even a win leaves the body empty."))
    if danger.kind == "body" and spirit.high and spirit.low and not fight.rends:
        remarks.append(("muted", f"He has been beaten {spirit.wins} times, so Rend Body is suggested."))
    return tuple(remarks)
