"""The seats as a screen shows them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from katabasis.engine.game import Seat
from katabasis.play.live import LiveTable
from katabasis.play.seating import is_taken
from katabasis.store.roster import Key


class Place(NamedTuple):
    """A seat, and who is in it."""

    id: str
    title: str
    about: str
    emblem: str
    hue: int
    name: str
    bot: bool
    taken: bool
    online: bool
    mine: bool
    stand_in: bool


def places_at(live: LiveTable, seats: Sequence[Seat], keys: Mapping[str, Key]) -> dict[str, Place]:
    return {
        seat.id: Place(
            *seat,
            *live.roster.sitter(seat.id),
            taken=is_taken(live.roster, seat.id),
            online=seat.id in live.online,
            mine=seat.id in keys,
            stand_in=seat.id in keys and keys[seat.id].stand_in,
        )
        for seat in seats
    }
