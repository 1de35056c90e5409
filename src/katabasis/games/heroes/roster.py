"""Adding and correcting characters, and what every part needs to ask about them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from katabasis.engine.blanks import Blank, choice, long_choice, number, text
from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.moves import Move, Offer
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import (
    CONDITIONS,
    GM,
    HIGHEST_LEVEL,
    MOST_CHARACTERS,
    MOST_LUCK,
    Condition,
    gm_and,
)
from katabasis.games.heroes.events import (
    CharacterAdded,
    CharacterRenamed,
    ConditionSet,
    LevelSet,
    LuckSet,
)

LONGEST_CHARACTER_NAME = 40
_CONDITIONS = [(condition, words.capitalize()) for condition, words in CONDITIONS.items()]

rules = Rules[Campaign]()


@dataclass(frozen=True)
class AddCharacter(Move):
    name: str
    level: int = 1
    luck: int = 0


@dataclass(frozen=True)
class EditCharacter(Move):
    """What is left empty stays as it is."""

    who: str
    name: str = ""
    level: int | None = None
    luck: int | None = None
    condition: Condition | None = None


def who_blank(known: Campaign, among: Collection[str], name: str = "who", label: str = "Who") -> Blank:
    return long_choice(name, label, among, known.name)


def who_or_else(known: Campaign, among: Iterable[str], name: str, label: str, nobody: str) -> Blank:
    """Its first choice is empty, and is called `nobody`."""
    return long_choice(name, label, ("", *among), lambda who: known.name(who) if who else nobody)


def luck_blank(known: Campaign, *, optional: bool) -> Blank:
    return number("luck", f"{known.host.luck} modifier", -MOST_LUCK, MOST_LUCK, optional=optional)


def roster_offers(known: Campaign) -> Iterator[Offer]:
    level = number("level", "Level", 0, HIGHEST_LEVEL)
    name = text("name", "Name", LONGEST_CHARACTER_NAME, required=True)
    newcomer = AddCharacter(f"Hero {len(known.characters) + 1}")
    yield Offer(newcomer, blanks=(name, level, luck_blank(known, optional=False)))
    if known.characters:
        blanks = (
            who_blank(known, known.characters),
            text("name", "Name", LONGEST_CHARACTER_NAME),
            replace(level, optional=True),
            luck_blank(known, optional=True),
            replace(choice("condition", "Condition", _CONDITIONS), optional=True),
        )
        yield Offer(EditCharacter(next(iter(known.characters))), blanks=blanks)


@rules.add
def add_character(ruling: Ruling[Campaign], seat: str, move: AddCharacter) -> None:
    if len(ruling.state.characters) >= MOST_CHARACTERS:
        raise Refusal("too_many", f"A campaign holds at most {MOST_CHARACTERS} characters.")
    who = _free_id(ruling.state, move.name)
    ruling.tell(EVERYONE, CharacterAdded(who, move.name, move.level))
    ruling.tell(gm_and(who), LuckSet(who, move.luck))


def _free_id(state: Campaign, name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z0-9]+", letters))[:30] or "hero"
    # "host" is the table's own key, and a blank reads "none" as nobody.
    taken = {GM, "host", "none", *state.characters, *state.ids_spent}
    return next(who for n in count(1) if (who := stem if n == 1 else f"{stem}-{n}") not in taken)


@rules.add
def edit_character(ruling: Ruling[Campaign], seat: str, move: EditCharacter) -> None:
    was = ruling.state.characters[move.who]
    if move.name not in ("", was.given_name):
        ruling.tell(EVERYONE, CharacterRenamed(was.id, move.name))
    if move.level is not None and move.level != was.level:
        ruling.tell(EVERYONE, LevelSet(was.id, move.level))
    set_luck(ruling, was.id, move.luck)
    set_condition(ruling, was.id, move.condition or was.condition)


def set_luck(ruling: Ruling[Campaign], who: str, luck: int | None) -> None:
    if luck is not None and luck != ruling.state.characters[who].luck:
        ruling.tell(gm_and(who), LuckSet(who, luck))


def set_condition(ruling: Ruling[Campaign], who: str, condition: Condition) -> None:
    if condition != ruling.state.characters[who].condition:
        ruling.tell(EVERYONE, ConditionSet(who, condition))
