"""A picture that the party has just been handed, on the TV until the next thing happens."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.tomb.events import LeafRevealed
from katabasis.web.games.heroes.codex.leaves import Parchment, handed
from katabasis.web.look import Look
from katabasis.web.regions import View
from katabasis.web.stage.pieces import Cast, Side, Slide, Stage, paragraphs


@dataclass(frozen=True)
class Shown(View):
    template = "heroes/codex/shown.html"
    leaf: Parchment


def handout_stage(look: Look[Campaign]) -> Stage | None:
    latest, known = look.log[-1].event if look.log else None, look.known
    if not (isinstance(latest, LeafRevealed) and (held := known.codex.handouts.get(latest.leaf))):
        return None
    if not (leaf := handed(look, latest.leaf)).picture:
        return None
    return Stage(
        Slide("scene", held.title, picture=Shown(leaf), words=paragraphs(held.text)), {}, Side(None), Cast(())
    )
