"""Dice as people write them: `1d8+3`, and the faces of real dice."""

import re
import unicodedata
from dataclasses import dataclass

from katabasis.engine.refusal import Malformed

MOST_DICE = 100
MOST_SIDES = 100
MOST_BONUS = 1000
MOST_KINDS = 6

_TERM = re.compile(r"\s*(?:([0-9]{0,12})\s*d\s*([0-9]{1,12})|([0-9]{1,12}))\s*")
# Only words that cannot change the sum, so that "1d6 twice" is never taken for 1d6.
_DAMAGE_TYPE = re.compile(
    r"(?<![a-z])\(?(acid|bludgeoning|cold|damage|dmg|fire|force|lightning|magical|necrotic|piercing|poison"
    r"|psychic|radiant|slashing|thunder)\b\)?"
)
_MINUSES = str.maketrans("−–", "--")


@dataclass(frozen=True)
class DiceText:
    """`more` holds any further dice, each as a count and sides. A plain number has a `count` of 0."""

    count: int
    sides: int
    bonus: int = 0
    more: tuple[tuple[int, int], ...] = ()

    @property
    def kinds(self) -> tuple[tuple[int, int], ...]:
        return ((self.count, self.sides), *self.more) if self.count else ()

    @property
    def highest(self) -> int:
        return sum(count * sides for count, sides in self.kinds) + self.bonus

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{sides}" for count, sides in self.kinds)
        return dice + (f"{self.bonus:+}" if self.bonus else "") if dice else str(self.bonus)


def plain(text: str) -> str:
    """Undo what phone keyboards do to numbers: wide digits, odd spaces, typographic minus signs."""
    return unicodedata.normalize("NFKC", text).translate(_MINUSES).replace("\ufeff", "").strip().lower()


def read_dice(text: str) -> DiceText:
    shown = text.strip()[:40]
    summed = _DAMAGE_TYPE.sub(" ", plain(text[:101])).replace("plus", "+")
    parts = re.split(r"([+-])", f"+{summed}")[1:]
    kinds, bonus = list[tuple[int, int]](), 0
    for sign, term in zip(parts[::2], map(_TERM.fullmatch, parts[1::2]), strict=True):
        if not term or len(text) > 100:
            raise Malformed(f"“{shown}” is not dice. Write them like 1d8+3, d6, 1d8+2d6-1 or 4.")
        if term[3]:
            bonus += int(sign + term[3])
        elif sign == "-":
            raise Malformed(f"“{shown}” takes dice away. Only a number can be taken away.")
        else:
            kinds.append((int(term[1] or 1), int(term[2])))
    if len(kinds) > MOST_KINDS:
        raise Malformed(f"“{shown}” may add up at most {MOST_KINDS} kinds of dice.")
    if not all(count for count, _ in kinds) or sum(count for count, _ in kinds) > MOST_DICE:
        raise Malformed(f"“{shown}” must roll 1 to {MOST_DICE} dice.")
    if not all(2 <= sides <= MOST_SIDES for _, sides in kinds):
        raise Malformed(f"“{shown}” must use dice with 2 to {MOST_SIDES} sides.")
    if abs(bonus) > MOST_BONUS:
        raise Malformed(f"“{shown}” may add or take at most {MOST_BONUS}.")
    return DiceText(*kinds[0], bonus, tuple(kinds[1:])) if kinds else DiceText(0, 0, max(bonus, 0))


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
