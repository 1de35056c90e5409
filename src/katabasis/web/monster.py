"""The monster itself: necks and heads on a body, in a pose that says who is in charge."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import cos, radians, sin
from typing import NamedTuple

from katabasis.engine.game import Seat
from katabasis.web.regions import View
from katabasis.web.rendering import listing

_FACES = {
    "lion": "lion",
    "goat": "goat",
    "dragon": "dragon",
    "serpent": "serpent",
    "hydra": "serpent",
    "flame": "hound-snarl",
    "terror": "hound-sly",
}
_WOUNDS = {
    "beast": ((-12, 49), (11, 54), (-27, 50), (-1, 55), (-19, 47), (-5, 47), (17, 50), (5, 49)),
    "coils": ((8, 50), (19, 66), (-2, 73), (14, 54), (-14, 73), (8, 72), (13, 61), (-24, 70)),
}
_SHOULDERS = 9, 46
# By the number of heads: the highest and lowest neck's angle, a neck's length, and a head's size.
_FANS = {
    1: (50, 50, 17, 1.3),
    2: (98, 18, 21, 1.1),
    3: (116, 0, 25, 1.0),
    4: (124, -6, 29, 0.88),
    5: (132, -10, 33, 0.78),
    6: (136, -12, 36, 0.7),
}


class Neck(NamedTuple):
    hue: int
    face: str
    outline: str
    transform: str
    crowned: bool


@dataclass(frozen=True)
class Monster(View):
    template = "monster.html"
    alt: str
    body: str
    necks: tuple[Neck, ...]
    wounds: tuple[tuple[int, int], ...]


def monster(
    heads: Sequence[Seat],
    wounds: int = 0,
    leader: str | None = None,
    dominates: bool = False,
    pullers: Collection[str] = (),
) -> Monster:
    """A leader that `dominates` is on top. Any other is in front."""
    ahead = [head for head in heads if head.id == leader]
    away = [head for head in heads if head.id in pullers and head.id != leader]
    rest = [head for head in heads if head not in ahead + away]
    place = 0 if dominates else (len(rest) + 1) * 3 // 5
    highest, lowest, length, size = _FANS[len(heads)]
    facing = rest[:place] + ahead + rest[place:]
    if away or (ahead and dominates):
        highest = min(highest, 84 - 16 * (len(away) - 1) if away else 112)
    step = (highest - lowest) / max(len(facing) - 1, 1)
    hindmost, apart = 152 if away[1:] else 130, 32 * size
    necks = [_neck(head, hindmost - apart * n, length + 7, size, away=True) for n, head in enumerate(away)]
    front = []
    for number, head in enumerate(facing):
        angle = highest - number * step if facing[1:] else 30
        if head in ahead:
            front.append(_neck(head, angle, length + 12, size * 1.15, crowned=dominates))
        else:
            necks.append(_neck(head, angle, length, size))
    body = "coils" if all(_FACES.get(head.emblem) == "serpent" for head in heads) else "beast"
    alt = _described(heads, ahead, away, dominates, wounds)
    return Monster(alt, body, (*necks, *front), _WOUNDS[body][: max(wounds, 0)])


def _neck(
    head: Seat, angle: float, length: float, size: float, *, away: bool = False, crowned: bool = False
) -> Neck:
    face, side = _FACES.get(head.emblem, "hound"), -1 if away else 1
    if face.startswith("hound") and (away or crowned):
        face = "hound-snarl"
    (x0, y0), out = _SHOULDERS, radians(angle)
    x, y = x0 + length * cos(out), y0 - length * sin(out)
    tilt = 0 if crowned else (45 - (180 - angle if away else angle)) * 0.3
    # A head's throat is cut at a slant, and the neck meets it square.
    slant, half = radians(33 + tilt), (4.2 if face == "serpent" else 6.2) * size
    across, down = side * cos(slant), sin(slant)
    bend = x - side * down * length * 0.3, y + abs(across) * length * 0.3
    root = side * 8 * sin(out), side * 8 * cos(out)
    outline = (
        f"M{x0 - root[0]:.1f} {y0 - root[1]:.1f}"
        f"Q{bend[0] - half * across:.1f} {bend[1] - half * down:.1f} "
        f"{x - half * across:.1f} {y - half * down:.1f}"
        f"L{x + half * across:.1f} {y + half * down:.1f}"
        f"Q{bend[0] + half * across:.1f} {bend[1] + half * down:.1f} {x0 + root[0]:.1f} {y0 + root[1]:.1f}"
    )
    placed = f"translate({x:.1f} {y:.1f}) scale({side * size:.2f} {size:.2f}) rotate({tilt:.0f})"
    return Neck(head.hue, face, outline, f"{placed} translate(6.4 -7.6)", crowned)


def _described(
    heads: Sequence[Seat], ahead: list[Seat], away: list[Seat], dominates: bool, wounds: int
) -> str:
    facts = [f"The monster: {listing(head.title for head in heads)}."]
    facts += [f"{head.title} {'is on top' if dominates else 'leads'}." for head in ahead]
    facts += [f"{head.title} strains away." for head in away]
    return " ".join([*facts, f"Wounds: {wounds}."] if wounds > 0 else facts)
