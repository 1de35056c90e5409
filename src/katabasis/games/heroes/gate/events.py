from dataclasses import dataclass

from katabasis.engine.dispatch import Folds
from katabasis.engine.events import Event, Name, Text
from katabasis.engine.frozen import replace
from katabasis.games.heroes.gate.state import Crossing, GateState, Passage

folds = Folds[GateState]()


@dataclass(frozen=True)
class GateHandedOver(Event):
    crossing: Crossing


@dataclass(frozen=True)
class GatePassageProposed(Event):
    """For the GM."""

    passage: Passage


@dataclass(frozen=True)
class GateSettled(Event):
    ending: Name
    words: Text


@dataclass(frozen=True)
class GateDismissed(Event):
    pass


@folds.add
def handed_over(gate: GateState, event: GateHandedOver) -> GateState:
    return replace(gate, crossing=event.crossing, proposal=None)


@folds.add
def proposed(gate: GateState, event: GatePassageProposed) -> GateState:
    return replace(gate, proposal=event.passage)


@folds.add
def settled(gate: GateState, event: GateSettled) -> GateState:
    return GateState(last=event.words)


@folds.add
def dismissed(gate: GateState, event: GateDismissed) -> GateState:
    return GateState(last=gate.last)
