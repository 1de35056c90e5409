from dataclasses import dataclass
from typing import Annotated

from annotated_types import MaxLen

from katabasis.engine.events import Id, Name, Text
from katabasis.games.heroes.events import Whose
from katabasis.games.heroes.lore import SoulName

Ids = Annotated[tuple[Id, ...], MaxLen(1000)]


@dataclass(frozen=True)
class Roles:
    """Who and what the dog's story is about. A part that nothing fits is empty."""

    party: Ids
    """The highest level first."""
    souls: Ids = ()
    lodger: Whose = ""
    """Who may be kept in place of the souls."""
    pledger: Whose = ""
    """Who may leave a soul of their own."""
    toll: Whose = ""
    talisman: Whose = ""
    cakes: Whose = ""


@dataclass(frozen=True)
class Crossing:
    """The dog's story carries the same `watchword`. Neither table knows where the other is."""

    watchword: Id
    roles: Roles


@dataclass(frozen=True)
class Passage:
    """Who got `out`, with which `souls`, and at what price: `items`, a soul left in `pledge`, and words."""

    ending: Name = ""
    out: Ids = ()
    souls: Ids = ()
    items: Ids = ()
    pledger: Whose = ""
    pledge: SoulName = "animal"
    price: Text = ""


@dataclass(frozen=True)
class GateState:
    crossing: Crossing | None = None
    proposal: Passage | None = None
    """Only the GM knows it."""
    last: str = ""
    """What came of the latest passage, in words."""
