"""The rooms that one seat knows of."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.dungeon import Sight
from katabasis.games.heroes.tomb.rooms import sight_now
from katabasis.web.look import Look


@dataclass(frozen=True)
class Chamber:
    key: str
    """Its name in the address: a room's id for the GM, and its place for a player."""
    number: int | None
    """Only the GM's rooms are numbered."""
    name: str
    sight: Sight
    entered: bool
    here: bool

    @property
    def title(self) -> str:
        return f"{self.number}. {self.name}" if self.number else self.name


def chambers_known(look: Look[Campaign]) -> list[Chamber]:
    tomb = look.known.tomb
    if look.seat != GM:
        return [
            Chamber(str(one.place), None, one.sight.name, one.sight, True, one.place == tomb.place)
            for one in tomb.seen
        ]
    return [
        Chamber(room.id, n, room.name, sight_now(tomb, room), room.id in tomb.opened, room.id == tomb.here)
        for n, room in enumerate(tomb.key.rooms, 1)
    ]


def chamber_shown(look: Look[Campaign], chambers: list[Chamber]) -> Chamber:
    here = next((one for one in chambers if one.here), chambers[0])
    return next((one for one in chambers if one.key == look.args.get("room")), here)
