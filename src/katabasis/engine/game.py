"""What the table needs from a game. Every method is pure."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from katabasis.engine.dice import Dice
from katabasis.engine.dispatch import Folds, Rules
from katabasis.engine.endings import Reached, Story
from katabasis.engine.events import Entry, Event, Ruling
from katabasis.engine.images import Cut
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Move, Offer
from katabasis.engine.refusal import Refusal

S = TypeVar("S")

SPECTATOR = ""


class Seat(NamedTuple):
    """`emblem` names a drawing, `hue` one of the six colours of the heads (0 for none)."""

    id: str
    title: str
    about: str = ""
    emblem: str = ""
    hue: int = 0


@dataclass(frozen=True)
class Outcome:
    """A finished game, as balance reports count it. `survived` means a good ending."""

    ending: str
    survived: bool
    winners: tuple[str, ...] = ()
    tallies: Mapping[str, int] = field(default_factory=dict)
    """What the game counts for itself, such as its `rounds`."""
    setbacks: tuple[str, ...] = ()
    """Where the players were beaten or the game was lost."""
    rolls: tuple[tuple[str, float | None], ...] = ()
    """Who led each roll, and its chance unless that was hidden."""


class Game(ABC, Generic[S]):
    """`state` is the truth; `known` is the fold of the events that one seat may see."""

    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    rules: Rules[S]
    folds: Folds[S]
    view_type: ClassVar[type]
    """The frozen dataclass that `view` returns, from which the OpenAPI document describes `state`."""
    shelves: ClassVar[Mapping[str, type]] = {}
    """The sections that it reads from packs, such as `[[foe]]`: frozen dataclasses with an `id`."""
    referee: ClassVar[str | None] = None
    """The Muse's or GM's seat, which only the host can give out."""
    referee_knows_all: ClassVar[bool] = False
    """If so, the referee sees every event, and the other seats are hers to give out."""
    players_undo: ClassVar[bool] = True
    """If so, every move must tell everyone something, or the offer to undo would betray it."""
    has_bots: ClassVar[bool] = True
    first_game: ClassVar[Mapping[str, str]] = {}
    """The options that "Play now" uses."""

    @abstractmethod
    def options(self, library: Library) -> Offer:
        """The table's options, as a move whose every field is a blank."""

    @property
    def events(self) -> Sequence[type[Event]]:
        return self.folds.events

    @abstractmethod
    def setup(self, options: Any, library: Library, dice: Dice) -> list[Entry]:
        """The first events. They carry the content that the table starts with."""

    def add_content(self, ruling: Ruling[S], library: Library) -> None:
        """The referee's move that brings `library.brought(...)` to a running table, as events."""
        raise Refusal("illegal", f"{self.title} takes packs only when a table is set.")

    @abstractmethod
    def initial(self) -> S: ...

    @abstractmethod
    def legal(self, known: S, seat: str) -> list[Offer]: ...

    def decide(self, state: S, seat: str, move: Move, dice: Dice) -> list[Entry]:
        """Given a legal move with its blanks in bounds; may still raise a Refusal."""
        ruling = Ruling(state, self.evolve, dice)
        self.rules.apply(ruling, seat, move)
        self.carry_on(ruling)
        return ruling.entries

    def why_not(self, known: S, verb: object) -> str:
        """The limit that keeps this verb from the referee's moves, if one does."""
        return ""

    def with_hindsight(self, state: S, move: Move, ever: Iterable[Event]) -> S:
        """The state to decide from, for a rule that must heed all events there `ever` were, undone or not."""
        return state

    def carry_on(self, ruling: Ruling[S]) -> None:
        """Whatever follows a move without anyone being asked."""
        return

    def evolve(self, state: S, event: Event) -> S:
        return self.folds.evolve(state, event)

    @abstractmethod
    def view(self, known: S, seat: str) -> object:
        """The API's `state`, a `view_type`. It holds no sets, whose order varies."""

    @abstractmethod
    def seats(self, known: S) -> Sequence[Seat]: ...

    @abstractmethod
    def waiting(self, known: S) -> Sequence[str]:
        """Exactly the seats that have an awaited move."""

    @abstractmethod
    def label(self, known: S, seat: str, move: Move) -> str: ...

    @abstractmethod
    def describe(self, known: S, event: Event) -> str:
        """The event in words for the log and chronicle, or "" to leave it out. `known` is today's."""

    @abstractmethod
    def heading(self, known: S) -> str:
        """What this table is called."""

    def chapter(self, known: S, event: Event) -> str:
        """The title of the chronicle's chapter that this event opens, if it opens one."""
        return ""

    def outcome(self, known: S) -> Outcome | None:
        """None until the game is over."""
        return None

    def stories(self, library: Library) -> Mapping[str, Story]:
        """Those whose endings are collected, by the option's value that chooses each."""
        return {}

    def ending_reached(self, state: S) -> Reached | None:
        """The written ending that everyone has just been told, if the table stands at one."""
        return None

    def situation(self, known: S, seat: str) -> str:
        """The scores and the question in a few lines of plain text, for the terminal."""
        return ""

    def notes_on(self, known: S, seat: str, move: Move) -> Sequence[str]:
        """What the terminal prints under a move, to help choose it."""
        return ()

    def needs_human_referee(self, options: Any) -> str:
        """The reason why a bot cannot start in the referee's seat with these options, if there is one."""
        return ""

    def images(self, state: S) -> Collection[str]:
        """The ids of the table's images that are in use."""
        return ()

    def image_for(self, state: S, seat: str, name: str) -> Cut | None:
        """What this seat may see of the picture that the game calls `name`."""
        return None

    def check_import(self, events: Iterable[Event]) -> None:
        """Refuse an imported save whose events fold, but make no sense. A stored table is never checked."""
        return

    def flaws(self, item: Any, library: Library) -> Iterable[Flaw]:
        """What is wrong with one item from `shelves`, beyond its types and bounds."""
        return ()

    def warnings(self, item: Any) -> Iterable[Flaw]:
        """Flaws that a table takes all the same, since a release has accepted packs that have them."""
        return ()

    def options_for(self, brought: Sequence[Any]) -> Mapping[str, str]:
        """The options that put a pack's items into play."""
        return {}


AnyGame = Game[Any]
