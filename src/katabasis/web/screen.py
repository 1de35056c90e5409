"""One browser's look at one table: which seat it shows, and the HTML of each region of the page."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import urlencode

from starlette.requests import HTTPConnection, Request

from katabasis.engine.game import SPECTATOR, Seat
from katabasis.engine.turns import offers_for, waiting_for
from katabasis.play.live import LiveTable
from katabasis.play.seating import is_taken
from katabasis.play.views import RecentLog
from katabasis.store.roster import HOST
from katabasis.web.controls import Moves
from katabasis.web.parts import parts_of
from katabasis.web.rendering import render
from katabasis.web.screens import extras_of
from katabasis.web.site import browser_of, site_of

LOG_LINES = 20


class Place(NamedTuple):
    """A seat, and who is in it."""

    id: str
    title: str
    about: str
    emblem: str
    hue: int
    name: str
    bot: bool
    taken: bool
    online: bool
    mine: bool
    stand_in: bool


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
        self._people_drawn_for: object = None
        self._log = RecentLog(LOG_LINES)
        self._seated_for: object = None
        self._seated: dict[str, Any] = {}

    @property
    def held(self) -> list[str]:
        keys = self.live.roster.opened_by(self.browser)
        return [seat.id for seat in self._seats(self.live.table.truth) if seat.id in keys]

    @property
    def host(self) -> bool:
        """The machine's owner hosts every table on it."""
        return HOST in self.live.roster.opened_by(self.browser) or self.site.is_owner(self.browser)

    @property
    def knows_all(self) -> bool:
        return self.live.table.game.referee in self.held

    def url(self, **args: object) -> str:
        """This table, as the same seat, with other arguments for the game's templates."""
        keep = {"tv": 1} if self.tv else {"seat": self._opened} if self._opened else {}
        query = urlencode({name: value for name, value in {**keep, **args}.items() if value is not None})
        return f"/t/{self.live.card.id}" + (f"?{query}" if query else "")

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

    def regions(self) -> dict[str, str]:
        """HTML by element id. The seats' dialog is left out while nothing in it has changed."""
        live = self.live
        names = self.names()
        regions = {"table": render("table/table.html", **names)}
        people = (live.roster, live.card, live.online, names["places"], names["seat"], self.site.shared)
        if people != self._people_drawn_for:
            self._people_drawn_for = people
            regions["people"] = render(
                "table/people.html",
                **names,
                owner=self.site.is_owner(self.browser),
                needs_sharing=self.site.needs_sharing(self._connection),
                origins=self.site.origins_for_friends(self._connection),
                door=self.site.door,
            )
        return regions

    def names(self) -> dict[str, Any]:
        live, table, game = self.live, self.live.table, self.live.table.game
        seat, curtain = self.showing()
        known = table.known(seat)
        offers = [] if live.roster.sitter(seat).bot else offers_for(table, seat, live.humans)
        roller = table.manners.roller_known_to(seat)
        context = extras_of(game.name).context
        return {
            "game": game,
            "card": live.card,
            "heading": game.heading(known),
            "seat": seat,
            "opened": self._opened or "",
            "curtain": curtain,
            "host": self.host and not self.tv,
            "tv": self.tv,
            "args": self.args,
            "url": self.url,
            "part": parts_of(live.card.id),
            **self._seating(known),
            "waiting": waiting_for(table, seat),
            "revision": table.revision(seat),
            "over": game.outcome(known) is not None,
            "trouble": live.trouble,
            "manners": table.manners,
            "roll": table.manners.roll_seen_by(seat),
            "roller": roller,
            "known": known,
            "state": game.view(known, seat),
            "moves": Moves(game, known, seat, offers, rolling=roller is not None),
            "log": self._log.of(table, seat),
            **(context(known, seat, self.args) if context else {}),
        }

    def _seats(self, known: object) -> list[Seat]:
        return list(self.live.table.game.seats(known))

    def _seating(self, known: object) -> dict[str, Any]:
        seats = self._seats(known)
        if (now := (seats, self.live.roster, self.live.online)) != self._seated_for:
            places = self._places(seats)
            mine = [place for place in places.values() if place.mine]
            self._seated_for = now
            self._seated = {"seats": {seat.id: seat for seat in seats}, "places": places, "mine": mine}
        return self._seated

    def _places(self, seats: list[Seat]) -> Mapping[str, Place]:
        roster = self.live.roster
        keys = {} if self.tv else roster.opened_by(self.browser)
        return {
            seat.id: Place(
                *(seat.id, seat.title, seat.about, seat.emblem, seat.hue),
                *roster.sitter(seat.id),
                taken=is_taken(roster, seat.id),
                online=seat.id in self.live.online,
                mine=seat.id in keys,
                stand_in=seat.id in keys and keys[seat.id].stand_in,
            )
            for seat in seats
        }


async def screen_of(request: Request, even_if_deleted: bool = False) -> Screen:
    return Screen(request, await site_of(request).hall.open(request.path_params["table_id"], even_if_deleted))
