"""Sets of grid squares, as both importers need them."""

from collections.abc import Callable, Collection, Iterable, Iterator

from katabasis.export.importing.words import COMPASS
from katabasis.games.heroes.dungeon import Box
from katabasis.games.heroes.tomb.geometry import Square, squares_of

Steps = Callable[[Square], Iterable[Square]]


def around(square: Square) -> Iterator[Square]:
    return ((square[0] + east, square[1] + south) for east, south in COMPASS)


def heading(start: Square, end: Square) -> Square:
    return end[0] - start[0], end[1] - start[1]


def walk_from(start: Square, among: Collection[Square], onward: Steps = around) -> list[Square]:
    """Nearest first."""
    reached, seen = [start], {start}
    for square in reached:
        for step in onward(square):
            if step not in seen and step in among:
                seen.add(step)
                reached.append(step)
    return reached


def patches(among: Collection[Square], onward: Steps) -> list[set[Square]]:
    """The connected parts, in reading order."""
    found: list[set[Square]] = []
    done = set[Square]()
    for start in sorted(among, key=lambda square: square[::-1]):
        if start not in done:
            found.append(set(walk_from(start, among, onward)))
            done |= found[-1]
    return found


def boxes_over(squares: Collection[Square]) -> list[Box]:
    """A few boxes that cover just these squares, the largest first."""
    left, boxes = set(squares), []
    for x, y in sorted(squares, key=lambda square: square[::-1]):
        if (x, y) not in left:
            continue
        width = height = 1
        while (x + width, y) in left:
            width += 1
        while all((x + step, y + height) in left for step in range(width)):
            height += 1
        boxes.append(Box(x, y, width, height))
        left -= squares_of(boxes[-1:])
    return sorted(boxes, key=lambda box: -box.width * box.height)
