"""Each head's open scores."""

from dataclasses import dataclass

from katabasis.engine.game import Seat
from katabasis.games.watch.cards import Goal
from katabasis.games.watch.events import Head
from katabasis.games.watch.heads import POWERS, SEATS
from katabasis.games.watch.offers import has_power
from katabasis.games.watch.state import Watch
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class Muzzle(View):
    template = "watch/muzzle.html"
    seat: Seat
    player: str
    power: str
    power_ready: bool
    figures: tuple[tuple[str, int], ...]
    ready: int
    bones: tuple[tuple[Goal, int], ...]
    collared: bool
    has_bid: bool


@dataclass(frozen=True)
class Heads(View):
    template = "watch/heads.html"
    seats: tuple[Seat, ...]
    collar: Head


def heads(look: Look[Watch]) -> Regions:
    watch = look.known
    return {
        "heads": Heads(tuple(SEATS[head] for head in watch.heads), watch.collar),
        **{f"head-{head}": _muzzle(look, head) for head in watch.heads},
    }


def _muzzle(look: Look[Watch], head: Head) -> Muzzle:
    watch, place = look.known, look.places[head]
    return Muzzle(
        seat=SEATS[head],
        player="you" if head == look.seat else place.player.removesuffix(" seat"),
        power=POWERS[head].name,
        power_ready=has_power(watch, head),
        figures=(
            ("Psyche", watch.psyche[head]),
            ("Ego", watch.ego[head]),
            ("Influence", watch.influence[head]),
        ),
        ready=watch.ready[head],
        bones=tuple((goal, held) for goal, held in watch.bones[head].items() if held),
        collared=head == watch.collar,
        has_bid=watch.has_bid(head),
    )
