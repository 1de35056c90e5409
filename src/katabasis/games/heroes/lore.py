"""The campaign's written content. The field names are the keys of a pack; [brackets] mark a blank to fill."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, Len, MaxLen

from katabasis.engine.events import LONGEST_LINE, LONGEST_NAME, Id, Line, Name, Text

FateSystem = Literal["levels", "birth", "none"]
FateKind = Literal["death", "quest"]
SoulName = Literal["blue", "white", "red", "purple", "animal", "vegetable", "mineral"]
HIGH_SOULS: tuple[SoulName, ...] = ("blue", "white", "red", "purple")
LOW_SOULS: tuple[SoulName, ...] = ("animal", "vegetable", "mineral")
SOULS = HIGH_SOULS + LOW_SOULS

Lines = Annotated[tuple[Line, ...], MaxLen(40)]
SomeLines = Annotated[tuple[Line, ...], Len(1, 40)]


@dataclass(frozen=True)
class Term:
    """A phrase of our content, which is in 5e's terms, and what another game says in its place."""

    ours: Annotated[str, Len(1, LONGEST_NAME)]
    theirs: Name


@dataclass(frozen=True)
class HostGame:
    """The game that the campaign is run in: its words for things, and the options that suit it."""

    id: Id
    name: Name
    fates: FateSystem
    coins: Literal["silver", "gold"]
    luck: Name
    armour: Name
    constitution: Name
    body: Name
    """The three bodily scores, whose total bears on Rend Body."""
    ways_back: Line = ""
    """What raises the fated when they are felled."""
    terms: Annotated[tuple[Term, ...], MaxLen(40)] = ()

    def say(self, line: str) -> str:
        theirs = {term.ours: term.theirs for term in self.terms}
        if not theirs:
            return line
        phrases = "|".join(map(re.escape, sorted(theirs, key=len, reverse=True)))
        return re.sub(rf"\b(?:{phrases})\b", lambda found: theirs[found[0]], line)[:LONGEST_LINE]


@dataclass(frozen=True)
class Doom:
    """One result of a Fate table. `oracles` say it fairly; `riddles` can be read many ways."""

    id: Id
    row: Annotated[int, Interval(ge=1, le=12)]
    kind: FateKind
    wordings: SomeLines
    oracles: SomeLines
    riddles: Lines = ()


@dataclass(frozen=True)
class Twist:
    """A rider on a Fate. The GM `ticks` off the kind that must come to pass first."""

    id: Id
    text: Line
    oracle: Line
    ticks: bool = False
    ending: Literal["fulfilled", "missed", "failed"] = "fulfilled"


SixDooms = Annotated[tuple[Doom, ...], Len(6, 6)]


@dataclass(frozen=True)
class FateTables:
    id: Id
    rows: Annotated[tuple[Doom, ...], Len(8, 8)]
    """2d6 plus Luck: rows 2 to 4 and 8 to 12."""
    ends: SixDooms
    """The d6 of row 5."""
    six: Line
    seven: Line
    complications: Annotated[tuple[Twist, ...], Len(6, 6)]
    to_die: SixDooms
    to_do: Annotated[tuple[Doom, ...], Len(4, 4)]
    to_do_twists: Annotated[tuple[Twist, ...], Len(2, 2)]
    """Rows 5 and 6 of "to do", each with a d4 on `to_do`."""
    ladder: Lines
    speakers: SomeLines
    nags: SomeLines
    vague: SomeLines
    """Oracles for a Fate that the GM wrote."""

    @property
    def by_luck(self) -> tuple[Doom, ...]:
        return self.rows[:3] + self.ends + self.rows[3:]

    @property
    def dooms(self) -> tuple[Doom, ...]:
        return self.by_luck + self.to_die + self.to_do

    @property
    def twists(self) -> tuple[Twist, ...]:
        return self.complications + self.to_do_twists


@dataclass(frozen=True)
class Soul:
    """`lost` and `filled` are what to write on the sheet. `{spell}` stands for the spell's name."""

    id: SoulName
    holds: Name
    lost: Line
    filled: Line
    prompt: Line
    suggestion: Line


@dataclass(frozen=True)
class Theme:
    """Changes that suit any spell with one of these `words` in its name, one for each soul in order."""

    id: Id
    words: SomeLines
    changes: Annotated[tuple[Line, ...], Len(7, 7)]


@dataclass(frozen=True)
class SoulLore:
    id: Id
    souls: Annotated[tuple[Soul, ...], Len(7, 7)]
    themes: Annotated[tuple[Theme, ...], MaxLen(40)]
    spells: Lines


@dataclass(frozen=True)
class Leaf:
    """A handout. `[…]` in the text is a gap where the page is lost."""

    id: Id
    title: Name
    text: Text
    gist: Line
    """What it means, for the GM alone."""


@dataclass(frozen=True)
class Codex:
    id: Id
    title: Name
    about: Line
    leaves: Annotated[tuple[Leaf, ...], Len(1, 40)]
