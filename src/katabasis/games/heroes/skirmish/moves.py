"""`who` is a character's id, or a monster's in the fight."""

from dataclasses import dataclass

from katabasis.engine.moves import Move
from katabasis.games.heroes.skirmish.state import Edge


@dataclass(frozen=True)
class StartFight(Move):
    """`monsters` is a line such as "3 goblins, 7 hp". `from_room` brings those that are up in the dungeon."""

    monsters: str = ""
    from_room: bool = False
    hidden: bool = False
    die: str = "20"


@dataclass(frozen=True)
class EndFight(Move):
    pass


@dataclass(frozen=True)
class SendInMonsters(Move):
    monsters: str = ""
    from_room: bool = False
    hidden: bool = False


@dataclass(frozen=True)
class JoinFight(Move):
    who: str


@dataclass(frozen=True)
class Withdraw(Move):
    who: str


@dataclass(frozen=True)
class ShowMonster(Move):
    who: str


@dataclass(frozen=True)
class HideMonster(Move):
    who: str


@dataclass(frozen=True)
class RenameMonster(Move):
    who: str
    name: str = ""


@dataclass(frozen=True)
class SetInitiative(Move):
    who: str
    total: int = 10


@dataclass(frozen=True)
class RollInitiative(Move):
    """With no `bonus`, the one that they last rolled with."""

    who: str
    bonus: int | None = None


@dataclass(frozen=True)
class Reorder(Move):
    who: str
    later: bool = False


@dataclass(frozen=True)
class NextTurn(Move):
    """The first also rolls initiative for whoever has none."""


@dataclass(frozen=True)
class PreviousTurn(Move):
    pass


@dataclass(frozen=True)
class GiveTurn(Move):
    who: str


@dataclass(frozen=True)
class EndTurn(Move):
    """A player's own."""


@dataclass(frozen=True)
class Hurt(Move):
    who: str
    points: int = 1


@dataclass(frozen=True)
class Heal(Move):
    who: str
    points: int = 1


@dataclass(frozen=True)
class HealParty(Move):
    """All the living, to their full hit points."""


@dataclass(frozen=True)
class SetHitPoints(Move):
    """What is left empty stays as it is, or at first follows the other."""

    who: str
    hp: int | None = None
    most: int | None = None


@dataclass(frozen=True)
class AddCondition(Move):
    """Several may be given, with commas between."""

    who: str
    condition: str = ""


@dataclass(frozen=True)
class RemoveCondition(Move):
    who: str
    condition: str = ""


@dataclass(frozen=True)
class RollDice(Move):
    dice: str = "1d20"
    why: str = ""
    secret: bool = False
    edge: Edge = "once"
