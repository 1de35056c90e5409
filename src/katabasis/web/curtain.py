"""A screen that holds several seats: whose turn it shows, and when that waits behind the curtain."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from katabasis.engine.game import SPECTATOR
from katabasis.engine.table import Table
from katabasis.engine.turns import waiting_for
from katabasis.play.live import LiveTable
from katabasis.play.seating import has_secrets
from katabasis.web.games import screen_for
from katabasis.web.look import Look, table_url
from katabasis.web.places import Place
from katabasis.web.regions import Regions, View


class Shown(NamedTuple):
    knower: str
    """The seat whose knowledge is drawn."""
    seat: str
    """The seat whose moves are offered."""
    curtain: str | None = None


class Sharing:
    """Secrets show only once someone lifts the curtain, and only until their private business is done."""

    def __init__(self, opened: str | None, asked_for: str | None) -> None:
        self.opened = opened
        self._asked_for = asked_for
        self._since: tuple[int, int] | None = None

    def shown(self, live: LiveTable, held: Sequence[str]) -> Shown:
        table = live.table
        awaited = [seat for seat in held if seat in live.humans and seat in waiting_for(table, seat)]
        if self.opened not in held:
            self.opened = None
        chosen = self.opened or self._asked_for
        if chosen and chosen in held and self._stays(table, chosen, awaited):
            if not has_secrets(table, chosen):
                self.opened = chosen
            return Shown(chosen, chosen) if self.opened else Shown(SPECTATOR, SPECTATOR, chosen)
        self.opened = self._asked_for = None
        if awaited:
            seat = awaited[0]
            return Shown(SPECTATOR, seat) if _in_the_open(table, seat) else Shown(SPECTATOR, SPECTATOR, seat)
        if table.game.referee_knows_all and has_secrets(table, held[0]):
            return Shown(SPECTATOR, SPECTATOR, held[0])
        seat = next((seat for seat in held if not has_secrets(table, seat)), SPECTATOR)
        return Shown(seat, seat)

    def _stays(self, table: Table, seat: str, awaited: Sequence[str]) -> bool:
        revision, turns = self._since = self._since or (table.revision(seat), len(table.turns))
        # A campaign has no turns to follow, so its pages stay open until they are hidden.
        if table.game.referee_knows_all or revision == table.revision(seat):
            return True
        # Everyone leans in to see the dice.
        rolled = any(turn.rolled for turn in table.turns[turns:])
        return seat in awaited and not (rolled or _in_the_open(table, seat))


def _in_the_open(table: Table, seat: str) -> bool:
    if table.manners.roller_known_to(seat):
        return table.manners.roll_seen_by(SPECTATOR) is not None
    return screen_for(table.game.name).in_the_open(table.known(SPECTATOR), seat)


@dataclass(frozen=True)
class Curtain(View):
    template = "table/curtain.html"
    place: Place
    url: str


@dataclass(frozen=True)
class MySeats(View):
    template = "table/my_seats.html"
    tabs: tuple[tuple[Place, str], ...]
    shown: str
    hide_url: str
    peek_url: str


def shared_screen(look: Look[Any], table: Table) -> Regions:
    if len(look.mine) < 2:
        return {}

    def to_curtain(seat: str) -> str:
        return table_url(look.card.id, False, None, {"pass": seat})

    may_peek = look.seat and not look.opened and has_secrets(table, look.seat)
    regions: dict[str, View] = {
        "my-seats": MySeats(
            tabs=tuple((place, to_curtain(place.id)) for place in look.mine),
            shown=look.curtain or look.seat,
            hide_url=look.base if look.opened else "",
            peek_url=to_curtain(look.seat) if may_peek else "",
        )
    }
    if look.curtain:
        url = table_url(look.card.id, False, look.curtain, look.args)
        regions["table-dock"] = Curtain(look.places[look.curtain], url)
    return regions
