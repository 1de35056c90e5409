"""The fight with Death in the API's `state`."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.state import Fighter, Reaper, RendKind, Stance
from katabasis.games.heroes.death.threats import Threat, coming, threats_to, usual_rend
from katabasis.games.heroes.lore import SoulName


@dataclass(frozen=True)
class ThreatView:
    """`edge` is 1 for advantage and -1 for disadvantage. `asks` names the numbers that a roll still needs."""

    kind: RendKind
    at_risk: tuple[SoulName, ...]
    dc: int
    dc_reason: str
    bonus: int
    edge: int
    helps: tuple[str, ...]
    hinders: tuple[str, ...]
    asks: tuple[str, ...]


@dataclass(frozen=True)
class FighterView:
    """Only the GM gets `fate`, `stance` and `threats`."""

    who: str
    where: str
    joins: int
    acted: bool
    refuge_until: int | None
    spared: bool
    warded: bool
    fate: str
    stance: Stance
    at_risk: tuple[SoulName, ...]
    threats: tuple[ThreatView, ...]


@dataclass(frozen=True)
class ComingView:
    """Death before his hit dice are rolled."""

    hit_dice: int
    sides: int
    armour: int
    hardening: int
    doubled: bool


@dataclass(frozen=True)
class FightView:
    """Round 0 is the wait before he comes. Only the GM gets `death`."""

    round: int
    fighters: tuple[FighterView, ...]
    able: tuple[str, ...]
    to_act: tuple[str, ...]
    targets: tuple[str, ...]
    paused: bool
    second_rend: bool
    both_rends: bool
    death: Reaper | ComingView | None


def fight_view(known: Campaign, *, gm: bool) -> FightView:
    fight, able = known.death.ongoing, known.death.able
    return FightView(
        round=fight.round,
        fighters=tuple(_fighter(known, fighter, gm) for fighter in fight.fighters.values()),
        able=tuple(fighter.who for fighter in able),
        to_act=tuple(fighter.who for fighter in able if not fighter.acted and not fight.rends),
        targets=tuple(fighter.who for fighter in fight.targets),
        paused=not fight.exposed,
        second_rend=bool(fight.rends),
        both_rends=fight.both_rends,
        death=None if not gm else fight.reaper if fight.round else _coming(known),
    )


def _coming(known: Campaign) -> ComingView:
    he = coming(known)
    return ComingView(he.hit_dice, he.sides, he.armour, he.hardening, he.doubled)


def _fighter(known: Campaign, fighter: Fighter, gm: bool) -> FighterView:
    spirit = known.death.spirit(fighter.who)
    usual = usual_rend(known, fighter.who)
    return FighterView(
        who=fighter.who,
        where=fighter.where,
        joins=fighter.joins,
        acted=fighter.acted,
        refuge_until=fighter.refuge_until,
        spared=fighter.spared,
        warded=fighter.warded,
        fate=fighter.fate,
        stance=fighter.stance,
        at_risk=spirit.high[:1] if usual == "soul" else spirit.low,
        threats=tuple(map(_threat, threats_to(known, fighter))) if gm else (),
    )


def _threat(danger: Threat) -> ThreatView:
    return ThreatView(
        kind=danger.kind,
        at_risk=danger.at_risk,
        dc=danger.dc,
        dc_reason=danger.dc_reason,
        bonus=danger.bonus,
        edge=danger.edge,
        helps=danger.helps,
        hinders=danger.hinders,
        asks=danger.asks,
    )
