"""Monsters as a GM jots them down: "3 goblins, 7 hp; an ogre, 4d8+1 hp, init -1, AC 11"."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from katabasis.engine.dicetext import DiceText, read_dice
from katabasis.engine.refusal import Malformed
from katabasis.games.heroes.character import MOST_HP
from katabasis.games.heroes.skirmish.state import LONGEST_MONSTER_NAME, MOST_INITIATIVE_BONUS

_EXAMPLE = "Write it like “3 goblins, 7 hp”."
_DICE = r"\d{0,3}d\d{1,3}(?: ?[+-] ?\d{1,3})?"
_AMOUNT = rf"(?:{_DICE}|\d{{1,9}})"
_UNIT = r"(?:hps?\b\.?|h\.p\.|hit ?points?\b|hits\b)"
_NOT_HP = r"(?<![\w.+-])(?<!\bac )(?<!\bdc )(?<!\bhd )(?<!init )"
_HP = re.compile(
    rf"{_NOT_HP}(-?{_AMOUNT}) ?{_UNIT}(?! ?[:=]| ?{_AMOUNT}(?:$|[,)]))(?: each\b)?"
    rf"|\b{_UNIT} ?[:=]? ?({_AMOUNT})\b",
    re.I,
)
_BARE_HP = re.compile(rf"[ ,(]+{_NOT_HP}({_AMOUNT})\)?$", re.I)
_BONUS = re.compile(r"\binit(?:iative)?\b[ .:]*([+-]? ?\d{1,3})\b", re.I)
_FEW = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORDS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_FEW, 2)}
_COUNT_FIRST = re.compile(rf"({_AMOUNT})(?: ?[x×])? |({'|'.join(_WORDS)}) ", re.I)
_COUNT_LAST = re.compile(r" ?(?:\bx|×) ?(\d{1,9})\b", re.I)
_NAME_ENDS = re.compile(r"[,(:]| - |\b(?:ac|dc|hd) ?\d|[+-]\d|\b\d*d\d", re.I)
_BETWEEN = re.compile(r"(,| and | & )", re.I)
_SINGULARS = (
    (r"\b(zombie|pixie|nixie|brownie|faerie|genie|valkyrie|kelpie|selkie)s$", r"\1"),
    (r"(cyclop)es$", r"\1s"),
    (r"(wol|el|dwar|thie)ves$", r"\1f"),
    (r"(?<=[^aeiou])ies$", "y"),
    (r"(ch|sh|ss|x|hero|pus)es$", r"\1"),
    (r"men$", "man"),
    (r"(?<![sui])s$", ""),
)


class Band(NamedTuple):
    """The `name` is all that players get. Whatever else was written is the GM's `note`."""

    number: DiceText
    name: str
    hp: DiceText
    bonus: int = 0
    note: str = ""


def read_monsters(text: str) -> list[Band]:
    text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-")
    lines = (" ".join(line.split()).strip(" ,.") for line in re.split(r"[;\n]", text))
    return [_band(kind) for line in lines if line for kind in _kinds(line)]


def _kinds(line: str) -> Iterator[str]:
    """Where hit points are given again, another kind began: with them, or at the words just before."""
    pieces = _BETWEEN.split(line)
    given = [place for place, piece in enumerate(pieces) if _HP.search(piece)]
    starts = [0]
    for before, place in pairwise(given):
        named = _HP.split(pieces[place])[0].strip(" (")
        starts.append(place if named or place - 2 == before else place - 2)
    for start, end in zip(starts, [*starts[1:], len(pieces) + 1], strict=True):
        yield "".join(pieces[start : end - 1]).strip()


def _band(line: str) -> Band:
    shown = line[:60]
    if not (found := _HP.search(line) or _BARE_HP.search(line)):
        raise Malformed(f"How many hit points for “{shown}”? {_EXAMPLE}")
    hp = _amount(found[found.lastindex or 0], f"The hit points in “{shown}”")
    line, bonus = f"{line[: found.start()]},{line[found.end() :]}", 0
    if _HP.search(line):
        raise Malformed(f"“{shown}” gives hit points twice. Put a semicolon between kinds of monster.")
    if found := _BONUS.search(line):
        line, bonus = line.replace(found[0], ",", 1), int(found[1].replace(" ", ""))
    if abs(bonus) > MOST_INITIATIVE_BONUS:
        raise Malformed(f"An initiative bonus is at most {MOST_INITIATIVE_BONUS} either way.")
    number = DiceText(0, 0, 1)
    if found := _COUNT_FIRST.match(line) or _COUNT_LAST.search(line):
        said = found[found.lastindex or 0].lower()
        number = _amount(str(_WORDS.get(said, said)), f"The number of monsters in “{shown}”")
        line = line[: found.start()] + line[found.end() :]
    end = found.start() if (found := _NAME_ENDS.search(line)) else len(line)
    name = _name(line[:end], shown, several=number.highest > 1)
    notes = (note.strip(" .:") for note in re.split(r"[,()]", line[end:]))
    return Band(number, name, hp, bonus, ", ".join(note for note in notes if note.strip("-"))[:400])


def _amount(text: str, what: str) -> DiceText:
    if "d" in text.lower():
        return read_dice(text)
    if not 1 <= int(text) <= MOST_HP:
        raise Malformed(f"{what} must be from 1 to {MOST_HP}.")
    return DiceText(0, 0, int(text))


def _name(words: str, shown: str, *, several: bool) -> str:
    name = re.sub(r" (with|at|each)$", "", words.strip(" -."), flags=re.I)
    if not name or name.isdigit():
        raise Malformed(f"What is “{shown}” called? {_EXAMPLE}")
    if len(name) > LONGEST_MONSTER_NAME:
        raise Malformed(f"A monster's name may be at most {LONGEST_MONSTER_NAME} characters.")
    head, of, tail = name.partition(" of ")
    for plural, single in _SINGULARS if several else ():
        head, changed = re.subn(plural, single.upper() if head.isupper() else single, head, flags=re.I)
        if changed:
            break
    name = head + of + tail or name
    return name[0].upper() + name[1:]
