"""The seats as a screen shows them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from katabasis.engine.game import Seat
from katabasis.engine.namesakes import told_apart
from katabasis.play.live import LiveTable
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
    invited: bool
    was: str
    """Who last played a seat that is now free, as in an imported game."""

    @property
    def seat(self) -> Seat:
        """Without who is in it, for a view that should not change as people come and go."""
        return Seat(self.id, self.title, self.about, self.emblem, self.hue)

    @property
    def player(self) -> str:
        if self.bot or not self.taken:
            return "bot" if self.bot else "empty seat"
        return self.name or ("invited" if self.invited else "player")

    @property
    def who(self) -> str:
        return self.player + (", offline" if self.taken and not (self.bot or self.online) else "")


def places_at(live: LiveTable, seats: Sequence[Seat], keys: Mapping[str, Key]) -> dict[str, Place]:
    roster = live.roster
    # A seat's first key stands for its player, so one person in two seats keeps one name.
    people = {key.seat: key.digest for key in reversed(roster.keys) if not key.stand_in}
    players = {(people[one.id], roster.sitter(one.id).name): None for one in seats if one.id in people}
    names = dict(zip(players, told_apart([name for _, name in players]), strict=True))
    places = {}
    for seat, title in zip(seats, told_apart([seat.title for seat in seats]), strict=True):
        sitter, taken = roster.sitter(seat.id), seat.id in people
        places[seat.id] = Place(
            *seat._replace(title=title),
            name=names[people[seat.id], sitter.name] if taken else "",
            bot=sitter.bot,
            taken=taken,
            online=seat.id in live.online,
            mine=seat.id in keys,
            stand_in=seat.id in keys and keys[seat.id].stand_in,
            invited=sitter.invited,
            was="" if taken else sitter.name or sitter.was or "",
        )
    return places


def others_awaited(places: Mapping[str, Place], waiting: Sequence[str], seat: str) -> str:
    """Bots answer after the humans, so nobody waits for one while it is their own move."""
    others = [places[one] for one in waiting if one != seat and not (seat in waiting and places[one].bot)]
    return ", ".join([one.title if one.mine else f"{one.title} ({one.who})" for one in others])
