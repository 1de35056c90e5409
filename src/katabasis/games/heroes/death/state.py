"""The fight with Death as it stands, and everyone's souls."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from annotated_types import Interval

from katabasis.engine.frozen import replace
from katabasis.games.heroes.character import Condition
from katabasis.games.heroes.death.spirit import Bonus, Gap, Spirit
from katabasis.games.heroes.lore import SoulLore, SoulName
from katabasis.games.heroes.lost.state import Search

MOST_HIT_POINTS = 1_000_000
MOST_HARDENING = 10_000

Amount = Annotated[int, Interval(ge=0, le=MOST_HIT_POINTS)]
RendKind = Literal["soul", "body"]
Stance = Literal["", "accepting", "avoiding", "drastic"]
Ending = Literal["beaten", "banished", "over"]
Outcome = Literal["fight", "spared", "dead"]

_WHOLE = Spirit()


@dataclass(frozen=True)
class Reaper:
    """Death's own numbers, which only the GM knows. `most` is the most hit points that he has had."""

    hit_points: Amount = 0
    most: Amount = 0
    armour: Amount = 0
    hardening: Annotated[int, Interval(ge=0, le=MOST_HARDENING)] = 0
    save_bonus: Bonus | None = None


@dataclass(frozen=True)
class Fighter:
    """Only the GM knows `fate` and `stance`, which are empty unless this is a fated death."""

    who: str
    where: str
    joins: int
    acted: bool = False
    refuge_until: int | None = None
    spared: bool = False
    warded: bool = False
    fate: str = ""
    stance: Stance = ""

    @property
    def defiant(self) -> bool:
        return self.stance in ("avoiding", "drastic")


@dataclass(frozen=True)
class Fight:
    """Round 0 is the wait before he comes. `rends` are this round's; `fallen` includes those who left."""

    fighters: Mapping[str, Fighter] = field(default_factory=dict)
    fallen: tuple[str, ...] = ()
    round: int = 0
    rends: tuple[RendKind, ...] = ()
    reaper: Reaper = field(default_factory=Reaper)
    halvings: int = 0
    """The talismans that were broken while he was on his way."""

    @property
    def exposed(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.refuge_until is None]

    @property
    def targets(self) -> list[Fighter]:
        return [fighter for fighter in self.exposed if fighter.joins <= self.round]

    @property
    def both_rends(self) -> bool:
        return any(fighter.stance == "drastic" for fighter in self.targets)


@dataclass(frozen=True)
class Aftermath:
    ending: Ending
    fallen: tuple[str, ...]
    risen: tuple[str, ...] = ()


@dataclass(frozen=True)
class Fall:
    """One death and all that came of it, so that it can be struck out. `was` is their condition before."""

    number: int
    at: int
    where: str
    was: Condition
    outcome: Outcome
    fate: str = ""
    taken: tuple[tuple[SoulName, Gap | None], ...] = ()
    """Each soul that he took, with the spell's record if a spell had its place."""
    won: bool = False


@dataclass(frozen=True)
class DeathState:
    """`step` counts what has happened in fights, so that a late tap is refused."""

    lore: SoulLore | None = None
    spirits: Mapping[str, Spirit] = field(default_factory=dict)
    fight: Fight | None = None
    aftermath: Aftermath | None = None
    step: int = 0
    lore_is_secret: bool = False
    falls: Mapping[str, tuple[Fall, ...]] = field(default_factory=dict)
    falls_recorded: int = 0
    warded: tuple[str, ...] = ()
    """Those outside the fight whose next death save will succeed."""
    search: Search = field(default_factory=Search)

    def with_last_fall(self, who: str, **changes: Any) -> "DeathState":
        falls = self.falls.get(who, ())
        changed = (*falls[:-1], *(replace(fall, **changes) for fall in falls[-1:]))
        return replace(self, falls={**self.falls, who: changed})

    def spirit(self, who: str) -> Spirit:
        return self.spirits.get(who, _WHOLE)

    def fighter(self, who: str) -> Fighter | None:
        return self.fight.fighters.get(who) if self.fight else None

    @property
    def ongoing(self) -> Fight:
        assert self.fight
        return self.fight

    @property
    def able(self) -> list[Fighter]:
        """Those who can act: out of refuge, in the round, and with a high soul left."""
        return [fighter for fighter in self.ongoing.targets if self.spirit(fighter.who).high]
