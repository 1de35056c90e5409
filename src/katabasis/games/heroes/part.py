"""A campaign is made of parts: Fates, Death, items and so on. Each has its own moves and events."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar

from katabasis.engine.dispatch import Folds, Rules
from katabasis.engine.events import Event, Ruling
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign


class Part(ABC):
    rules: ClassVar[Rules[Campaign]]
    folds: ClassVar[Folds[Campaign]]

    @abstractmethod
    def offers(self, known: Campaign, seat: str) -> Iterable[Offer]:
        """None is awaited: a campaign waits for nobody."""

    @abstractmethod
    def describe(self, known: Campaign, event: Event) -> str:
        """It is only ever handed its own events."""

    def chapter(self, known: Campaign, event: Event) -> str:
        return ""

    def set_up(self, ruling: Ruling[Campaign], library: Library) -> None:
        """Copy the content that it needs into the first events."""
        return

    def add_content(self, ruling: Ruling[Campaign], library: Library) -> None:
        """Copy what it can use of `library.brought` into events that only the GM sees."""
        return

    def flaws(self, item: Any, library: Library) -> Iterable[Flaw]:
        return ()
