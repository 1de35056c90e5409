"""Someone's hit points and conditions at a glance, and the sheet that a tap on them opens."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.skirmish.roll_call import (
    Health,
    bonus_of,
    conditions_of,
    foe_of,
    health_of,
    name_of,
    stats_of,
)
from katabasis.games.heroes.skirmish.state import MOST_CONDITIONS
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

USUAL_CONDITIONS = ("prone", "poisoned", "stunned", "frightened", "held", "blinded", "asleep", "blessed")


class Gauge(NamedTuple):
    hp: int
    most: int
    tone: str


class Dropped(NamedTuple):
    """What the GM may make of a character at 0."""

    name: str
    died_url: str
    stable: Control | None


@dataclass(frozen=True)
class Vitals(View):
    template = "heroes/skirmish/vitals.html"
    id: str
    name: str
    gauge: Gauge | None
    conditions: tuple[str, ...]
    tended: bool
    dropped: Dropped | None


class Placing(NamedTuple):
    initiative: int | None
    bonus: int
    die: int
    set_initiative: Control | None
    roll_initiative: Control | None
    give_turn: Control | None
    show: Control | None
    hide: Control | None
    rename: Control | None
    withdraw: Control


@dataclass(frozen=True)
class Tending(View):
    template = "heroes/skirmish/tending.html"
    id: str
    name: str
    gauge: Gauge | None
    note: str
    hurt: Control | None
    set_points: Control
    has_most: bool
    conditions: tuple[str, ...]
    suggestions: tuple[str, ...]
    add: Control | None
    remove: Control | None
    placing: Placing | None


def vitals_regions(look: Look[Campaign], who: str) -> Regions:
    return {f"vitals-{who}": vitals(look, who), f"tending-{who}": tending(look, who)}


def vitals(look: Look[Campaign], who: str) -> Vitals:
    known = look.known
    return Vitals(
        id=who,
        name=name_of(known, who),
        gauge=gauge(health_of(known, who)),
        conditions=conditions_of(known, who),
        tended=look.moves.filled("set_hit_points", who=who) is not None,
        dropped=dropped(look, who),
    )


def gauge(health: Health | None) -> Gauge | None:
    if not health:
        return None
    hp, most = health
    return Gauge(hp, most, "failing" if hp * 4 <= most else "hurt" if hp * 2 <= most else "hale")


def dropped(look: Look[Campaign], who: str) -> Dropped | None:
    one = look.known.characters.get(who)
    if not (look.seat == GM and one and one.dropped):
        return None
    stable = look.moves.filled("edit_character", who=who, condition="stable")
    return Dropped(one.name, look.url(tab="death", died=1, who=who), stable)


def tending(look: Look[Campaign], who: str) -> Tending | None:
    known, moves = look.known, look.moves
    if not (set_points := moves.filled("set_hit_points", who=who)):
        return None
    conditions = conditions_of(known, who)
    return Tending(
        id=who,
        name=name_of(known, who),
        gauge=gauge(health_of(known, who)),
        note=note_on(known, who),
        hurt=moves.filled("hurt", who=who),
        set_points=set_points,
        has_most=not foe_of(known, who),
        conditions=conditions,
        suggestions=tuple(word for word in USUAL_CONDITIONS if word not in conditions),
        add=moves.filled("add_condition", who=who) if len(conditions) < MOST_CONDITIONS else None,
        remove=moves.filled("remove_condition", who=who),
        placing=_placing(look, who),
    )


def note_on(known: Campaign, who: str) -> str:
    if foe := foe_of(known, who):
        there = "" if foe.name == name_of(known, who) else f"In the dungeon, {foe.name}. "
        return there + known.tomb.monster(foe.kind).line
    return stats.note if (stats := stats_of(known, who)) else ""


def _placing(look: Look[Campaign], who: str) -> Placing | None:
    one, moves = look.known.skirmish.combatant(who), look.moves
    if not (one and (withdraw := moves.filled("withdraw", who=who))):
        return None
    return Placing(
        initiative=one.initiative,
        bonus=bonus_of(look.known, who),
        die=look.known.skirmish.die,
        set_initiative=moves.filled("set_initiative", who=who),
        roll_initiative=moves.filled("roll_initiative", who=who),
        give_turn=moves.filled("give_turn", who=who),
        show=moves.filled("show_monster", who=who),
        hide=moves.filled("hide_monster", who=who),
        rename=moves.filled("rename_monster", who=who),
        withdraw=withdraw,
    )
