"""What a character has lost to the Fates, and what they still have to lose."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import Character
from katabasis.web.controls import Control
from katabasis.web.games.heroes.owed import LossForm, loss_form
from katabasis.web.look import Look
from katabasis.web.regions import View


class LadderTools(NamedTuple):
    loss: LossForm
    edit: Control
    declare: Control


@dataclass(frozen=True)
class Ladder(View):
    template = "heroes/fates/ladder.html"
    name: str
    lost: tuple[str, ...]
    rungs: tuple[str, ...]
    nothing_left: bool
    from_birth: bool
    tools: LadderTools | None


def ladder(look: Look[Campaign], one: Character) -> Ladder | None:
    fates, lot = look.known.fates, look.known.fates.lot(one.id)
    if not (fates.of(one.id) or lot.lost or lot.ended or lot.nothing_left or lot.ladder is not None):
        return None
    loss = loss_form(look, one, waivable=False)
    edit, declare = (look.moves.filled(verb, who=one.id) for verb in ("edit_ladder", "declare_nothing_left"))
    return Ladder(
        name=one.name,
        lost=lot.lost,
        rungs=fates.ladder(one.id),
        nothing_left=lot.nothing_left,
        from_birth=look.known.settings.fates == "birth",
        tools=LadderTools(loss, edit, declare) if loss and edit and declare else None,
    )
