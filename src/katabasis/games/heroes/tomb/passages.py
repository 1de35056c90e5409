"""Corridors that share an edge are one passage. A corridor is named by its place in the key."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from katabasis.games.heroes.dungeon import Box, Corridor, Door, Room
from katabasis.games.heroes.tomb.geometry import beside, edge_of, holds


class Mouth(NamedTuple):
    """A room's door on a corridor."""

    room: str
    door: Door
    corridor: int


@dataclass(frozen=True)
class Passage:
    neighbours: Mapping[int, Sequence[int]]
    mouths: tuple[Mouth, ...]
    rooms: tuple[str, ...]
    """Those that open on it; or, if none does, those that it touches."""

    def walks_from(
        self, starts: Collection[int], avoiding: Collection[int] = ()
    ) -> dict[int, tuple[int, ...]]:
        """The way to each of its corridors, by the fewest."""
        walks: dict[int, tuple[int, ...]] = {start: (start,) for start in starts}
        queue = list(walks)
        for corridor in queue:
            for onward in self.neighbours[corridor]:
                if onward not in walks and onward not in avoiding:
                    walks[onward] = (*walks[corridor], onward)
                    queue.append(onward)
        return walks


def passages_of(
    corridors: Sequence[Corridor], rooms: Collection[Room], doors: Mapping[str, Sequence[Door]]
) -> Iterator[Passage]:
    neighbours = defaultdict[int, list[int]](list)
    for (n, one), (m, other) in combinations(enumerate(corridors), 2):
        if one.floor == other.floor and meet(one.box, other.box):
            neighbours[n].append(m)
            neighbours[m].append(n)
    done = set[int]()
    for first, start in enumerate(corridors):
        if first in done:
            continue
        members = sorted(Passage(neighbours, (), ()).walks_from([first]))
        done.update(members)
        touching = [
            (room, n)
            for room in rooms
            if room.sight.floor == start.floor
            for n in members
            if any(meet(box, corridors[n].box) for box in room.sight.boxes)
        ]
        mouths = tuple(
            Mouth(room.id, door, n)
            for room, n in touching
            for door in doors[room.id]
            if any(holds(corridors[n].box, square) for square in beside(edge_of(door)))
        )
        named = [mouth.room for mouth in mouths] or [room.id for room, _ in touching]
        yield Passage({n: neighbours[n] for n in members}, mouths, tuple(dict.fromkeys(named)))


def meet(one: Box, other: Box) -> bool:
    """They overlap or share an edge; a corner is not enough."""
    if one.x > other.x + other.width or other.x > one.x + one.width:
        return False
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return down >= 0 and across + down > 0
