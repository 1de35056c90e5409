"""Coming back to a seat from a new address: the asking, the waiting, and the letting in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from katabasis.play.knocks import Knock
from katabasis.web.look import Look
from katabasis.web.places import Place
from katabasis.web.regions import View


@dataclass(frozen=True)
class BackAgain(View):
    template = "table/back_again.html"
    base: str
    places: tuple[Place, ...]
    folded: bool


@dataclass(frozen=True)
class Knocking(View):
    template = "table/knocking.html"
    base: str
    place: Place
    number: int
    keeper: str


@dataclass(frozen=True)
class AtTheDoor(View):
    template = "table/at_the_door.html"
    base: str
    places: tuple[Place, ...]


def knocking(look: Look[Any], knocks: Sequence[Knock], browser: str) -> View | None:
    taken = {seat: place for seat, place in look.places.items() if place.taken}
    if look.tv or not taken:
        return None
    if look.host or look.mine:
        asked = {one.seat for one in knocks}
        mine_to_open = (one for one in taken.values() if look.host or look.is_gm or one.mine)
        places = tuple(one for one in mine_to_open if one.id in asked)
        return AtTheDoor(look.base, places) if places else None
    if own := next((one for one in knocks if one.browser == browser and one.seat in taken), None):
        by_gm = look.game.referee_knows_all and own.seat != look.game.referee
        return Knocking(look.base, taken[own.seat], own.number, "the GM" if by_gm else "the host")
    # At a first evening those who are seated are here, and a newcomer wants an empty seat.
    away = any(not one.online for one in taken.values())
    return BackAgain(look.base, tuple(sorted(taken.values(), key=lambda one: one.online)), folded=not away)
