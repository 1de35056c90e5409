"""What each Rend would ask of a fighter, in words."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.rolls import chance, saves
from katabasis.games.heroes.death.state import Fighter, RendKind
from katabasis.games.heroes.death.threats import Threat, threats_to
from katabasis.games.heroes.lore import SoulName
from katabasis.web.rendering import listing

_EDGES = {1: ", advantage", 0: "", -1: ", disadvantage"}


@dataclass(frozen=True)
class Danger:
    kind: RendKind
    name: str
    dialog: str
    at_risk: tuple[SoulName, ...]
    souls: str
    save: str
    chance: float
    reasons: str
    asks: tuple[str, ...]


def dangers_to(known: Campaign, fighter: Fighter) -> list[Danger]:
    """The suggested Rend comes first."""
    return [_danger(fighter.who, rend) for rend in threats_to(known, fighter)]


def _danger(who: str, rend: Threat) -> Danger:
    return Danger(
        kind=rend.kind,
        name=f"Rend {rend.kind.capitalize()}",
        dialog=f"rend-{rend.kind}-{who}",
        at_risk=rend.at_risk,
        souls=" or ".join(soul.capitalize() for soul in rend.at_risk),
        save=f"DC {rend.dc}" + (f", {rend.bonus:+d}" if rend.bonus else "") + _EDGES[rend.edge],
        chance=chance(saves, rend.bonus, rend.dc, rend.edge),
        reasons=_reasons(rend),
        asks=rend.asks,
    )


def _reasons(rend: Threat) -> str:
    sentences = [f"{rend.dc_reason[0].upper()}{rend.dc_reason[1:]}."]
    if rend.helps:
        sentences.append(f"Advantage: {listing(rend.helps)}.")
    if rend.hinders:
        sentences.append(f"Disadvantage: {listing(rend.hinders)}.")
    if rend.helps and rend.hinders:
        sentences.append("They cancel.")
    return " ".join(sentences)
