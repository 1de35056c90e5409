"""Our library of drawings in the manner of a black-figure vase, and the pictures composed from it."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from katabasis.engine.pictures import Arrangement, Posed, picture_of, read_picture

WIDTH, HEIGHT = 300, 120
MOST_FIGURES = 4
SIZES = {"small": 0.6, "big": 1.5}
POSES = ("asleep", "leaping")
MANNERS = (*SIZES, *POSES, "turned")
CLAY = "#e0854a"
USUAL_BACKDROP, USUAL_MONSTER = "field", "cerberus"

_GROUND, _HEADROOM, _MARGIN, _GAP = 106.5, 95, 17, 4
_SVG = re.compile(r'.*?viewBox="0 0 ([\d.]+) ([\d.]+)".*?<title>(.*?)</title>(.*)</svg>', re.DOTALL)


class Drawing(NamedTuple):
    width: float
    height: float
    title: str
    shapes: str


@cache
def _files(*folders: str) -> dict[str, str]:
    root = files(__package__) / "drawings"
    found = (f"{folder}/{file.name}" for folder in folders for file in (root / folder).iterdir())
    return {path.partition("/")[2].removesuffix(".svg"): path for path in sorted(found)}


def backdrops() -> dict[str, str]:
    """Each one's file, by its name."""
    return _files("backdrops")


def figures() -> dict[str, str]:
    return _files("figures", "props")


@cache
def _drawing(path: str) -> Drawing:
    found = _SVG.match((files(__package__) / "drawings" / path).read_text(encoding="utf-8"))
    assert found, path
    return Drawing(float(found[1]), float(found[2]), found[3], found[4])


def _known(picture: str) -> Arrangement:
    """A save may name a drawing that is not here, and then does without it."""
    backdrop, posed = read_picture(picture_of(picture, you=USUAL_MONSTER))
    drawn = tuple(_in_its_pose(one) for one in posed if one.name in figures())[:MOST_FIGURES]
    return Arrangement(backdrop if backdrop in backdrops() else USUAL_BACKDROP, drawn)


def _in_its_pose(one: Posed) -> Posed:
    """Only some figures are drawn in more than one."""
    poses = (name for word in one.manner if (name := f"{one.name}-{word}") in figures())
    return one._replace(name=next(poses, one.name))


def described(picture: str) -> str:
    backdrop, posed = _known(picture)
    *others, last = [_drawing(figures()[one.name]).title for one in posed] or ["nobody"]
    who = f"{'; '.join(others)}; and {last}" if others else last
    return f"A vase painting, {_drawing(backdrops()[backdrop]).title}: {who}."


def composed(picture: str) -> str:
    """As an SVG document."""
    backdrop, posed = _known(picture)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{CLAY}"/>'
        f"{_drawing(backdrops()[backdrop]).shapes}{''.join(_frieze(posed))}</svg>"
    )


def _frieze(posed: tuple[Posed, ...]) -> Iterator[str]:
    """Evenly spaced, and shrunk together until they fit. The last faces the others."""
    drawings = [_drawing(figures()[one.name]) for one in posed]
    sizes = [
        min(_size(one), _HEADROOM / drawing.height) for one, drawing in zip(posed, drawings, strict=True)
    ]
    room, wanted = (
        WIDTH - 2 * _MARGIN,
        sum(size * one.width for size, one in zip(sizes, drawings, strict=True)),
    )
    shrink = min(1, (room - _GAP * (len(posed) - 1)) / wanted) if posed else 1
    gap = (room - shrink * wanted) / max(len(posed), 1)
    left = _MARGIN + gap / 2
    for place, (one, drawing, size) in enumerate(zip(posed, drawings, sizes, strict=True), 1):
        scale = size * shrink
        width, top = scale * drawing.width, _GROUND - scale * drawing.height
        mirrored = (1 < place == len(posed)) != ("turned" in one.manner)
        across, x = (-scale, left + width) if mirrored else (scale, left)
        yield f'<g transform="matrix({across:.3f} 0 0 {scale:.3f} {x:.1f} {top:.1f})">{drawing.shapes}</g>'
        left += width + gap


def _size(one: Posed) -> float:
    return next((SIZES[word] for word in one.manner if word in SIZES), 1)
