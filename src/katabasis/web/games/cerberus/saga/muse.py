"""The Muse's tool for a saga: the tracks, the Hearts, and an errand of her own choosing."""

from dataclasses import dataclass

from katabasis.games.cerberus.saga.pieces import HIGHEST_TRACK
from katabasis.games.cerberus.state import State
from katabasis.web.controls import Control
from katabasis.web.games.cerberus.saga.hearts import AllHearts, all_hearts
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class TrackStepper:
    track: str
    lower: Control | None
    value: int
    higher: Control | None


@dataclass(frozen=True)
class SagaTool(View):
    template = "cerberus/saga/muse_tool.html"
    tracks: tuple[TrackStepper, ...]
    errands: tuple[tuple[str, Control], ...]
    hearts: AllHearts | None


def saga_tool(look: Look[State]) -> SagaTool | None:
    if not look.moves.one("set_tracks"):
        return None
    send = look.moves.one("send_on_errand")
    errands = tuple(
        (title, move)
        for key, title in (send.choices("adventure") if send else ())
        if (move := look.moves.filled("send_on_errand", adventure=key))
    )
    return SagaTool((_stepper(look, "loyalty"), _stepper(look, "longing")), errands, all_hearts(look))


def _stepper(look: Look[State], track: str) -> TrackStepper:
    value = getattr(look.known.journey, track)
    lower, higher = (
        look.moves.filled("set_tracks", **{track: one}) if 0 <= one <= HIGHEST_TRACK else None
        for one in (value - 1, value + 1)
    )
    return TrackStepper(track, lower, value, higher)
