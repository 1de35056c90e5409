from collections.abc import Iterable
from typing import Any

from katabasis.engine.events import Event
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign, Play
from katabasis.games.heroes.part import Part


class Delve(Part):
    name = "tomb"

    def offers(self, known: Campaign, seat: str) -> Iterable[Offer]:
        return ()

    def decide(self, play: Play, seat: str, move: Move) -> None:
        return

    def evolve(self, state: Campaign, event: Event) -> Campaign:
        return state

    def view(self, known: Campaign, seat: str) -> Any:
        return {}

    def describe(self, known: Campaign, event: Event) -> str:
        return ""
