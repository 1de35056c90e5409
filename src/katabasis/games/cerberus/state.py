"""A game of Cerberus as one seat knows it, or as it truly is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.pieces import MUSE, Control, Head, How, Opponent, Option, Play, Result, Stake
from katabasis.games.cerberus.rivals.pieces import Bribe, Rivalry
from katabasis.games.cerberus.saga.pieces import Journey
from katabasis.games.cerberus.story.adventure import Clue, Lender, Place, Reading, Scene, Suspect, Way
from katabasis.games.cerberus.story.book import Book
from katabasis.odds.powers import Power

Phase = Literal[
    "powers", "muse", "vote", "pick", "contend", "split", "roll", "bid", "point", "judge", "reading", "over",
    "keepsake", "kennel",
]  # fmt: skip


@dataclass(frozen=True)
class Ballot:
    """Who leads, or what the heads do. A pick is a head's id, or the number of an option as text."""

    open: bool = False
    among: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()
    picks: Mapping[str, str] = field(default_factory=dict)
    challengers: tuple[str, ...] = ()
    fought: bool = False
    """The one Dominate contest of this decision is over."""
    leader: str | None = None
    how: How = "kept"
    locked: bool = False
    play: Play | None = None
    stakes: Mapping[str, Stake] = field(default_factory=dict)
    aloud: str | None = None

    # The rest is for Rivals.
    said: Mapping[str, str] = field(default_factory=dict)
    pulling: tuple[str, ...] = ()
    """Each head knows only of its own."""
    bribes: tuple[Bribe, ...] = ()
    outvoted: tuple[str, ...] = ()
    """Those last given the last word. `heard` are all who have been."""
    heard: tuple[str, ...] = ()


@dataclass(frozen=True)
class Passage:
    kind: Literal["scene", "aside", "way", "muse", "clue", "whisper", "kennel"]
    text: str
    title: str = ""
    picture: str = ""


@dataclass(frozen=True)
class PausedFight:
    trial: e.TrialSet
    foes: Mapping[str, Opponent]
    played: int
    pulled: tuple[str, ...]


@dataclass(frozen=True)
class State:
    name: str = ""
    called: str = ""
    figure: str = ""
    story: str | None = None
    blurb: str = ""
    lent_by: Lender | None = None
    control: Control = "agree"
    cap: int | None = None
    heads: Mapping[str, Head] = field(default_factory=dict)
    unchosen: tuple[str, ...] = ()
    dynamic: int = 5
    stamina: int = 5
    full: int = 5

    question: int = 1
    free: bool = False
    trial: e.TrialSet | None = None
    result: Result | None = None
    played: int = 0
    foes: Mapping[str, Opponent] = field(default_factory=dict)
    paused: PausedFight | None = None
    choice: e.ChoicePut | None = None
    ballot: Ballot = Ballot()
    owed: e.PointOwed | None = None
    request: Option | None = None
    gaze: e.PowerTried | None = None
    tried: tuple[str, ...] = ()
    """For the screens: the subjects, or else the labels, that a power has been tried on in this scene."""
    earned: tuple[tuple[Power | None, str], ...] = ()
    """Each power and subject that has given its point without a roll."""
    ending: e.GameEnded | None = None

    scene: e.SceneEntered | None = None
    passages: tuple[Passage, ...] = ()
    passages_read: bool = False
    rolls: tuple[e.Rolled, ...] = ()
    rolls_read: bool = False
    stakes: tuple[Stake, ...] = ()
    places: tuple[Place, ...] = ()
    paths: tuple[tuple[str, str], ...] = ()
    here: str | None = None
    suspects: tuple[Suspect, ...] = ()
    clues: tuple[Clue, ...] = ()
    readings: tuple[e.Seen, ...] = ()
    just_told: bool = False
    """The last of `readings` was told during the trial or choice in hand."""

    chosen: Mapping[tuple[object, ...], int] = field(default_factory=dict)
    """For the bots, who know only what they read: how often each option was taken, by title and gist."""
    troubles: tuple[str, ...] = ()
    setbacks: tuple[str, ...] = ()
    trials: int = 0
    rounds: int = 0
    challenges: tuple[str, ...] = ()
    takeovers: int = 0
    thrown: tuple[e.Rolled, ...] = ()
    """Every roll that a head has led, but for draws."""
    led: str | None = None
    """The head that led the latest roll, or carried the latest choice."""

    rivals: bool = False
    rivalry: Rivalry = field(default_factory=Rivalry)
    pulled: tuple[str, ...] = ()
    """The heads that have had their pull in this trial."""
    saga: Journey | None = None
    last_night: tuple[Passage, ...] = ()
    """For the screens: what was read out as a saga's previous night ended."""

    # Only the Muse knows the rest.
    book: Book = field(default_factory=Book)
    mystery: e.CulpritDrawn | None = None
    bookmark: str | None = None
    flags: frozenset[str] = frozenset()
    spent: tuple[int | str, ...] = ()
    """The numbers of this scene's options that have had their try. Old saves give labels instead."""
    credits: Mapping[str, str] = field(default_factory=dict)
    """Who was leading when each flag was set."""
    cue: Way | None = None
    draft: Reading = field(default_factory=Reading)

    @property
    def page(self) -> Scene | None:
        return self.book.scenes[self.bookmark] if self.bookmark else None

    @property
    def journey(self) -> Journey:
        assert self.saga
        return self.saga

    @property
    def title(self) -> str:
        return self.scene.title if self.scene else ""

    @property
    def alone(self) -> bool:
        """One head has nobody to agree with, Dominate or tell."""
        return len(self.heads) == 1

    def leads(self, head: str) -> int:
        return sum(roll.pools[roll.acting].seat == head for roll in self.thrown)

    def untold(self, head: str) -> list[e.Seen]:
        return [seen for seen in self.readings if seen.head == head and not seen.told]

    @property
    def on_trial(self) -> e.TrialSet | None:
        return None if self.result else self.trial

    @property
    def fighting(self) -> list[Opponent]:
        return [foe for foe in self.foes.values() if foe.standing == "fighting"]

    @property
    def voters(self) -> tuple[str, ...]:
        """After a failed Dominate, the heads that did not challenge choose."""
        barred = self.ballot.challengers if self.ballot.fought else ()
        return tuple([head for head in self.heads if head not in barred]) if barred else tuple(self.heads)

    @property
    def phase(self) -> Phase:
        if self.ending:
            return "over"
        if self.unchosen:
            return "powers"
        if self.saga and self.saga.stage in ("keepsake", "kennel"):
            return "keepsake" if self.saga.on_offer else "kennel"
        if self.owed:
            return "point"
        if self.gaze or self.request:
            return "reading" if self.gaze else "judge"
        return self._ballot_phase() if self.ballot.open else "muse"

    def _ballot_phase(self) -> Phase:
        if self.ballot.play:
            return "bid"
        if not self.ballot.asked:
            return "roll" if self.ballot.leader else "split"
        if self.choice:
            return "vote"
        return "contend" if self.contested else "pick"

    @property
    def contested(self) -> bool:
        """Whether a roll of Ego decides who leads the trial in hand."""
        return self.control == "contested" and self.trial is not None and self.trial.kind != "mental"

    @property
    def waiting(self) -> tuple[str, ...]:
        match self.phase:
            case "vote" | "pick" | "contend" | "bid":
                return self.ballot.asked
            case "roll":
                return (self.ballot.leader or "",)
            case "point":
                return (self.owed.head,) if self.owed else ()
            case "keepsake":
                return (self.rivalry.best or "",)
            case "split" | "kennel":
                return tuple(self.heads)
            case "powers":
                return self.unchosen
            case "over":
                return ()
        return (MUSE,)
