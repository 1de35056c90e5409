"""The corridors on the players' map. None leads only to a room unseen, or through a door not found."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from katabasis.games.heroes.dungeon import Box, Door
from katabasis.games.heroes.tomb.geometry import beside, edge_of, edges_round, holds
from katabasis.games.heroes.tomb.passages import Mouth, Passage
from katabasis.games.heroes.tomb.state import TombState


@dataclass
class Walk:
    """The corridors that are told with one room, and the ways on from them."""

    corridors: set[int] = field(default_factory=set)
    onward: list[Door] = field(default_factory=list)


def is_hidden(tomb: TombState, room: str, door: Door) -> bool:
    return door.secret and not tomb.is_found(tomb.layout.name(room, door))


def walked(tomb: TombState) -> Mapping[str, Walk]:
    walks = defaultdict[str, Walk](Walk)
    places = {room: place for place, room in enumerate(tomb.opened) if room in tomb.shown}
    for passage in tomb.layout.passages:
        plain = [one for one in passage.mouths if not is_hidden(tomb, one.room, one.door)]
        known = sorted((one for one in plain if one.room in places), key=lambda one: places[one.room])
        ways = passage.walks_from([known[0].corridor]) if known else {}
        told: dict[int, str] = {}
        for mouth in known:
            for corridor in ways[mouth.corridor] if mouth.room != known[0].room else ():
                told.setdefault(corridor, mouth.room)
        for corridor, rooms in _joined(tomb, passage, plain, places):
            # A short one is told with both its rooms; a long one is not sent again for each.
            for room in rooms if len(rooms) <= 2 else ():
                walks[room].corridors.add(corridor)
            told.setdefault(corridor, rooms[-1])
        for corridor, room in told.items():
            walks[room].corridors.add(corridor)
        if told and known:
            unseen = [one for one in plain if one.room not in places]
            for corridor, door in dict.fromkeys(_onward(tomb, unseen, ways, told)):
                walks[told[corridor]].onward.append(door)
    return walks


def false_walls(tomb: TombState, floor: int) -> Iterator[tuple[Door, str]]:
    """Where a branch is wall to players, each with a room whose secret door makes it so."""
    corridors = tomb.key.corridors
    for passage in tomb.layout.passages:
        plain = [one for one in passage.mouths if not is_hidden(tomb, one.room, one.door)]
        hidden = _branches_to_secrets(passage, plain)
        seen = {n for n in passage.neighbours if n not in hidden and corridors[n].floor == floor}
        for branch in hidden:
            for trunk in seen.intersection(passage.neighbours[branch]):
                behind = passage.walks_from([branch], avoiding=seen)
                room = next(one.room for one in passage.mouths if one.corridor in behind and one not in plain)
                yield from ((door, room) for door in _turnings(corridors[trunk].box, corridors[branch].box))


def _joined(
    tomb: TombState, passage: Passage, plain: list[Mouth], places: Mapping[str, int]
) -> Iterator[tuple[int, list[str]]]:
    """The corridors whose rooms are all known, as if there were no unfound door, and no branch to one."""
    beyond = {one.room for one in passage.mouths} - {one.room for one in plain}
    hidden = _branches_to_secrets(passage, plain)
    for number in passage.neighbours:
        corridor = tomb.key.corridors[number]
        joins = [room for room in corridor.joins or passage.rooms if room not in beyond]
        if number not in hidden and all(room in places for room in joins):
            rooms = {room for room in joins if tomb.room(room).sight.floor == corridor.floor}
            if rooms:
                yield number, sorted(rooms, key=places.__getitem__)


def _branches_to_secrets(passage: Passage, plain: list[Mouth]) -> Collection[int]:
    secret = {one.corridor for one in passage.mouths if one not in plain}
    if not secret:
        return ()
    if len({one.room for one in plain}) < 2:
        return passage.neighbours
    ways = passage.walks_from([plain[0].corridor])
    trunk = {corridor for one in plain for corridor in ways[one.corridor]}
    return passage.walks_from(secret - trunk, avoiding=trunk)


def _onward(
    tomb: TombState, unseen: list[Mouth], ways: Mapping[int, tuple[int, ...]], told: Mapping[int, str]
) -> Iterator[tuple[int, Door]]:
    """The door or the turning at which the way to each unseen room leaves the map."""
    for mouth in unseen:
        way = ways[mouth.corridor]
        last = max((step for step, corridor in enumerate(way) if corridor in told), default=None)
        if last == len(way) - 1:
            start, end = edge_of(mouth.door)
            yield mouth.corridor, Door(*start, *end, arch=mouth.door.arch)
        elif last is not None:
            box, beyond = (tomb.key.corridors[n].box for n in way[last : last + 2])
            yield from ((way[last], door) for door in _turnings(box, beyond))


def _turnings(box: Box, beyond: Box) -> Iterator[Door]:
    for start, end in edges_round(box):
        if any(holds(beyond, one) and not holds(box, one) for one in beside((start, end))):
            yield Door(*start, *end, arch=True)
