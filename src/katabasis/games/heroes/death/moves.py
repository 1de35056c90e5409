"""The GM's moves. A character's number that is left empty is taken as recorded; one that is given is kept."""

from dataclasses import dataclass
from typing import Literal

from katabasis.engine.moves import Move
from katabasis.games.heroes.character import Condition
from katabasis.games.heroes.death.spirit import Trait
from katabasis.games.heroes.death.state import RendKind
from katabasis.games.heroes.lore import SoulName

Result = Literal["roll", "success", "failure"]


@dataclass(frozen=True)
class SomeoneDied(Move):
    """`fate` is the fated death that fits, if one does. An `outcome` overrules what their Fates say."""

    who: str
    where: str = ""
    fate: str | None = None
    outcome: Literal["fight", "spared", "dead"] | None = None


@dataclass(frozen=True)
class SummonDeath(Move):
    hit_dice: int | None = None
    hit_points: int | None = None


@dataclass(frozen=True)
class DealDamage(Move):
    who: str
    damage: int = 0


@dataclass(frozen=True)
class AttackDeath(Move):
    who: str
    attack: int | None = None
    damage: str | None = None


@dataclass(frozen=True)
class FleeDeath(Move):
    who: str
    mind: int | None = None
    result: Result = "roll"


@dataclass(frozen=True)
class Rend(Move):
    who: str
    kind: RendKind = "soul"
    best_score: int | None = None
    spell_dc: int | None = None
    traits: tuple[Trait, ...] = ()
    body: int | None = None
    result: Result = "roll"


@dataclass(frozen=True)
class SwingWeapon(Move):
    pass


@dataclass(frozen=True)
class NextRound(Move):
    pass


@dataclass(frozen=True)
class TakeRefuge(Move):
    who: str
    amount: int = 10
    unit: str = "days"


@dataclass(frozen=True)
class LeaveRefuge(Move):
    who: str


@dataclass(frozen=True)
class SpareDying(Move):
    """`result` is that of Death's save."""

    who: str
    dc: int = 13
    his_bonus: int = 0
    result: Result = "roll"


@dataclass(frozen=True)
class Resurrect(Move):
    """Every missing low soul comes back, with `high` or (if `true`) all the high, bar the `unwilling`."""

    who: str
    true: bool = False
    high: SoulName | None = None
    unwilling: tuple[SoulName, ...] = ()


@dataclass(frozen=True)
class LeaveFight(Move):
    who: str
    condition: Condition = "dead"


@dataclass(frozen=True)
class EditDeath(Move):
    hit_points: int
    armour: int
    hardening: int


@dataclass(frozen=True)
class TryToRise(Move):
    who: str
    constitution: int | None = None
    result: Result = "roll"


@dataclass(frozen=True)
class CloseAftermath(Move):
    pass


@dataclass(frozen=True)
class NoteNumbers(Move):
    """Unlike the other moves, this replaces all the numbers: one that is left empty is forgotten."""

    who: str
    attack: int | None = None
    damage: str | None = None
    best_score: int | None = None
    spell_dc: int | None = None
    save_bonus: int | None = None
    traits: tuple[Trait, ...] = ()
    body: int | None = None
    mind: int | None = None
    constitution: int | None = None
    wins: int | None = None


@dataclass(frozen=True)
class SetSouls(Move):
    """`gone` are all the souls that have left the body, whether or not a spell has their place."""

    who: str
    gone: tuple[SoulName, ...] = ()
    where: str = ""
    to_death: bool = False


@dataclass(frozen=True)
class SetSoulTimer(Move):
    who: str
    soul: SoulName
    minutes: int | None = None


@dataclass(frozen=True)
class ImbueSpell(Move):
    who: str
    souls: tuple[SoulName, ...]
    spell: str = "Light"
    donor: str = ""
    scroll: bool = False


@dataclass(frozen=True)
class WriteSoulChange(Move):
    who: str
    soul: SoulName
    change: str = ""


@dataclass(frozen=True)
class RemoveSpell(Move):
    """The spell that fills `soul` leaves all its places."""

    who: str
    soul: SoulName


@dataclass(frozen=True)
class SaveAgainstErasure(Move):
    who: str
    bonus: int = 0
    dc: int = 10
    result: Result = "roll"


@dataclass(frozen=True)
class SettleErasure(Move):
    who: str
    erased: bool = False
