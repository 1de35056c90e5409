"""The API's `state.skirmish`."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.skirmish.roll_call import conditions_of, health_of, is_standing, name_of, stats_of
from katabasis.games.heroes.skirmish.state import Combatant, Edge, Handful, Melee, Roll


@dataclass(frozen=True)
class HealthView:
    """`hp` and `most_hp` are null until someone sets them."""

    who: str
    hp: int | None
    most_hp: int | None
    conditions: tuple[str, ...]


@dataclass(frozen=True)
class CombatantView:
    """Only the GM gets a hidden monster, or any one's hit points, `note` and id in the dungeon (`foe`)."""

    id: str
    name: str
    monster: bool
    initiative: int | None
    hp: int | None
    most_hp: int | None
    conditions: tuple[str, ...]
    out: bool
    hidden: bool
    note: str
    foe: str


@dataclass(frozen=True)
class MeleeView:
    """Round 0 is for initiative, and is nobody's `turn`."""

    round: int
    turn: str
    die: int
    order: tuple[CombatantView, ...]


@dataclass(frozen=True)
class RollView:
    by: str
    dice: str
    why: str
    secret: bool
    thrown: tuple[Handful, ...]
    bonus: int
    total: int
    edge: Edge
    other_total: int | None


@dataclass(frozen=True)
class SkirmishView:
    """`rolls` are the latest that this seat saw, oldest first."""

    characters: tuple[HealthView, ...]
    fight: MeleeView | None
    rolls: tuple[RollView, ...]


def skirmish_view(known: Campaign) -> SkirmishView:
    fight = known.skirmish.fight
    return SkirmishView(
        tuple(HealthView(one.id, one.hp, one.most_hp, one.conditions) for one in known.characters.values()),
        _melee(known, fight) if fight else None,
        tuple(map(_roll, known.skirmish.rolls)),
    )


def _melee(known: Campaign, fight: Melee) -> MeleeView:
    order = tuple(_combatant(known, one) for one in fight.in_order)
    return MeleeView(fight.round, fight.turn, known.skirmish.die, order)


def _combatant(known: Campaign, one: Combatant) -> CombatantView:
    health, stats = health_of(known, one.id), stats_of(known, one.id)
    return CombatantView(
        id=one.id,
        name=name_of(known, one.id),
        monster=one.monster,
        initiative=one.initiative,
        hp=health.hp if health else None,
        most_hp=health.most if health else None,
        conditions=conditions_of(known, one.id),
        out=not is_standing(known, one),
        hidden=one.hidden,
        note=stats.note if stats else "",
        foe=stats.foe if stats else "",
    )


def _roll(roll: Roll) -> RollView:
    kept, other = roll.kept, roll.dropped.total if roll.dropped else None
    return RollView(
        roll.by, roll.dice, roll.why, roll.secret, kept.handfuls, kept.bonus, kept.total, roll.edge, other
    )
