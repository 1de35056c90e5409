"""The rooms that one seat knows of."""

from dataclasses import dataclass

from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.dungeon import Sight
from katabasis.games.heroes.tomb.charting import doors_now
from katabasis.web.look import Look


@dataclass(frozen=True)
class Chamber:
    key: str
    """Its name in the address: a room's id for the GM, and its place for a player."""
    number: int | None
    """Only the GM's rooms are numbered."""
    name: str
    sight: Sight
    floor: str
    mapped: bool
    """It is on the players' map."""
    entered: bool
    here: bool

    @property
    def title(self) -> str:
        return f"{self.number}. {self.name}" if self.number else self.name


def chambers_known(look: Look[Campaign]) -> list[Chamber]:
    tomb = look.known.tomb
    if look.seat != GM:
        return [
            Chamber(
                key=str(one.place),
                number=None,
                name=one.sight.name,
                sight=one.sight,
                floor=one.floor,
                mapped=True,
                entered=not one.glimpsed,
                here=one.place == tomb.place,
            )
            for one in tomb.mapped
        ]
    return [
        Chamber(
            key=room.id,
            number=number,
            name=room.name,
            sight=replace(room.sight, doors=doors_now(tomb, room)),
            floor=tomb.key.storeys[room.sight.floor].name,
            mapped=room.id in tomb.shown,
            entered=room.id in tomb.entered,
            here=room.id == tomb.here,
        )
        for number, room in enumerate(tomb.key.rooms, 1)
    ]


def chamber_shown(look: Look[Campaign], chambers: list[Chamber]) -> Chamber:
    here = next((one for one in chambers if one.here), chambers[0])
    return next((one for one in chambers if one.key == look.args.get("room")), here)


def room_url(look: Look[Campaign], key: str | None) -> str:
    return look.url(tab="tomb", dungeon=look.args.get("dungeon") if look.seat == GM else None, room=key)
