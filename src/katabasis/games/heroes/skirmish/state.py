"""The fight as it stands, and the latest rolls."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval, Len, MaxLen

from katabasis.engine.dicetext import MOST_BONUS, MOST_DICE, MOST_KINDS
from katabasis.engine.events import Face, Id, Line, Name
from katabasis.games.heroes.character import MOST_HP

MOST_MONSTERS = 40
MOST_CONDITIONS = 8
LONGEST_CONDITION = 30
LONGEST_MONSTER_NAME = 40
MOST_INITIATIVE = 99
MOST_INITIATIVE_BONUS = 30

HitPoints = Annotated[int, Interval(ge=0, le=MOST_HP)]
Change = Annotated[int, Interval(ge=-MOST_HP, le=MOST_HP)]
Initiative = Annotated[int, Interval(ge=-MOST_INITIATIVE, le=2 * MOST_INITIATIVE)]
InitiativeBonus = Annotated[int, Interval(ge=-MOST_INITIATIVE_BONUS, le=MOST_INITIATIVE_BONUS)]
Words = Annotated[tuple[Annotated[str, Len(1, LONGEST_CONDITION)], ...], MaxLen(MOST_CONDITIONS)]
Edge = Literal["once", "better", "worse"]


@dataclass(frozen=True)
class Combatant:
    """A character has only `id` and `initiative` here. Only the GM knows of a `hidden` monster."""

    id: Id
    initiative: Initiative | None = None
    name: Line = ""
    conditions: Words = ()
    down: bool = False
    hidden: bool = False

    @property
    def monster(self) -> bool:
        return bool(self.name)


@dataclass(frozen=True)
class Stats:
    """What only the GM knows of a monster. One from a `dungeon` keeps its hit points there, as that `foe`."""

    kind: Line
    hp: HitPoints = 0
    most: HitPoints = 0
    bonus: InitiativeBonus = 0
    note: Line = ""
    dungeon: Name = ""
    foe: Name = ""


@dataclass(frozen=True)
class Handful:
    sides: Face
    faces: Annotated[tuple[Face, ...], MaxLen(MOST_DICE)]


@dataclass(frozen=True)
class Throw:
    handfuls: Annotated[tuple[Handful, ...], MaxLen(MOST_KINDS)]
    bonus: Annotated[int, Interval(ge=-MOST_BONUS, le=MOST_BONUS)] = 0

    @property
    def total(self) -> int:
        return sum(sum(one.faces) for one in self.handfuls) + self.bonus


@dataclass(frozen=True)
class Roll:
    """With an `edge` it was thrown twice, and one throw was `dropped`."""

    by: Id
    dice: Name
    kept: Throw
    why: Name = ""
    secret: bool = False
    edge: Edge = "once"
    dropped: Throw | None = None


@dataclass(frozen=True)
class Melee:
    """Round 0 is for initiative. `combatants` are as they joined, and `order` is that of their turns."""

    combatants: Mapping[str, Combatant] = field(default_factory=dict)
    order: tuple[str, ...] = ()
    round: int = 0
    turn: str = ""
    stats: Mapping[str, Stats] = field(default_factory=dict)

    @property
    def in_order(self) -> list[Combatant]:
        return [self.combatants[who] for who in self.order]

    @property
    def monsters(self) -> list[Combatant]:
        return [one for one in self.combatants.values() if one.monster]

    def shown(self, order: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(who for who in order if not self.combatants[who].hidden)


@dataclass(frozen=True)
class SkirmishState:
    fight: Melee | None = None
    die: int = 20
    """What initiative is rolled on."""
    bonuses: Mapping[str, int] = field(default_factory=dict)
    """Each character's, as they last rolled initiative."""
    step: int = 0
    """Counts the turns, so that a late tap is refused."""
    shown_so_far: int = 0
    hidden_so_far: int = 0
    """Hidden monsters are numbered apart, or the others' ids would count them."""
    rolls: tuple[Roll, ...] = ()
    rolls_so_far: int = 0

    @property
    def ongoing(self) -> Melee:
        assert self.fight
        return self.fight

    def combatant(self, who: str) -> Combatant | None:
        return self.fight.combatants.get(who) if self.fight else None
