"""One line of the order of turns, or of the party between fights."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import CONDITIONS, GM
from katabasis.games.heroes.skirmish.roll_call import is_standing
from katabasis.games.heroes.skirmish.state import Combatant
from katabasis.web.controls import Control
from katabasis.web.games.heroes.skirmish.vitals import Vitals, note_on, vitals
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class TurnRow(View):
    template = "heroes/skirmish/row.html"
    vitals: Vitals
    hue: int | None
    """None for a monster."""
    fighting: bool
    initiative: int | None
    current: bool
    out: bool
    state: str
    hidden: bool
    note: str
    type_initiative: Control | None
    show: Control | None
    reorder: Control | None


def turn_row(look: Look[Campaign], one: Combatant) -> TurnRow:
    known, moves, fight = look.known, look.moves, look.known.skirmish.fight
    character, current = known.characters.get(one.id), bool(fight and fight.turn == one.id)
    if character and character.condition != "alive":
        state = CONDITIONS[character.condition]
    else:
        state = "down" if one.down or (character and character.dropped) else ""
    return TurnRow(
        vitals=vitals(look, one.id),
        hue=character.hue if character else None,
        fighting=fight is not None,
        initiative=one.initiative,
        current=current,
        out=not is_standing(known, one),
        state=state,
        hidden=one.hidden,
        note=note_on(known, one.id) if current else "",
        type_initiative=(
            moves.filled("set_initiative", who=one.id)
            if fight and not fight.round and look.seat == GM
            else None
        ),
        show=moves.filled("show_monster", who=one.id),
        reorder=moves.filled("reorder", who=one.id),
    )
