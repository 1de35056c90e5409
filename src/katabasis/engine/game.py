"""What the table needs from a game. Every method is pure."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from katabasis.engine.dice import Dice
from katabasis.engine.events import Entry, Event
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Move, Offer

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
    dominates: int = 0
    rounds: int = 0
    setbacks: tuple[str, ...] = ()
    """Where the dog was beaten or the game was lost."""


class Game(ABC, Generic[S]):
    """`state` is the truth; `known` is the fold of the events that one seat may see."""

    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    events: ClassVar[Sequence[type[Event]]]
    shelves: ClassVar[Mapping[str, type]] = {}
    """The sections that it reads from packs, such as `[[foe]]`: frozen dataclasses with an `id`."""
    referee: ClassVar[str | None] = None
    """The Muse's or GM's seat, which only the host can give out."""
    players_undo: ClassVar[bool] = True
    """If so, every move must tell everyone something, or the offer to undo would betray it."""
    has_bots: ClassVar[bool] = True
    first_game: ClassVar[Mapping[str, str]] = {}
    """The options that "Play now" uses."""

    @abstractmethod
    def options(self, library: Library) -> Offer:
        """The table's options, as a move whose every field is a blank."""

    @abstractmethod
    def setup(self, options: Any, library: Library, dice: Dice) -> list[Entry]:
        """The first events. They carry all the content that the table will ever need."""

    @abstractmethod
    def initial(self) -> S: ...

    @abstractmethod
    def legal(self, known: S, seat: str) -> list[Offer]: ...

    @abstractmethod
    def decide(self, state: S, seat: str, move: Move, dice: Dice) -> list[Entry]:
        """Given a legal move with its blanks in bounds; may still raise a Refusal."""

    @abstractmethod
    def evolve(self, state: S, event: Event) -> S: ...

    @abstractmethod
    def view(self, known: S, seat: str) -> Mapping[str, Any]:
        """Dicts, lists, tuples and dataclasses of plain values; no sets, whose order varies."""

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

    def situation(self, known: S, seat: str) -> str:
        """The scores and the question in a few lines of plain text, for the terminal."""
        return ""

    def needs_human_referee(self, options: Any) -> str:
        """The reason why a bot cannot start in the referee's seat with these options, if there is one."""
        return ""

    def flaws(self, item: Any, library: Library) -> Iterable[Flaw]:
        """What is wrong with one item from `shelves`, beyond its types and bounds."""
        return ()


AnyGame = Game[Any]
