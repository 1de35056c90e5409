"""One character's seven souls, and the numbers that Death has had reason to ask for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen

from katabasis.engine.events import Name
from katabasis.games.heroes.lore import HIGH_SOULS, LOW_SOULS, SOULS, SoulName
from katabasis.odds.souls import SOULS_TO_SPARE

MOST_WINS = 20
MOST_BONUS = 50
HIGHEST_SCORE = 100
MOST_PLACES = 4

Bonus = Annotated[int, Interval(ge=-MOST_BONUS, le=MOST_BONUS)]
Score = Annotated[int, Interval(ge=1, le=HIGHEST_SCORE)]
Trait = Literal["holy", "spirited", "devoted", "dark", "anchorless"]
TRAITS: Mapping[Trait, tuple[int, str]] = {
    "holy": (1, "holy"),
    "spirited": (1, "fighting spirit"),
    "devoted": (1, "something to die for"),
    "dark": (-1, "serves dark powers"),
    "anchorless": (-1, "anchorless"),
}


@dataclass(frozen=True)
class Numbers:
    """Each is None until it is first needed. `mind` is a modifier; `body` is the total of three scores."""

    attack: Bonus | None = None
    damage: Name | None = None
    best_score: Score | None = None
    spell_dc: Score | None = None
    save_bonus: Bonus | None = None
    traits: Annotated[tuple[Trait, ...], MaxLen(len(TRAITS))] = ()
    body: Score | None = None
    mind: Bonus | None = None
    constitution: Score | None = None


@dataclass(frozen=True)
class LivingSpell:
    """`donor` is the caster's name, and `donor_id` their seat if they are in the party."""

    name: Name
    donor: Name
    donor_id: Name
    scroll: bool


@dataclass(frozen=True)
class Gap:
    """Where a soul used to be. The record of its leaving stays while a spell fills its place."""

    left_at: int
    where: str
    to_death: bool
    fatal_at: int | None = None
    spell: LivingSpell | None = None
    change: str = ""


@dataclass(frozen=True)
class Spirit:
    gaps: Mapping[SoulName, Gap] = field(default_factory=dict)
    wins: int = 0
    numbers: Numbers = field(default_factory=Numbers)
    owes_rising: bool = False
    erasure: Literal["", "owed", "failed"] = ""

    @property
    def missing(self) -> tuple[SoulName, ...]:
        if not self.gaps:
            return ()
        return tuple(soul for soul in SOULS if soul in self.gaps and not self.gaps[soul].spell)

    @property
    def high(self) -> tuple[SoulName, ...]:
        return tuple(soul for soul in HIGH_SOULS if soul not in self.missing)

    @property
    def low(self) -> tuple[SoulName, ...]:
        return tuple(soul for soul in LOW_SOULS if soul not in self.missing)

    @property
    def can_live(self) -> bool:
        return len(self.missing) <= SOULS_TO_SPARE

    @property
    def spells(self) -> dict[LivingSpell, list[SoulName]]:
        places: dict[LivingSpell, list[SoulName]] = {}
        for soul in SOULS:
            if spell := self.spell_in(soul):
                places.setdefault(spell, []).append(soul)
        return places

    def spell_in(self, soul: SoulName) -> LivingSpell | None:
        return self.gaps[soul].spell if soul in self.gaps else None
