"""Which of a One Page Dungeon's rects are rooms, and how they are joined. A rect is known by its index."""

from collections import defaultdict
from collections.abc import Iterator
from math import floor
from typing import NamedTuple

from katabasis.engine.refusal import Malformed, Refusal
from katabasis.export.importing.one_page_file import Kind, Note, OnePage, Spot
from katabasis.export.importing.squares import around, heading, walk_from
from katabasis.games.heroes.dungeon import MOST_ROOMS, MOST_SQUARES, Box
from katabasis.games.heroes.tomb.geometry import Square, squares_of

STAIRS = (Kind.WAY_OUT, Kind.STAIRS_DOWN)


class Mouth(NamedTuple):
    """Where a room opens on a square that is not a room's."""

    room: int
    inner: Square
    outer: Square

    @property
    def side(self) -> Square:
        return heading(self.inner, self.outer)


class Plan:
    """Moved to start one square from the map's corner."""

    def __init__(self, file: OnePage) -> None:
        self._west, self._north = min(one.x for one in file.rects) - 1, min(one.y for one in file.rects) - 1
        self.boxes = [Box(one.x - self._west, one.y - self._north, one.w, one.h) for one in file.rects]
        self.width = max(box.x + box.width for box in self.boxes) + 1
        self.height = max(box.y + box.height for box in self.boxes) + 1
        if max(self.width, self.height) > MOST_SQUARES:
            raise Refusal("too_large", f"is more than {MOST_SQUARES - 2} squares across")
        self.rect_at: dict[Square, int] = {}
        for rect, box in enumerate(self.boxes):
            self._lay(rect, box)
        doors = {(one.x - self._west, one.y - self._north): one for one in file.doors}
        for square in doors:
            self._check_door(square)
        self.kinds = {square: one.type for square, one in doors.items()}
        self._facing = {square: (round(one.dir.x), round(one.dir.y)) for square, one in doors.items()}
        self.notes = defaultdict[int, list[Note]](list)
        for note in file.notes:
            self.notes[self._nearest(note.pos)].append(note)
        self.rooms = self._rooms(file)
        self.mouths = list(self._mouths())

    def spot(self, at: Spot) -> tuple[float, float]:
        return at.x - self._west, at.y - self._north

    def _lay(self, rect: int, box: Box) -> None:
        for square in squares_of([box]):
            if self.rect_at.setdefault(square, rect) != rect:
                raise Malformed(f"has rects {self.rect_at[square] + 1} and {rect + 1} on top of each other")

    def _check_door(self, door: Square) -> None:
        rect = self.rect_at.get(door)
        if rect is None or self.boxes[rect] != Box(*door, 1, 1):
            at = f"{door[0] + self._west}, {door[1] + self._north}"
            raise Malformed(f"has a door at {at} with no 1 by 1 rect of its own")

    def _is_door(self, rect: int) -> bool:
        return (self.boxes[rect].x, self.boxes[rect].y) in self.kinds

    def _nearest(self, at: Spot) -> int:
        x, y = self.spot(at)
        rect = self.rect_at.get((floor(x), floor(y)))
        if rect is not None and not self._is_door(rect):
            return rect

        def distance(rect: int) -> tuple[bool, float]:
            box = self.boxes[rect]
            across = max(box.x - x, 0, x - box.x - box.width) + max(box.y - y, 0, y - box.y - box.height)
            return min(box.width, box.height) == 1, across

        return min(range(len(self.boxes)), key=distance)

    def _rooms(self, file: OnePage) -> list[int]:
        """A corridor is one too if it has a note or stairs. They are numbered by the walk from the way in."""
        rooms = {rect for rect, one in enumerate(file.rects) if min(one.w, one.h) > 1 or one.ending}
        rooms.update(self.notes)
        for square in (square for square, kind in self.kinds.items() if kind in STAIRS):
            near = [self.rect_at[one] for one in around(square) if one in self.rect_at]
            if not rooms.intersection(near):
                rooms.update([rect for rect in near if not self._is_door(rect)][:1])
        if not rooms:
            raise Malformed("has no rooms")
        if len(rooms) > MOST_ROOMS:
            raise Refusal("too_large", f"has {len(rooms)} rooms, and a dungeon may have {MOST_ROOMS}")
        # The generator puts the main way in at 0, 0.
        ways_in = [square for square, kind in self.kinds.items() if kind == Kind.WAY_OUT]
        first = self.boxes[min(rooms)]
        start = min(ways_in, key=lambda one: one != (-self._west, -self._north), default=(first.x, first.y))
        walked = [
            rect for square in walk_from(start, self.rect_at) if (rect := self.rect_at[square]) in rooms
        ]
        return list(dict.fromkeys([*walked, *sorted(rooms)]))

    def _mouths(self) -> Iterator[Mouth]:
        rooms = set(self.rooms)
        for room in self.rooms:
            touching = defaultdict[int, list[Mouth]](list)
            for inner in sorted(squares_of([self.boxes[room]])):
                for outer in around(inner):
                    if self.rect_at.get(outer, room) != room:
                        touching[self.rect_at[outer]].append(Mouth(room, inner, outer))
            for rect, mouths in touching.items():
                # A corridor that runs along a wall does not open on it.
                if len(mouths) == 1 or rect in rooms:
                    yield mouths[len(mouths) // 2]

    def doors_between(self) -> Iterator[tuple[Kind, list[Mouth]]]:
        """Each door that touches no room, with the mouths on the side of it that has fewer."""
        rooms, touched = set(self.rooms), {mouth.outer for mouth in self.mouths}
        halls = {square for square, rect in self.rect_at.items() if rect not in rooms}
        for door, kind in self.kinds.items():
            if door in touched or kind in (Kind.OPEN, Kind.NARROW, Kind.STAIRWELL):
                continue
            others = halls - {door}
            starts = sorted(others.intersection(around(door)), key=lambda one: self._is_behind(door, one))
            sides = [set(walk_from(one, others)) for one in starts]
            reached = [[mouth for mouth in self.mouths if mouth.outer in side] for side in sides]
            yield kind, min(filter(None, reached), key=len, default=[])

    def _is_behind(self, door: Square, square: Square) -> bool:
        return heading(door, square) != self._facing[door]
