"""What leads where in a dungeon. It is worked out once for each key, and only for one in use."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from katabasis.engine.frozen import replace
from katabasis.games.heroes.dungeon import MOST_DOORS, Door, Room, Tomb, Trigger
from katabasis.games.heroes.tomb.geometry import Edge, beside, covers, edge_of, is_in_wall
from katabasis.games.heroes.tomb.passages import Passage, meet, passages_of


class Secret(NamedTuple):
    """A secret door from one room. To find it is to find all its `sides`, of which this is one."""

    room: str
    door: Door
    wall: str
    label: str
    sides: tuple[str, ...]


class Way(NamedTuple):
    """To another room, through these secret doors."""

    to: str
    secrets: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Layout:
    key: Tomb

    # A key is long and never changes, so the cache knows it by identity.
    def __hash__(self) -> int:
        return id(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and other.key is self.key

    @cached_property
    def rooms(self) -> Mapping[str, Room]:
        return {room.id: room for room in self.key.rooms}

    @cached_property
    def triggers(self) -> Mapping[str, Trigger]:
        return {one.id: one for one in self.key.triggers}

    @cached_property
    def adjoining(self) -> Mapping[str, list[Room]]:
        return {room.id: [one for one in self.key.rooms if _adjoin(room, one)] for room in self.key.rooms}

    @cached_property
    def doors(self) -> Mapping[str, tuple[Door, ...]]:
        """A room's own, and its neighbours' in its walls. One that is secret from either side is secret."""
        doors = {}
        for room in self.key.rooms:
            theirs = (door for one in self.adjoining[room.id] for door in one.sight.doors)
            merged: dict[Edge, Door] = {}
            for door in (*room.sight.doors, *(one for one in theirs if is_in_wall(one, room.sight))):
                first = merged.setdefault(edge_of(door), door)
                merged[edge_of(door)] = replace(first, secret=first.secret or door.secret)
            doors[room.id] = tuple(merged.values())[:MOST_DOORS]
        return doors

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        return tuple(passages_of(self.key.corridors, self.key.rooms, self.doors))

    @cached_property
    def secrets(self) -> Mapping[str, Secret]:
        doors = {
            self.name(room, one): (room, one) for room in self.rooms for one in self.doors[room] if one.secret
        }
        together = defaultdict[object, set[str]](set)
        for name, (room, door) in doors.items():
            together[self.rooms[room].sight.floor, edge_of(door)].add(name)
        for passage in self.passages if doors else ():
            for room, door, corridor in passage.mouths:
                box = self.key.corridors[corridor].box
                if door.secret and box.width == box.height == 1:
                    together[corridor].add(self.name(room, door))
        secrets = {}
        for name, (room, door) in doors.items():
            sides = sorted({side for group in together.values() if name in group for side in group})
            wall = _wall(self.rooms[room], door)
            secrets[name] = Secret(room, door, wall, f"{self.rooms[room].name}, {wall} wall", tuple(sides))
        return secrets

    def name(self, room: str, door: Door) -> str:
        """By its place in the room, so that a door that was found stays so when the room is moved."""
        box, ((x, y), (x2, _)) = self.rooms[room].sight.box, edge_of(door)
        return f"{room}:{x - box.x}:{y - box.y}:{'w' if x == x2 else 'n'}"

    def ways_from(self, room: str) -> list[Way]:
        """The plainest way to each room that this one leads to, stairs apart."""
        ways: dict[str, Way] = {}
        for way in sorted(self._ways(room), key=lambda way: len(way.secrets)):
            ways.setdefault(way.to, way)
        return [ways[key] for key in self.rooms if key in ways and key != room]

    def _ways(self, room: str) -> Iterator[Way]:
        for door in self.doors[room]:
            for other in self.adjoining[room]:
                if is_in_wall(door, other.sight):
                    yield Way(other.id, self._secret(room, door))
        for passage in self.passages:
            ours = [self._secret(room, one.door) for one in passage.mouths if one.room == room]
            by_door = [
                Way(one.room, (*way, *self._secret(*one[:2]))) for way in ours for one in passage.mouths
            ]
            yield from by_door
            named = [self.key.corridors[n].joins or passage.rooms for n in passage.neighbours]
            others = {one for joins in named if room in joins for one in joins} - {way.to for way in by_door}
            yield from (Way(one, min(ours, default=())) for one in others)

    def _secret(self, room: str, door: Door) -> tuple[str, ...]:
        return (self.name(room, door),) if door.secret else ()


def layout_of(key: Tomb) -> Layout:
    return _kept(Layout(key))


@lru_cache(maxsize=64)
def _kept(layout: Layout) -> Layout:
    return layout


def _adjoin(room: Room, other: Room) -> bool:
    if room is other or room.sight.floor != other.sight.floor:
        return False
    return any(meet(ours, theirs) for ours in room.sight.boxes for theirs in other.sight.boxes)


def _wall(room: Room, door: Door) -> str:
    within = covers(room.sight, *beside(edge_of(door))[1])
    if door.x1 == door.x2:
        return "west" if within else "east"
    return "north" if within else "south"
