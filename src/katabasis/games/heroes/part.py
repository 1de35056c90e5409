"""A campaign is made of parts. Each has its own events and moves, and is only ever handed those."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from katabasis.engine.events import Event, Ruling
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.clock import Deadline


class Part(ABC):
    name: ClassVar[str]
    """Its key in the view."""
    events: ClassVar[Sequence[type[Event]]] = ()
    moves: ClassVar[Sequence[type[Move]]] = ()

    @abstractmethod
    def offers(self, known: Campaign, seat: str) -> Iterable[Offer]:
        """None is awaited: a campaign waits for nobody."""

    @abstractmethod
    def decide(self, ruling: Ruling[Campaign], seat: str, move: Move) -> None: ...

    @abstractmethod
    def evolve(self, state: Campaign, event: Event) -> Campaign: ...

    @abstractmethod
    def view(self, known: Campaign, seat: str) -> Any: ...

    @abstractmethod
    def describe(self, known: Campaign, event: Event) -> str: ...

    def label(self, known: Campaign, move: Move) -> str:
        return move.verb.replace("_", " ").capitalize()

    def chapter(self, known: Campaign, event: Event) -> str:
        return ""

    def set_up(self, ruling: Ruling[Campaign], library: Library) -> None:
        """Copy the content that it needs into the first events."""
        return

    def deadlines(self, known: Campaign) -> Iterable[Deadline]:
        return ()

    def time_passed(self, ruling: Ruling[Campaign]) -> None:
        """Do what needs no confirmation, now that the clock has moved."""
        return

    def flaws(self, item: Any, library: Library) -> Iterable[Flaw]:
        return ()
