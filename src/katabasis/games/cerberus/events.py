"""What can happen in a game of Cerberus. Those that are not for everyone say who sees them."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from annotated_types import Interval, Len, MaxLen

from katabasis.engine.events import Event, Id, Line, Name, Text
from katabasis.engine.pictures import Picture
from katabasis.games.cerberus.monster import MOST_HEADS, Dynamic
from katabasis.games.cerberus.pieces import (
    MOST_FOES,
    Against,
    Control,
    Count,
    Footing,
    Head,
    Heads,
    How,
    Numbers,
    Opponent,
    Option,
    Play,
    Pool,
    Result,
    Score,
    ScoreName,
    Stake,
    Standing,
)
from katabasis.games.cerberus.story.adventure import (
    Adventure,
    Clue,
    Foe,
    FoePsyche,
    Lender,
    Place,
    Reading,
    Suspect,
    Way,
)
from katabasis.odds.powers import Power

Pools = Annotated[tuple[Pool, ...], Len(1, MOST_FOES + 2)]
FlagList = Annotated[tuple[Name, ...], MaxLen(100)]
OptionNumber = Annotated[int, Interval(ge=1, le=120)]
RollKind = Literal["task", "round", "escape", "mental", "terror", "sight", "dominate", "roll-off", "contest"]
TrialKind = Literal["task", "fight", "mental"]
ChoiceKind = Literal["story", "muse", "act", "power", "errand"]
BodyCause = Literal["wound", "regrow", "rest", "restored", "edit", "story"]
ScoreCause = Literal["gain", "loss", "dominate", "edit", "story", "pull"]
HEALED: BodyCause = "regrow"  # as it is saved, whichever power heals


@dataclass(frozen=True)
class MonsterWoke(Event):
    name: Name
    called: Name
    heads: Annotated[tuple[Head, ...], Len(1, MOST_HEADS)]
    dynamic: Dynamic
    stamina: Score
    control: Control
    cap: Score | None
    story: Name | None
    blurb: Line
    figure: Picture = ""


@dataclass(frozen=True)
class PlayersLent(Event):
    lender: Lender


@dataclass(frozen=True)
class BookOpened(Event):
    """For the Muse."""

    story: Adventure | None
    foes: Annotated[tuple[Foe, ...], MaxLen(100_000)]
    shelf: Annotated[tuple[Adventure, ...], MaxLen(100)] = ()


@dataclass(frozen=True)
class PacksBrought(Event):
    """All that the heads learn of packs that the Muse brings to a running table."""


@dataclass(frozen=True)
class BookExtended(Event):
    """For the Muse. `stories` are shelved, and `left_out` are the monsters, which came too late."""

    foes: Annotated[tuple[Foe, ...], MaxLen(100_000)]
    stories: Annotated[tuple[Adventure, ...], MaxLen(100_000)]
    left_out: Annotated[tuple[Name, ...], MaxLen(100_000)] = ()


@dataclass(frozen=True)
class StoryBegun(Event):
    title: Name
    blurb: Line


@dataclass(frozen=True)
class StoryTakenDown(Event):
    """For the Muse: the shelved story that is now the book's."""

    story: Id


@dataclass(frozen=True)
class CulpritDrawn(Event):
    """For the Muse."""

    culprit: Suspect
    clues: Annotated[tuple[Clue, ...], MaxLen(60)]


@dataclass(frozen=True)
class Bookmarked(Event):
    """For the Muse: the scene, the changes to the flags, and the way that the story takes next."""

    scene: Id | None
    set: FlagList = ()
    clear: FlagList = ()
    cue: Way | None = None


@dataclass(frozen=True)
class PowerChosen(Event):
    head: Id
    power: Power


@dataclass(frozen=True)
class HeadDescribed(Event):
    head: Id
    about: Line


@dataclass(frozen=True)
class SceneEntered(Event):
    title: Name
    text: Text
    asides: Annotated[tuple[Text, ...], MaxLen(40)] = ()
    place: Place | None = None
    trouble: bool = False
    trouble_id: Name = ""
    picture: Line = ""
    reveals = True

    @classmethod
    def upgrade(cls, saved: dict[str, Any]) -> dict[str, Any]:
        """Troubles were once known by their titles, whose last words became their ids."""
        match saved:
            case {"trouble": True, "title": str(title)}:
                return {"trouble_id": title.rpartition(" ")[2], **saved}
        return saved


@dataclass(frozen=True)
class Narrated(Event):
    text: Text
    by_muse: bool = False
    at_kennel: bool = False


@dataclass(frozen=True)
class Whispered(Event):
    """For that head and the Muse."""

    head: Id
    text: Text
    reveals = True


@dataclass(frozen=True)
class SuspectsNamed(Event):
    suspects: Annotated[tuple[Suspect, ...], MaxLen(10)]


@dataclass(frozen=True)
class ClueFound(Event):
    clue: Clue


@dataclass(frozen=True)
class MuseTurned(Event):
    """The question is dropped if `called_off`; `free` says whether play is now outside any story."""

    free: bool
    called_off: bool = True


@dataclass(frozen=True)
class TrialSet(Event):
    """`scripted` ones are the scene's own. `psyche` is a mental attacker's.

    The label may be empty: read it with `trial_label`.
    """

    kind: TrialKind
    label: Line
    scripted: bool = False
    against: Against = "dynamic"
    need: Score = 1
    flame: bool = False
    psyche: FoePsyche = 1
    quarrel: bool = False
    edges: Annotated[tuple[Footing, ...], MaxLen(12)] = ()


@dataclass(frozen=True)
class FightPaused(Event):
    """The Muse asks something else, and the fight waits as it stands."""


@dataclass(frozen=True)
class FightResumed(Event):
    pass


@dataclass(frozen=True)
class FoeAppeared(Event):
    foe: Opponent


@dataclass(frozen=True)
class FoeNumbered(Event):
    """For the Muse: a hidden foe's numbers."""

    key: Id
    numbers: Numbers


@dataclass(frozen=True)
class FoeEdited(Event):
    foe: Opponent


@dataclass(frozen=True)
class FoeStruck(Event):
    """`stamina` is None for a hidden foe."""

    key: Id
    name: Name
    wounds: Count
    stamina: Count | None
    standing: Standing


@dataclass(frozen=True)
class RoundOpened(Event):
    """`among` may lead, and the table waits for `asked`. Unless `afresh`, a fight keeps its picks."""

    among: Heads
    asked: Heads
    leader: Id | None = None
    locked: bool = False
    afresh: bool = False


@dataclass(frozen=True)
class Picked(Event):
    """`leader` and `asked` are as they stand afterwards."""

    head: Id
    pick: Id
    leader: Id | None
    asked: Heads
    kept: bool = False


@dataclass(frozen=True)
class Braced(Event):
    head: Id


@dataclass(frozen=True)
class Challenged(Event):
    head: Id
    option: OptionNumber | None = None


@dataclass(frozen=True)
class ChallengeEnded(Event):
    challengers: Heads
    winner: Id | None


@dataclass(frozen=True)
class LeaderChosen(Event):
    head: Id
    how: How


@dataclass(frozen=True)
class PlayDeclared(Event):
    head: Id
    play: Play


@dataclass(frozen=True)
class BidSealed(Event):
    """For the bidder."""

    stake: Stake


@dataclass(frozen=True)
class BidPlaced(Event):
    head: Id


@dataclass(frozen=True)
class BidsRevealed(Event):
    stakes: Annotated[tuple[Stake, ...], Len(1, MOST_HEADS)]
    reveals = True


@dataclass(frozen=True)
class DiceReadied(Event):
    ready: Annotated[dict[Id, Score], MaxLen(MOST_HEADS)]


@dataclass(frozen=True)
class Rolled(Event):
    """The monster's pools come first, and `acting` is the place of the one that counts.

    In a roll of Ego, that is the pool with the most successes, and a shared best is a draw.
    """

    kind: RollKind
    pools: Pools
    verdict: Literal["won", "lost", "draw"]
    acting: Annotated[int, Interval(ge=0, lt=MOST_HEADS)] = 0
    need: Count = 0
    power: Power | None = None


@dataclass(frozen=True)
class HiddenDiceShown(Event):
    """For the Muse: the last roll's pools in full."""

    pools: Pools


@dataclass(frozen=True)
class RivalsPrevailed(Event):
    goal: Line


@dataclass(frozen=True)
class PowerPaid(Event):
    head: Id
    power: Power
    psyche: Score


@dataclass(frozen=True)
class PointOwed(Event):
    """`power` and `subject` are given when the one worked on the other without a roll."""

    head: Id
    gain: bool
    subject: Line = ""
    power: Power | None = None

    @classmethod
    def upgrade(cls, saved: dict[str, Any]) -> dict[str, Any]:
        """The subject was once the option's whole label, such as "burn the door"."""
        match saved:
            case {"subject": str(label)} if "power" not in saved:
                verb, _, subject = label.partition(" ")
                if power := {"burn": "flame", "read": "sight"}.get(verb):
                    return {**saved, "power": power, "subject": subject}
        return saved


@dataclass(frozen=True)
class PointLapsed(Event):
    head: Id


@dataclass(frozen=True)
class ScoreChanged(Event):
    head: Id
    score: ScoreName
    value: Score
    why: ScoreCause


@dataclass(frozen=True)
class BodyChanged(Event):
    dynamic: Dynamic
    stamina: Annotated[int, Interval(ge=0, le=99)]
    full: Score
    why: BodyCause


@dataclass(frozen=True)
class TrialDecided(Event):
    kind: TrialKind
    result: Result


@dataclass(frozen=True)
class ChoicePut(Event):
    """`again` when the same question comes back after a power was tried. `by` is the head that asks.

    The prompt may be empty: read it with `prompt_of`.
    """

    kind: ChoiceKind
    prompt: Line
    options: Annotated[tuple[Option, ...], Len(1, 120)]
    quarrel: bool = False
    again: bool = False
    by: Id | None = None


@dataclass(frozen=True)
class Voted(Event):
    """`aloud`: a seer will tell the others what it sees."""

    head: Id
    option: OptionNumber
    asked: Heads
    aloud: bool = False


@dataclass(frozen=True)
class ChoiceMade(Event):
    """`by` is the head that carried it."""

    option: Option
    how: How
    by: Id | None = None


@dataclass(frozen=True)
class ChoiceClosed(Event):
    pass


@dataclass(frozen=True)
class PowerAsked(Event):
    """The Muse must say whether the heads' own use of a power takes a roll."""

    option: Option


@dataclass(frozen=True)
class PowerTried(Event):
    """If `gazing`, the Muse now owes a reading. Only old saves have `spends`: see `State.spent`."""

    option: Option
    result: Literal["worked", "failed", "overruled"]
    aloud: bool = False
    gazing: bool = False
    setback: bool = False
    spends: Line = ""

    @classmethod
    def upgrade(cls, saved: dict[str, Any]) -> dict[str, Any]:
        match saved:
            case {"option": {"label": label, "power": power}, "result": result} if "gazing" not in saved:
                gazing, setback = (
                    (power, result) == ("sight", "worked"),
                    (power, result) == ("terror", "failed"),
                )
                return {**saved, "gazing": gazing, "setback": setback, "spends": label}
        return saved


@dataclass(frozen=True)
class OptionSpent(Event):
    """For the Muse: a power has had its one try. `number` counts the scene's choices, then its people."""

    number: OptionNumber


@dataclass(frozen=True)
class ReadingDrafted(Event):
    """For the Muse: the story's answer to sight."""

    reading: Reading


@dataclass(frozen=True)
class SightAnswered(Event):
    head: Id
    subject: Line
    reveals = True


@dataclass(frozen=True)
class Seen(Event):
    """For the seer and the Muse, or for everyone once it is `told`."""

    head: Id
    subject: Line
    reading: Reading
    told: bool = False
    reveals = True


@dataclass(frozen=True)
class GameEnded(Event):
    title: Name
    good: bool
    culprit: Name | None = None
