"""All that a screen's views are made from. None of it goes beyond what its seat knows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar
from urllib.parse import urlencode

from katabasis.engine.events import Event
from katabasis.engine.game import Game
from katabasis.engine.table import Mover
from katabasis.play.views import LogLine
from katabasis.store.roster import Roster
from katabasis.store.store import Card
from katabasis.web.controls import Moves
from katabasis.web.places import Place

S = TypeVar("S")


@dataclass(frozen=True, eq=False)
class Look(Generic[S]):
    game: Game[S]
    card: Card
    known: S
    seat: str
    knower: str
    """Whose knowledge `known` is: the seat's, or a spectator's at a public moment on a shared screen."""
    opened: str
    """The seat that was opened by hand, on a screen that holds several."""
    curtain: str | None
    """The seat that waits behind the curtain."""
    host: bool
    tv: bool
    args: Mapping[str, str]
    """What the page's address asks for, such as a tab."""
    places: Mapping[str, Place]
    humans: frozenset[str]
    waiting: Sequence[str]
    over: bool
    moves: Moves
    log: Sequence[LogLine]
    """The latest lines, oldest first."""
    history: Callable[[], Iterator[tuple[int, Event]]]
    """Every event that this seat may see, newest first."""
    movers: Callable[[], Iterator[Mover]]
    """Who made the moves behind them."""
    roster: Roster = field(default_factory=Roster)
    """For working out who would sit where at another table. No view holds it."""

    @property
    def base(self) -> str:
        return f"/t/{self.card.id}"

    @cached_property
    def mine(self) -> tuple[Place, ...]:
        return tuple(place for place in self.places.values() if place.mine)

    @property
    def is_gm(self) -> bool:
        """This browser holds the seat that knows everything, and gives out the others."""
        return self.game.referee_knows_all and any(one.id == self.game.referee for one in self.mine)

    def url(self, **args: object) -> str:
        return table_url(self.card.id, self.tv, self.opened, args)


def table_url(table_id: str, tv: bool, opened: str | None, args: Mapping[str, object]) -> str:
    """The same table, as the same seat, with other arguments for the game's screen."""
    keep = {"tv": 1} if tv else {"seat": opened} if opened else {}
    query = urlencode({name: value for name, value in {**keep, **args}.items() if value is not None})
    return f"/t/{table_id}" + (f"?{query}" if query else "")
