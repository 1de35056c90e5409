"""One dungeon, being edited. Nothing is kept unless the whole would be a valid pack."""

from collections.abc import Iterable, Sized
from itertools import count
from typing import TypeVar

from katabasis.engine.events import Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes import dungeon as d
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.mapping.events import Did, What
from katabasis.games.heroes.mapping.revision import merged, revision
from katabasis.games.heroes.tomb.flaws import tomb_flaws
from katabasis.games.heroes.tomb.rekeying import retell

T = TypeVar("T")
Keyed = TypeVar("Keyed", d.Room, d.Monster, d.Loot, d.Trigger)


class Draft:
    def __init__(self, ruling: Ruling[Campaign], dungeon: str) -> None:
        self._ruling = ruling
        self.played = next(one for one in ruling.state.dungeons if one.key.id == dungeon)
        self.tomb = self.played.key

    def room(self, room: str) -> d.Room:
        return one_of(self.tomb.rooms, room, "room")

    def rooms_on(self, floor: int) -> list[d.Room]:
        if floor >= len(self.tomb.storeys):
            raise Refusal("gone", "This dungeon has no such floor.")
        return [one for one in self.tomb.rooms if one.sight.floor == floor]

    def put(self, *rooms: d.Room) -> None:
        self.change(rooms=merged(self.tomb.rooms, rooms))

    def put_sight(self, room: d.Room, **changes: object) -> None:
        self.put(replace(room, sight=amended(room.sight, **changes)))

    def change(self, **changes: object) -> None:
        self.tomb = amended(self.tomb, **changes)

    def keep(self, did: Did, what: What, name: str = "") -> None:
        old, new = self.played.key, _grown(self.tomb)
        if new == old:
            return
        _check_limits(new)
        if flaw := next(tomb_flaws(new), None):
            raise Refusal(
                "flawed", f"That would spoil the dungeon: {flaw.place}, {flaw.field}: {flaw.reason}."
            )
        self._ruling.tell(GM_ONLY, revision(self.played.shelf, old, new, did, what, name))
        retell(self._ruling, self.played.shelf)


def amended(thing: T, /, **changes: object) -> T:
    """With the changes that are not None."""
    return replace(thing, **{name: value for name, value in changes.items() if value is not None})  # type: ignore[type-var]


def one_of(things: Iterable[Keyed], key: str, what: str) -> Keyed:
    if found := next((one for one in things if one.id == key), None):
        return found
    raise Refusal("gone", f"This dungeon has no {what} “{key}”. It may have been erased.")


def fresh_id(stem: str, taken: Iterable[str], first: int = 1) -> str:
    used = set(taken)
    return next(key for n in count(first) if (key := f"{stem}-{n}") not in used)


def next_room(tomb: d.Tomb) -> str:
    return fresh_id("room", (one.id for one in tomb.rooms), len(tomb.rooms) + 1)


def _grown(tomb: d.Tomb) -> d.Tomb:
    """The map takes in whatever is drawn on it."""
    boxes = [box for room in tomb.rooms for box in room.sight.boxes]
    boxes += [one.box for one in tomb.corridors] + [d.Box(0, 0, one.width, one.height) for one in tomb.floors]
    return replace(
        tomb,
        width=max([tomb.width, *(box.x + box.width for box in boxes)]),
        height=max([tomb.height, *(box.y + box.height for box in boxes)]),
    )


def _check_limits(tomb: d.Tomb) -> None:
    limits: list[tuple[str, Sized, int, str]] = [
        ("A dungeon", tomb.rooms, d.MOST_ROOMS, "rooms"),
        ("A dungeon", tomb.corridors, d.MOST_CORRIDORS, "lengths of corridor"),
        ("A dungeon", tomb.monsters, d.MOST_MONSTER_KINDS, "kinds of monster"),
        ("A dungeon", tomb.loot, d.MOST_LOOT, "pieces of loot"),
    ]
    for room in tomb.rooms:
        limits += [
            ("A room", room.sight.doors, d.MOST_DOORS, "doors"),
            ("A room", room.sight.wings, d.MOST_WINGS, "wings"),
            ("A room", room.sight.stairs, d.MOST_STAIRS, "flights of stairs"),
            ("A room", room.triggers, d.MOST_TRIGGERS, "triggers, counting its monsters and loot"),
        ]
    for holder, things, most, what in limits:
        if len(things) > most:
            raise Refusal("too_many", f"{holder} holds at most {most} {what}.")
