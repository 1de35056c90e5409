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

    @property
    def seat(self) -> Seat:
        """Without who is in it, for a view that should not change as people come and go."""
        return Seat(self.id, self.title, self.about, self.emblem, self.hue)

    @property
    def who(self) -> str:
        if self.bot or not self.taken:
            return "bot" if self.bot else "empty seat"
        return (self.name or "invited") + ("" if self.online else ", offline")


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


def others_awaited(places: Mapping[str, Place], waiting: Sequence[str], seat: str) -> str:
    """Bots answer after the humans, so nobody waits for one while it is their own move."""
    others = [places[one] for one in waiting if one != seat and not (seat in waiting and places[one].bot)]
    return ", ".join([one.title if one.mine else f"{one.title} ({one.who})" for one in others])
