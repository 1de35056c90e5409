"""What a dungeon may say of the campaign's own souls, Codex and Death. The field names are a pack's keys."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval, MaxLen

from katabasis.engine.events import Id, Line, Name, Text
from katabasis.games.heroes.lore import SoulName

Days = Annotated[int, Interval(ge=0, le=36_500)]


@dataclass(frozen=True)
class Haunt:
    """Where souls of one kind wait, once they have been gone `after_days`.

    Its texts may hold `{name}`, `{when}`, `{where}` and `{ago}`. Players hear only `read` and `willing`.
    """

    soul: SoulName
    read: Text
    wants: Text
    willing: Text = ""
    after_days: Days = 0
    several: Line = ""
    """How they get on, if more than one is here."""


@dataclass(frozen=True)
class Stranger:
    """Whose soul a party is hired to fetch, if it has lost none."""

    name: Name
    soul: SoulName
    hook: Text
    where: Name = ""
    days: Days = 0
    """How long it has been gone."""
    home: Text = ""


@dataclass(frozen=True)
class Clue:
    """How a leaf of the Codex helps in a room."""

    leaf: Id
    helps: Line


@dataclass(frozen=True)
class Greetings:
    """What Death says to each character, off duty. They hold what a `Haunt` may, and `{times}`."""

    beaten: Line
    fought: Line = ""
    unmet: Line = ""
    absent: Line = ""
    """Of someone who beat him, and has since died or retired."""


Haunts = Annotated[tuple[Haunt, ...], MaxLen(14)]
Clues = Annotated[tuple[Clue, ...], MaxLen(8)]
