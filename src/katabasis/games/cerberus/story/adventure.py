"""An adventure as its author writes it. The field names are the keys of a pack.

`conditions.py` reads each `when` and `who`. Besides the flags that scenes set, these are always there:
`seen-SCENE` once that scene has been left, `has-POWER` for each power of the monster, and in a mystery
`culprit-SUSPECT`.
"""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal

from annotated_types import Interval, Len, MaxLen

from katabasis.engine.events import Condition, Id, Line, Name, Text
from katabasis.engine.pictures import Picture

MOST_ASIDES = 20

Temper = Literal["hot", "cruel", "wise"]
Craving = Literal["food", "praise", "mischief", "mercy", "fight"]
Landmark = Literal[
    "gate", "river", "palace", "tower", "wall", "cave", "pit", "field", "tree", "mountain",
    "temple", "city", "sea", "marsh", "bridge", "fire", "cloud", "pool", "rock", "hut",
]  # fmt: skip
Tracks = Annotated[tuple[Literal["loyalty", "longing"], ...], MaxLen(2)]
Flags = Annotated[tuple[Id, ...], MaxLen(20)]
Conditions = Annotated[tuple[Condition, ...], MaxLen(20)]
Change = Annotated[int, Interval(ge=-9, le=9)]
Need = Annotated[int, Interval(ge=1, le=20)]
FoeDynamic = Annotated[int, Interval(ge=1, le=9)]
FoeStamina = Annotated[int, Interval(ge=1, le=40)]
FoePsyche = Annotated[int, Interval(ge=1, le=30)]
Percent = Annotated[int, Interval(ge=0, le=100)]


@dataclass(frozen=True)
class RivalsPsyche:
    """Each `rivals` table holds the numbers that differ under Rivals."""

    psyche: FoePsyche | None = None


@dataclass(frozen=True)
class RivalsFoe(RivalsPsyche):
    dynamic: FoeDynamic | None = None
    stamina: FoeStamina | None = None


@dataclass(frozen=True)
class RivalsNeed:
    need: Need


@dataclass(frozen=True)
class Foe:
    """`terror` says what losing to terror does to it. A crowd's Stamina is its numbers."""

    id: Id
    name: Name
    psyche: FoePsyche
    dynamic: FoeDynamic
    stamina: FoeStamina
    terror: Literal["flees", "cowed", "immune"] = "flees"
    about: Line = ""
    bestiary: bool = True
    """False keeps a foe that belongs to one story off the Muse's list."""
    rivals: RivalsFoe | None = None


@dataclass(frozen=True)
class Way:
    """Where the story goes, and what is read on the way."""

    to: Id
    text: Text = ""
    set: Flags = ()
    clear: Flags = ()
    _: KW_ONLY
    stamina: Change = 0
    ego: Change = 0
    treats: Change = 0
    who: Id = "leader"
    """Whose Ego and open treats change."""


@dataclass(frozen=True)
class Hint:
    """Under Rivals, what a head knows for or against a choice. It is shown there, and bots heed it."""

    text: Line
    good: bool = False
    when: Conditions = ()
    who: Id = "all"


@dataclass(frozen=True)
class Onward(Way):
    """The first whose condition holds is taken; the last must have none."""

    when: Conditions = ()


@dataclass(frozen=True)
class Choice(Way):
    """A scene needs one choice that is always open: no `when`, `once` or `power`."""

    label: Annotated[str, Len(1, 120)] = ""
    when: Conditions = ()
    once: bool = False
    temper: Temper | None = None
    """The head that this choice tempts, and that a bot of that temper votes for."""
    says: Line = ""
    """How that head argues for it."""
    power: Literal["flame", "terror"] | None = None
    """Open only to a head with that power and the Psyche to pay. Flame just burns; terror is rolled."""
    psyche: FoePsyche = 2
    """What terror is rolled against."""
    fail: Way | None = None
    """Where failed terror leads."""
    accuses: Id | None = None
    """The suspect named by this choice. Bots accuse whoever fits the clues that they have."""
    feeds: Annotated[tuple[Craving, ...], MaxLen(2)] = ()
    hints: Annotated[tuple[Hint, ...], MaxLen(6)] = ()
    trusts: Id | None = None
    """The person whose word it rests on. What sight has shown of them counts as a hint."""
    serves: Flags = ()
    spoils: Flags = ()
    """Wishes that it leads towards, or away from. Those whose flags it changes are marked anyway."""
    rivals: RivalsPsyche | None = None


@dataclass(frozen=True)
class Task:
    label: Annotated[str, Len(1, 120)]
    win: Way
    lose: Way
    against: Literal["dynamic", "stamina", "cunning"] = "dynamic"
    need: Need = 1
    flame: bool = False
    """Nearly fireproof: flame adds its 3 dice."""
    rivals: RivalsNeed | None = None


@dataclass(frozen=True)
class Fight:
    """The monster is restored to full Stamina before `lose` is taken."""

    foes: Annotated[tuple[Id, ...], Len(1, 6)]
    win: Way
    lose: Way
    terrified: Way | None = None
    """Taken in place of `win` when terror ended the fight."""
    flee: Way | None = None
    """Where breaking off leads. Without it, breaking off leads to `lose`, unrestored."""


@dataclass(frozen=True)
class MentalAttack:
    label: Annotated[str, Len(1, 120)]
    psyche: FoePsyche
    win: Way
    lose: Way
    rivals: RivalsPsyche | None = None


@dataclass(frozen=True)
class Reading:
    """What sight shows, to the seer alone. The first whose condition holds is the true one."""

    lies: bool = False
    evil: bool = False
    means_harm: bool = False
    secret: bool = False
    vision: Line = ""
    when: Conditions = ()


@dataclass(frozen=True)
class Person:
    """Someone to read with sight while the heads are choosing."""

    id: Id
    name: Name
    readings: Annotated[tuple[Reading, ...], Len(1, 12)]
    psyche: FoePsyche | None = None
    """Given for a greater being, on whom sight is rolled. On a mortal it always works."""
    set: Flags = ()
    """Set when sight works; a choice that this opens is shown to every head."""
    rivals: RivalsPsyche | None = None


@dataclass(frozen=True)
class Aside:
    """A paragraph added to the scene's text when its condition holds."""

    text: Text
    when: Conditions = ()


@dataclass(frozen=True)
class Whisper:
    """A paragraph for some heads alone."""

    who: Id
    text: Text
    when: Conditions = ()


@dataclass(frozen=True)
class Edge:
    """Dice added to a scene's rolls, or taken from them, when `who` leads."""

    why: Annotated[str, Len(1, 120)]
    dice: Change
    when: Conditions = ()
    who: Id = "all"


@dataclass(frozen=True)
class Scene:
    """A scene has exactly one of `choices`, `task`, `fight`, `mental`, `next` and `ending`."""

    id: Id
    title: Name
    text: Text
    again: Text = ""
    """Read in place of `text` on later visits."""
    asides: Annotated[tuple[Aside, ...], MaxLen(MOST_ASIDES)] = ()
    note: Text = ""
    """For a human Muse's eyes only."""
    place: Id | None = None
    set: Flags = ()
    clear: Flags = ()
    rest: bool = False
    """Arriving restores Stamina."""
    clue: bool = False
    """The first visit turns up the next of a mystery's clues."""
    people: Annotated[tuple[Person, ...], MaxLen(8)] = ()
    quarrel: bool = False
    """Bots stand by their tempers here, and do not just back a lone human."""
    choices: Annotated[tuple[Choice, ...], MaxLen(12)] = ()
    task: Task | None = None
    fight: Fight | None = None
    mental: MentalAttack | None = None
    next: Annotated[tuple[Onward, ...], MaxLen(20)] = ()
    ending: Literal["good", "bad"] | None = None
    edges: Annotated[tuple[Edge, ...], MaxLen(12)] = ()
    whispers: Annotated[tuple[Whisper, ...], MaxLen(12)] = ()
    picture: Picture = ""
    """What it leaves out comes from its place's."""


@dataclass(frozen=True)
class Place:
    """A spot on the map, which is square, with 0,0 at its top left."""

    id: Id
    name: Annotated[str, Len(1, 24)]
    x: Percent
    y: Percent
    landmark: Landmark = "rock"
    picture: Picture = ""


@dataclass(frozen=True)
class Suspect:
    """`about` must let a reader tell which of the mystery's traits the suspect has."""

    id: Id
    name: Name
    about: Line
    traits: Flags


@dataclass(frozen=True)
class Clue:
    """Shows that the culprit has a trait, or with `has = false` lacks it."""

    id: Id
    text: Line
    trait: Id
    has: bool = True


@dataclass(frozen=True)
class Mystery:
    """Each game draws a culprit, and one true clue for each `clue` scene, each on a different trait.

    Together the drawn clues always leave one suspect, and no single one does.
    """

    suspects: Annotated[tuple[Suspect, ...], Len(3, 10)]
    clues: Annotated[tuple[Clue, ...], Len(2, 60)]


@dataclass(frozen=True)
class Wish:
    """It has come true if `when` holds at the end. The last three are its head's epilogues."""

    id: Id
    text: Annotated[str, Len(1, 120)]
    when: Annotated[tuple[Condition, ...], Len(1, 20)]
    granted: Annotated[str, Len(1, 1000)]
    denied: Annotated[str, Len(1, 1000)]
    lost: Annotated[str, MaxLen(1000)] = ""
    """Read in place of either after a bad ending."""
    wants: Tracks = ()
    """For a saga's Heart: the tracks that open its way."""


@dataclass(frozen=True)
class Lender:
    """The campaign whose players a story borrows. It knows the story again by the `watchword`."""

    campaign: Line
    watchword: Id


@dataclass(frozen=True)
class Adventure:
    """It starts at its first scene."""

    id: Id
    title: Name
    scenes: Annotated[tuple[Scene, ...], Len(1, 300)]
    blurb: Line = ""
    monster: Id = "cerberus"
    places: Annotated[tuple[Place, ...], MaxLen(40)] = ()
    mystery: Mystery | None = None
    wishes: Annotated[tuple[Wish, ...], MaxLen(40)] = ()
    plain_classic: bool = False
    """Under the classic rules, leave out its costs, gains, edges and whispers."""
    saga_only: bool = False
    """It is played only as a night of a saga."""
    lent_by: Lender | None = None
