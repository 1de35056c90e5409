"""The next thing in the round."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.rolls import chance, hits
from katabasis.games.heroes.death.state import Fight, Fighter, Reaper
from katabasis.web.controls import Control
from katabasis.web.games.heroes.fight.dangers import Danger, dangers_to
from katabasis.web.games.heroes.fight.rolls import has_one_soul
from katabasis.web.look import Look
from katabasis.web.regions import View
from katabasis.web.rendering import rounded


@dataclass(frozen=True)
class Paused(View):
    template = "heroes/fight/paused.html"
    party_url: str


@dataclass(frozen=True)
class Summons(View):
    template = "heroes/fight/summons.html"
    summon: Control | None


@dataclass(frozen=True)
class SoulActs(View):
    template = "heroes/fight/soul_acts.html"
    who: str
    name: str
    deal: Control | None
    attack: Control | None
    """None until their numbers are known."""
    attack_label: str
    talisman: bool
    he: Reaper
    armour_name: str
    chance: float | None


@dataclass(frozen=True)
class Target:
    who: str
    label: str
    hint: str
    dialog: str
    rend: Control | None
    """None if the dialog must be seen first."""
    warded: bool


@dataclass(frozen=True)
class Helpless:
    who: str
    name: str
    take: Control | None


@dataclass(frozen=True)
class DeathActs(View):
    template = "heroes/fight/death_acts.html"
    helpless: tuple[Helpless, ...]
    second_rend: bool
    targets: tuple[Target, ...]
    openers: tuple[tuple[str, str], ...]
    """Each is a dialog and its label."""
    swing: Control | None
    next_round: Control | None


def next_step(look: Look[Campaign], fight: Fight) -> View:
    if not fight.exposed:
        return Paused(look.url(tab="party"))
    if not fight.round:
        return Summons(look.moves.one("summon_death"))
    to_act = next((fighter for fighter in look.known.death.able if not fighter.acted), None)
    return _soul_acts(look, to_act.who) if to_act and not fight.rends else _death_acts(look, fight)


def _soul_acts(look: Look[Campaign], who: str) -> SoulActs:
    numbers, he = look.known.death.spirit(who).numbers, look.known.death.ongoing.reaper
    ready = numbers.attack is not None and numbers.damage
    return SoulActs(
        who=who,
        name=look.known.name(who),
        deal=look.moves.filled("deal_damage", who=who),
        attack=look.moves.filled("attack_death", who=who) if ready else None,
        attack_label=f"Roll {numbers.attack:+d}, {numbers.damage}" if ready else "Roll the attack",
        talisman=look.moves.one("ward_soul") is not None,
        he=he,
        armour_name=look.known.host.armour,
        chance=None if numbers.attack is None else chance(hits, numbers.attack, he.armour),
    )


def _death_acts(look: Look[Campaign], fight: Fight) -> DeathActs:
    known, moves, targets = look.known, look.moves, fight.targets
    dangers = [dangers_to(known, fighter) for fighter in targets]
    helpless = [] if known.death.able or targets != fight.exposed else [one.who for one in targets]
    openers = []
    if len(targets) == 1:
        openers = [(danger.dialog, danger.name) for danger in dangers[0][1:]]
        if moves.one("ward_soul"):
            openers.append((f"help-{targets[0].who}", "Talisman"))
    return DeathActs(
        helpless=tuple(
            Helpless(who, known.name(who), moves.filled("leave_fight", who=who)) for who in helpless
        ),
        second_rend=bool(fight.rends),
        targets=tuple(_target(look, one, usual) for one, (usual, *_) in zip(targets, dangers, strict=True)),
        openers=tuple(openers),
        swing=moves.one("swing_weapon"),
        next_round=None if targets else moves.one("next_round"),
    )


def _target(look: Look[Campaign], fighter: Fighter, danger: Danger) -> Target:
    known, who = look.known, fighter.who
    at_a_tap = fighter.warded or not (danger.asks or has_one_soul(known.death.spirit(who)))
    odds = f"{rounded(danger.chance)} to save: {danger.save}"
    return Target(
        who=who,
        label=f"{danger.name}: {known.name(who)}" if len(known.death.ongoing.fighters) > 1 else danger.name,
        hint="The Talisman saves" if fighter.warded else "Needs a number" if danger.asks else odds,
        dialog=danger.dialog,
        rend=look.moves.filled("rend", who=who, kind=danger.kind) if at_a_tap else None,
        warded=fighter.warded,
    )
