from collections.abc import Iterable, Iterator
from typing import Any

from katabasis.engine.events import Event
from katabasis.engine.images import IMAGE_ID
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.part import Part
from katabasis.games.heroes.pictures import events as e
from katabasis.games.heroes.pictures.folds import folds
from katabasis.games.heroes.pictures.handouts import handout_offers, rules


class Pictures(Part):
    rules = rules
    folds = folds

    def offers(self, known: Campaign, seat: str) -> Iterable[Offer]:
        return handout_offers(known) if seat == GM else ()

    def describe(self, known: Campaign, event: Event) -> str:
        match event:
            case e.HandoutWritten(_, title):
                return f"In secret, the handout “{title}” is saved."
            case e.HandoutErased(_, title):
                return f"In secret, the handout “{title}” is erased."
        return ""

    def flaws(self, item: Any, library: Library) -> Iterator[Flaw]:
        for number, floor in enumerate(item.floors if isinstance(item, Tomb) else (), 1):
            if floor.image and not IMAGE_ID.fullmatch(floor.image):
                reason = 'must hold the picture itself, as "data:image/png;base64,…"'
                yield Flaw(f"floor {number}", "image", reason)
