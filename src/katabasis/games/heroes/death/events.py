"""What happens at Death's door. A roll that is None was settled by the GM, or at the table."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval, Len, MaxLen

from katabasis.engine.events import Event, Face, Faces, Id, Line, Name
from katabasis.games.heroes.clock import Moment
from katabasis.games.heroes.death.spirit import MOST_PLACES, MOST_WINS, LivingSpell, Numbers
from katabasis.games.heroes.death.state import MOST_HIT_POINTS, Amount, Ending, Reaper, RendKind, Stance
from katabasis.games.heroes.lore import SoulLore, SoulName

Modifier = Annotated[int, Interval(ge=-MOST_HIT_POINTS, le=MOST_HIT_POINTS)]


@dataclass(frozen=True)
class D20:
    """`kept` is the face that counts, and `against` what its total was compared with."""

    faces: Annotated[tuple[Face, ...], Len(1, 2)]
    kept: Face
    bonus: Modifier
    against: Amount

    @property
    def total(self) -> int:
        return self.kept + self.bonus


@dataclass(frozen=True)
class SoulLoreChosen(Event):
    lore: SoulLore


@dataclass(frozen=True)
class SoulLoreShelved(Event):
    lore: SoulLore


@dataclass(frozen=True)
class NumbersNoted(Event):
    who: Id
    numbers: Numbers


@dataclass(frozen=True)
class HeroFell(Event):
    who: Id
    where: Name
    joins: Amount


@dataclass(frozen=True)
class FellWithoutFight(Event):
    who: Id
    spared: bool
    fate: Name
    where: Name = ""


@dataclass(frozen=True)
class FallWithdrawn(Event):
    """They have no part in the fight after all, and owe it nothing."""

    who: Id


@dataclass(frozen=True)
class FatedDeathFaced(Event):
    who: Id
    fate: Name
    stance: Stance


@dataclass(frozen=True)
class DeathRolledHitDice(Event):
    count: Amount
    sides: Face
    total: Amount
    doubled: bool


@dataclass(frozen=True)
class DeathChanged(Event):
    reaper: Reaper


@dataclass(frozen=True)
class DeathRoundBegan(Event):
    number: Annotated[int, Interval(ge=1, le=MOST_HIT_POINTS)]


@dataclass(frozen=True)
class DeathAttacked(Event):
    who: Id
    hit: bool
    damage: Amount
    roll: D20 | None = None
    damage_faces: Faces = ()


@dataclass(frozen=True)
class FlightTried(Event):
    who: Id
    fled: bool
    roll: D20 | None


@dataclass(frozen=True)
class RendFaced(Event):
    who: Id
    kind: RendKind
    saved: bool
    roll: D20 | None
    warded: bool = False


@dataclass(frozen=True)
class WeaponSwung(Event):
    face: Face
    to_hit: Amount
    damage: Amount


@dataclass(frozen=True)
class RefugeSet(Event):
    who: Id
    until: Moment | None


@dataclass(frozen=True)
class DyingSpared(Event):
    who: Id
    death_saved: bool
    roll: D20 | None


@dataclass(frozen=True)
class SoulWarded(Event):
    who: Id


@dataclass(frozen=True)
class WardSet(Event):
    who: Id
    warded: bool


@dataclass(frozen=True)
class HeroResurrected(Event):
    who: Id
    true: bool


@dataclass(frozen=True)
class FightLeft(Event):
    who: Id


@dataclass(frozen=True)
class FightEnded(Event):
    ending: Ending


@dataclass(frozen=True)
class AftermathClosed(Event):
    pass


@dataclass(frozen=True)
class WinsSet(Event):
    who: Id
    wins: Annotated[int, Interval(ge=0, le=MOST_WINS)]


@dataclass(frozen=True)
class RisingOwed(Event):
    who: Id


@dataclass(frozen=True)
class RisingTried(Event):
    who: Id
    rose: bool
    roll: D20 | None


@dataclass(frozen=True)
class SoulLost(Event):
    who: Id
    soul: SoulName
    at: Moment
    where: Name
    to_death: bool


@dataclass(frozen=True)
class SoulReturned(Event):
    who: Id
    soul: SoulName


@dataclass(frozen=True)
class SoulTimerSet(Event):
    who: Id
    soul: SoulName
    minutes: Moment
    fatal_at: Moment | None


@dataclass(frozen=True)
class SpellImbued(Event):
    who: Id
    spell: LivingSpell
    souls: Annotated[tuple[SoulName, ...], Len(1, MOST_PLACES)]


@dataclass(frozen=True)
class SoulChangeWritten(Event):
    who: Id
    soul: SoulName
    change: Line


@dataclass(frozen=True)
class SpellSoulsLost(Event):
    who: Id
    spell: Name
    souls: Annotated[tuple[SoulName, ...], MaxLen(7)]
    rent: bool


@dataclass(frozen=True)
class ErasureSaveOwed(Event):
    who: Id


@dataclass(frozen=True)
class ErasureSaveTried(Event):
    who: Id
    saved: bool
    roll: D20 | None


@dataclass(frozen=True)
class ErasureSettled(Event):
    who: Id
    erased: bool


SOUL_EVENTS = (
    *(NumbersNoted, HeroResurrected, WinsSet, RisingOwed, RisingTried, SoulLost, SoulReturned, SoulTimerSet),
    *(SpellImbued, SoulChangeWritten, SpellSoulsLost, ErasureSaveOwed, ErasureSaveTried, ErasureSettled),
)
