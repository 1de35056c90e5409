"""What the heads and the Muse can do. Options and ways are numbered from 1."""

from dataclasses import dataclass

from katabasis.engine.moves import Move
from katabasis.games.cerberus.pieces import Against, Nerve, ScoreName
from katabasis.odds.powers import Power


@dataclass(frozen=True)
class ChoosePower(Move):
    power: Power


@dataclass(frozen=True)
class Pick(Move):
    """`pull`, and `says` here and below, are for Rivals."""

    head: str
    pull: bool | None = None
    says: str | None = None


@dataclass(frozen=True)
class Contend(Move):
    pass


@dataclass(frozen=True)
class Vote(Move):
    option: int
    aloud: bool = False
    says: str | None = None
    warn: bool | None = None


@dataclass(frozen=True)
class Dominate(Move):
    option: int | None = None
    says: str | None = None


@dataclass(frozen=True)
class Settle(Move):
    says: str | None = None


@dataclass(frozen=True)
class Bribe(Move):
    head: str
    says: str | None = None


@dataclass(frozen=True)
class Roll(Move):
    power: Power | None = None
    foes: tuple[str, ...] = ()


@dataclass(frozen=True)
class BreakOff(Move):
    pass


@dataclass(frozen=True)
class Bid(Move):
    rival: bool
    dice: int
    goal: str = ""


@dataclass(frozen=True)
class MovePoint(Move):
    score: ScoreName


@dataclass(frozen=True)
class Tell(Move):
    """Share one of this head's untold readings, counted from the oldest. Left out, it is the latest."""

    reading: int | None = None


@dataclass(frozen=True)
class DescribeHead(Move):
    about: str


@dataclass(frozen=True)
class Propose(Move):
    act: str = "Have a look round"


@dataclass(frozen=True)
class ProposePower(Move):
    subject: str = "whoever is nearest"


@dataclass(frozen=True)
class AsWritten(Move):
    pass


@dataclass(frozen=True)
class AnswerSight(Move):
    lies: bool = False
    evil: bool = False
    means_harm: bool = False
    secret: bool = False
    vision: str = ""


@dataclass(frozen=True)
class AllowPower(Move):
    psyche: int | None = None


@dataclass(frozen=True)
class SetTask(Move):
    label: str = ""
    against: Against = "dynamic"
    need: int = 1
    flame: bool = False


@dataclass(frozen=True)
class BringFoe(Move):
    foe: str
    count: int = 1
    hidden: bool = False


@dataclass(frozen=True)
class InventFoe(Move):
    name: str = "Stranger"
    psyche: int = 3
    dynamic: int = 5
    stamina: int = 2
    terror: Nerve = "flees"
    count: int = 1
    hidden: bool = False


@dataclass(frozen=True)
class RevealFoe(Move):
    foe: str


@dataclass(frozen=True)
class AttackMind(Move):
    label: str = ""
    psyche: int = 3


@dataclass(frozen=True)
class PutChoice(Move):
    prompt: str = "What do you do?"
    options: str = "Go on\nTurn back"


@dataclass(frozen=True)
class OfferSubject(Move):
    power: Power
    subject: str = "the stranger"
    psyche: int | None = None


@dataclass(frozen=True)
class Narrate(Move):
    text: str = "Time passes."


@dataclass(frozen=True)
class Rest(Move):
    pass


@dataclass(frozen=True)
class EditScore(Move):
    """`score` is such as `ena.psyche`, `dynamic` or `foe.1.stamina`."""

    score: str
    value: int


@dataclass(frozen=True)
class AwardTreats(Move):
    head: str
    treats: int = 1
    secret: bool = False


@dataclass(frozen=True)
class MarkOption(Move):
    option: str
    feeds: tuple[str, ...] = ()


@dataclass(frozen=True)
class RuleOnWish(Move):
    head: str
    ruling: str = "granted"


@dataclass(frozen=True)
class BeginNight(Move):
    pass


@dataclass(frozen=True)
class TakeKeepsake(Move):
    keepsake: str


@dataclass(frozen=True)
class UseKeepsake(Move):
    keepsake: str


@dataclass(frozen=True)
class SendOnErrand(Move):
    adventure: str


@dataclass(frozen=True)
class SetTracks(Move):
    loyalty: int
    longing: int


@dataclass(frozen=True)
class CallOff(Move):
    pass


@dataclass(frozen=True)
class StirTrouble(Move):
    pass


@dataclass(frozen=True)
class TakeWay(Move):
    way: int


@dataclass(frozen=True)
class JumpTo(Move):
    scene: str


@dataclass(frozen=True)
class LeaveStory(Move):
    pass


@dataclass(frozen=True)
class BeginStory(Move):
    """`story` is the id of one on the Muse's shelf."""

    story: str


@dataclass(frozen=True)
class EndGame(Move):
    title: str = "The tale is told"
    good: bool = True
    text: str = ""
