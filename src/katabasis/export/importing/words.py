"""Titles, ids, and what is read aloud in a room that nobody has described."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from katabasis.content import our_library
from katabasis.engine.blanks import tidy
from katabasis.engine.events import LONGEST_NAME
from katabasis.games.heroes.dungeon import FEET_PER_SQUARE, Sight, Tomb
from katabasis.games.heroes.phrases import listed
from katabasis.games.heroes.tomb.geometry import Square

LONGEST_STEM = 48
COMPASS: dict[Square, str] = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def cut(text: str, longest: int) -> str:
    text = tidy(text)
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def title_of(written: str, file_stem: str) -> str:
    from_file = re.sub(r"[_\s]+", " ", re.sub(r" \(\d+\)$", "", file_stem)).strip()
    title = " ".join(tidy(written).split()) or from_file[:1].upper() + from_file[1:]
    return cut(title, LONGEST_NAME) or "A dungeon"


def id_of(title: str) -> str:
    """Where a title is long, or not in Latin letters, a number stands for what is left out."""
    letters = [mark for mark in unicodedata.normalize("NFKD", title).casefold() if mark not in "'’"]
    words = re.findall(r"[^\W_]+", "".join(mark for mark in letters if not unicodedata.combining(mark)))
    whole, stem = "-".join(words), "-".join(word for word in words if word.isascii())[:LONGEST_STEM]
    if stem and stem == whole and stem != "none" and stem not in our_library().shelf(Tomb):
        return stem
    return f"{stem.rstrip('-') or 'dungeon'}-{crc32(title.encode()):08x}"


def shape_of(sight: Sight) -> str:
    """As players would name it: "A round chamber"."""
    short, long = sorted((sight.box.width, sight.box.height))
    noun = "hall" if short * long >= 28 else "small room" if short * long <= 9 else "chamber"
    if short == 1:
        return "A passage" if long > 1 else "A landing"
    if sight.round:
        return f"A round {noun.removeprefix('small ')}"
    if any(one.kind == "column" for one in sight.fixtures):
        return f"A pillared {noun.removeprefix('small ')}"
    return "A gallery" if long > 2 * short else f"A {noun}"


def size_of(sight: Sight) -> str:
    wide, deep = sight.box.width * FEET_PER_SQUARE, sight.box.height * FEET_PER_SQUARE
    if wide != deep:
        return f"{min(wide, deep)} feet wide and {max(wide, deep)} long"
    return f"{wide} feet across" if sight.round else f"{wide} feet square"


def columns_told(number: int) -> str:
    if number < 2:
        return "One column holds up the roof." * number
    return f"{_spelled(number).capitalize()} columns hold up the roof."


def ways_told(ways: Iterable[tuple[str, Square]]) -> str:
    """Each way is such as ("a door", (0, -1))."""
    found = Counter(ways)
    phrases = []
    for kind in dict.fromkeys(kind for kind, _ in found):
        for times in sorted({times for (one, _), times in found.items() if one == kind}):
            sides = [name for side, name in COMPASS.items() if found[kind, side] == times]
            what = kind if times == 1 else f"{_spelled(times)} {_plural(kind)}"
            phrases.append(f"{what} to the {listed(sides)}")
    if len(phrases) > 1:
        phrases[-1] = f"and {phrases[-1]}"
    return f"You can see {', '.join(phrases)}." if phrases else ""


def _plural(kind: str) -> str:
    noun, *rest = re.split(r"( of .*| out$| down$)", kind.partition(" ")[2])
    return f"{noun}{'es' if noun.endswith('s') else 's'}{''.join(rest)}"


def _spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)
