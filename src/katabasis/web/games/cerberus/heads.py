"""The body and its heads. While a leader is being picked, each head is the button that picks it."""

from dataclasses import dataclass

from katabasis.engine.game import Seat
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.view import CerberusView
from katabasis.games.cerberus.view.heads import BodyView, HeadView
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class HeadCard(View):
    template = "cerberus/heads/card.html"
    seat: Seat
    player: str
    psyche: int
    ego: int
    ready: int | None
    leads: bool
    chance: float | None
    power: str | None
    power_chance: float | None
    """Only where the power betters the head's chance."""
    backers: tuple[Seat, ...]
    pick: Control | None


@dataclass(frozen=True)
class Heads(View):
    template = "cerberus/heads/heads.html"
    body: BodyView
    cards: tuple[HeadCard, ...]


def heads(look: Look[State], state: CerberusView) -> Heads:
    return Heads(state.body, tuple(_card(look, state, head) for head in state.heads))


def _card(look: Look[State], state: CerberusView, head: HeadView) -> HeadCard:
    place = look.places[head.id]
    backers = [] if head.leads else [other.id for other in state.heads if other.pick == head.id]
    power_helps = (head.power_chance or 0) > (head.chance or 0)
    return HeadCard(
        seat=place.seat,
        player="you" if head.id == look.seat else "bot" if place.bot else place.name or "empty",
        psyche=head.psyche,
        ego=head.ego,
        ready=head.ready,
        leads=head.leads and state.trial is not None,
        chance=head.chance,
        power=head.power,
        power_chance=head.power_chance if power_helps else None,
        backers=tuple(look.places[one].seat for one in backers),
        pick=look.moves.one("pick", head=head.id),
    )
