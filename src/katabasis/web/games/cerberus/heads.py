"""The body and its heads. While a leader is being picked, each head is the button that picks it."""

from dataclasses import dataclass

from katabasis.engine.game import Seat
from katabasis.games.cerberus.rivals.pulls import may_pull
from katabasis.games.cerberus.rules.plays import chance_of, edge_for, plays_for
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.view import CerberusView
from katabasis.games.cerberus.view.heads import BodyView, HeadView
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import View

IN_A_ROW = 3


@dataclass(frozen=True)
class HeadCard(View):
    template = "cerberus/heads/card.html"
    seat: Seat
    player: str
    psyche: int
    ego: int
    treats: int | None
    ready: int | None
    leads: bool
    dice: int | None
    edge: int
    chance: float | None
    pulled_chance: float | None
    """If the head that is looking pulls."""
    power: str | None
    power_chance: float | None
    """Only where the power betters the head's chance."""
    backers: tuple[Seat, ...]
    pick: Control | None


@dataclass(frozen=True)
class Heads(View):
    template = "cerberus/heads/heads.html"
    body: BodyView
    secret_treats: int | None
    slim: bool
    cards: tuple[HeadCard, ...]


def heads(look: Look[State], state: CerberusView) -> Heads:
    mine = None if look.over else look.known.rivalry.secrets.get(look.seat)
    crowded = state.choice and len(state.heads) > IN_A_ROW
    slim = bool(look.moves.awaited and (crowded or (state.rivals and state.phase in ("roll", "point"))))
    has_heart = not look.over and look.known.saga and look.seat in look.known.saga.hearts
    return Heads(
        state.body,
        mine.treats if mine else 0 if has_heart else None,
        slim,
        tuple(_card(look, state, head) for head in state.heads),
    )


def _card(look: Look[State], state: CerberusView, head: HeadView) -> HeadCard:
    known, place = look.known, look.places[head.id]
    edge = edge_for(known, head.id)
    backers = [] if head.leads else [other.id for other in state.heads if other.pick == head.id]
    power_helps = (head.power_chance or 0) > (head.chance or 0)
    return HeadCard(
        seat=place.seat,
        player="you" if head.id == look.seat else "bot" if place.bot else place.name or "empty",
        psyche=head.psyche,
        ego=head.ego,
        treats=known.rivalry.treats.get(head.id),
        ready=head.ready,
        leads=head.leads and state.trial is not None,
        dice=head.plays[0].dice if head.plays and (state.rivals or edge) else None,
        edge=edge,
        chance=head.chance,
        pulled_chance=_pulled_chance(look, head),
        power=head.power,
        power_chance=head.power_chance if power_helps else None,
        backers=tuple(look.places[one].seat for one in backers),
        pick=look.moves.one("pick", head=head.id),
    )


def _pulled_chance(look: Look[State], head: HeadView) -> float | None:
    known = look.known
    if (
        head.chance is None
        or look.seat not in known.heads
        or look.seat == head.id
        or not may_pull(known, look.seat)
    ):
        return None
    leader = known.heads[head.id]
    plain = [play for play in plays_for(known, leader) if not (play.power or play.fleeing)]
    return max(chance_of(known, leader, play, pulls=1) or 0 for play in plain)
