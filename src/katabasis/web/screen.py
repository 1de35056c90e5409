"""One browser's look at one table: which seat it shows, and the view of each region of the page."""

from functools import partial
from typing import Any

from starlette.requests import HTTPConnection, Request

from katabasis.engine.game import SPECTATOR
from katabasis.engine.turns import offers_for, waiting_for
from katabasis.engine.undo import undo_offers
from katabasis.play.live import LiveTable
from katabasis.play.views import log_of
from katabasis.store.roster import HOST, Key
from katabasis.web.controls import Moves
from katabasis.web.frame import frame_regions
from katabasis.web.games import screen_for
from katabasis.web.look import Look, table_url
from katabasis.web.people import people
from katabasis.web.places import places_at
from katabasis.web.regions import Regions
from katabasis.web.site import browser_of, site_of

LOG_LINES = 20


class Screen:
    def __init__(self, connection: HTTPConnection, live: LiveTable) -> None:
        self.live = live
        self.site = site_of(connection)
        self.browser = browser_of(connection)
        self.args = {name[:40]: value[:200] for name, value in connection.query_params.items()}
        self.tv = self.args.pop("tv", None) is not None
        self._connection = connection
        self._opened = self.args.pop("seat", None)
        self._opened_at: int | None = None

    @property
    def held(self) -> list[str]:
        keys = self._keys()
        return [seat for seat in self.live.seats if seat in keys]

    @property
    def host(self) -> bool:
        """The machine's owner hosts every table on it."""
        return HOST in self._keys() or self.site.is_owner(self.browser)

    @property
    def knows_all(self) -> bool:
        return self.live.table.game.referee in self.held

    def url(self, **args: object) -> str:
        return table_url(self.live.card.id, self.tv, self._opened, args)

    def showing(self) -> tuple[str, str | None]:
        """The seat whose knowledge is drawn, and the seat that waits behind the curtain, if one does."""
        table = self.live.table
        held = [] if self.tv else self.held
        if len(held) < 2:
            return held[0] if held else SPECTATOR, None
        seat = self._seat_in_turn(held)
        if seat != self._opened:
            self._opened = None
        if seat == self._opened or table.known(seat) is table.known(SPECTATOR):
            return seat, None
        return SPECTATOR, None if table.over else seat

    def _seat_in_turn(self, held: list[str]) -> str:
        """A seat opened by hand stays until something happens; then the screen follows the play."""
        table = self.live.table
        awaited = [seat for seat in held if seat in self.live.humans and seat in waiting_for(table, seat)]
        if self._opened in held:
            if self._opened_at is None:
                self._opened_at = table.revision(self._opened)
            if self._opened in awaited or not awaited or self._opened_at == table.revision(self._opened):
                return self._opened
        return (awaited or held)[0]

    def look(self) -> Look[Any]:
        live, table, game = self.live, self.live.table, self.live.table.game
        seat, curtain = self.showing()
        known = table.known(seat)
        offers = (undo_offers if live.roster.sitter(seat).bot else offers_for)(table, seat, live.humans)
        roller = table.manners.roller_known_to(seat)
        return Look(
            game=game,
            card=live.card,
            known=known,
            seat=seat,
            opened=self._opened or "",
            curtain=curtain,
            host=self.host and not self.tv,
            tv=self.tv,
            args=self.args,
            places=places_at(live, game.seats(known), {} if self.tv else self._keys()),
            humans=live.humans,
            waiting=waiting_for(table, seat),
            over=game.outcome(known) is not None,
            moves=Moves(game, known, seat, offers, rolling=roller is not None),
            log=log_of(table, seat, most=LOG_LINES),
            history=partial(table.history, seat),
        )

    def regions(self) -> Regions:
        look = self.look()
        return {
            **frame_regions(look, self.live),
            **people(look, self.site, self._connection),
            **screen_for(look.game.name).regions(look),
        }

    def _keys(self) -> dict[str, Key]:
        return self.live.roster.opened_by(self.browser)


async def screen_of(request: Request, even_if_deleted: bool = False) -> Screen:
    return Screen(request, await site_of(request).hall.open(request.path_params["table_id"], even_if_deleted))
