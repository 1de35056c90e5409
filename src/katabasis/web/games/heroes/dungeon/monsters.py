"""Every monster of one kind, under its statistics."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import Monster
from katabasis.games.heroes.limits import limit_reached
from katabasis.games.heroes.tomb.state import Foe
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class Band(View):
    template = "heroes/dungeon/band.html"
    monster: Monster
    hp: int
    level: int
    limit: str
    foes: tuple[str, ...]
    up: bool
    halve: Control | None
    add: Control | None
    edit: Control | None


@dataclass(frozen=True)
class FoeRow(View):
    template = "heroes/dungeon/foe.html"
    foe: Foe
    hit: Control | None
    down: Control | None


@dataclass(frozen=True)
class FoeEditor(View):
    template = "heroes/dungeon/foe_editor.html"
    foe: Foe
    set_hp: Control
    remove: Control


def band_regions(look: Look[Campaign], monster: Monster) -> Regions:
    moves = look.moves
    foes = [foe for foe in look.known.tomb.foes.values() if foe.kind == monster.id]
    up = any(foe.hp for foe in foes)
    band = Band(
        monster,
        hp=monster.hp_at(look.known.party_level),
        level=look.known.party_level,
        limit=limit_reached(look.known, "add_monster"),
        foes=tuple(foe.id for foe in foes),
        up=up,
        halve=moves.one("halve_spirits") if up and monster.spirit else None,
        add=moves.filled("add_monster", kind=monster.id),
        edit=moves.filled("edit_monster", kind=monster.id),
    )
    regions: dict[str, View | None] = {f"band-{monster.id}": band}
    for foe in foes:
        hit = moves.filled("hit_monster", monster=foe.id) if foe.hp else None
        down = moves.filled("set_monster", monster=foe.id, points=0)
        setting, remove = (moves.filled(verb, monster=foe.id) for verb in ("set_monster", "remove_monster"))
        regions[f"foe-{foe.id}"] = FoeRow(foe, hit, down)
        regions[f"foe-editor-{foe.id}"] = FoeEditor(foe, setting, remove) if setting and remove else None
    return regions
