from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.gate.state import Passage


@dataclass(frozen=True)
class GateView:
    """Only the GM gets the `proposal`. `last` is what came of the latest passage, in words."""

    handed_over: bool
    proposal: Passage | None
    last: str


def gate_view(known: Campaign) -> GateView:
    return GateView(known.gate.crossing is not None, known.gate.proposal, known.gate.last)
