"""Dice as people write them: `1d8+3`, and the faces of real dice."""

import re
import unicodedata
from dataclasses import dataclass

from katabasis.engine.refusal import Malformed

MOST_DICE = 100
MOST_SIDES = 100
MOST_BONUS = 1000

_DICE = re.compile(r"\s*([0-9]{0,12})\s*d\s*([0-9]{1,12})\s*(?:([+-])\s*([0-9]{1,12}))?\s*")
_MINUSES = str.maketrans("−–", "--")


@dataclass(frozen=True)
class DiceText:
    count: int
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")


def plain(text: str) -> str:
    """Undo what phone keyboards do to numbers: wide digits, odd spaces, typographic minus signs."""
    return unicodedata.normalize("NFKC", text).translate(_MINUSES).replace("\ufeff", "").strip().lower()


def read_dice(text: str) -> DiceText:
    shown = text.strip()[:40]
    found = _DICE.fullmatch(plain(text)) if len(text) <= 100 else None
    if not found:
        raise Malformed(f"“{shown}” is not dice. Write them like 1d8+3, d6 or 2d6-1.")
    count, sides = int(found[1] or 1), int(found[2])
    bonus = int(found[3] + found[4]) if found[3] else 0
    if not 1 <= count <= MOST_DICE:
        raise Malformed(f"“{shown}” must roll 1 to {MOST_DICE} dice.")
    if not 2 <= sides <= MOST_SIDES:
        raise Malformed(f"“{shown}” must use dice with 2 to {MOST_SIDES} sides.")
    if abs(bonus) > MOST_BONUS:
        raise Malformed(f"“{shown}” may add or take at most {MOST_BONUS}.")
    return DiceText(count, sides, bonus)


def read_faces(text: str, count: int, sides: int) -> tuple[int, ...]:
    """Read the faces of real dice. A d10 shows ten as 0, and a d100 shows a hundred as 00."""
    faces = []
    for word in re.findall(r"[^\s,;]+", plain(text)):
        face = int(word) if re.fullmatch(r"[0-9]{1,3}", word) else -1
        if face == 0 and sides in (10, 100):
            face = sides
        if not 1 <= face <= sides:
            raise Malformed(f"“{word[:20]}” is not a face of a d{sides}. Put a space between dice.")
        faces.append(face)
    if len(faces) != count:
        needed = "1 die" if count == 1 else f"{count} dice"
        raise Malformed(f"This roll needs {needed}, and you typed {len(faces)}.")
    return tuple(faces)
