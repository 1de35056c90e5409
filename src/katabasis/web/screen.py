"""One browser's look at one table: which seat it shows, and the HTML of each region of the page."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from starlette.requests import HTTPConnection, Request

from katabasis.engine.game import SPECTATOR, Seat
from katabasis.engine.turns import offers_for, waiting_for
from katabasis.play.live import LiveTable
from katabasis.store.roster import HOST, Key, Roster, digest
from katabasis.web.controls import Moves
from katabasis.web.parts import parts_of
from katabasis.web.places import others_awaited, places_at
from katabasis.web.recent_log import RecentLog
from katabasis.web.rendering import render
from katabasis.web.screens import extras_of
from katabasis.web.site import browser_of, site_of


class Screen:
    def __init__(self, connection: HTTPConnection, live: LiveTable) -> None:
        self.live = live
        self.site = site_of(connection)
        self.browser = browser_of(connection)
        self.args = {name[:40]: value[:200] for name, value in connection.query_params.items()}
        self.tv = self.args.pop("tv", None) is not None
        self._connection = connection
        self._digest = digest(self.browser)
        self._keyed: tuple[Roster | None, dict[str, Key]] = None, {}
        self._opened = self.args.pop("seat", None)
        self._opened_at: int | None = None
        self._people_drawn_for: object = None
        self._log = RecentLog()
        self._seated_for: object = None
        self._seated: dict[str, Any] = {}

    @property
    def held(self) -> list[str]:
        keys = self._keys()
        return [seat for seat in self.live.seats if seat in keys]

    @property
    def host(self) -> bool:
        """The machine's owner hosts every table on it."""
        return HOST in self._keys() or self._digest in self.site.owners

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
        seats = game.seats(known)
        self._log.catch_up(table, seat, seats)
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
            **self._seating(seats),
            "humans": live.humans,
            "waiting": waiting_for(table, seat),
            "others_awaited": others_awaited,
            "revision": table.revision(seat),
            "over": game.outcome(known) is not None,
            "trouble": live.trouble,
            "manners": table.manners,
            "roll": table.manners.roll_seen_by(seat),
            "roller": roller,
            "known": known,
            "state": game.view(known, seat),
            "moves": Moves(game, known, seat, offers, rolling=roller is not None),
            "log": list(self._log.lines),
            "log_items": self._log.html,
            **(context(known, seat, self.args) if context else {}),
        }

    def _keys(self) -> dict[str, Key]:
        if self._keyed[0] is not (roster := self.live.roster):
            self._keyed = roster, roster.opened_by(self.browser)
        return self._keyed[1]

    def _seating(self, seats: Sequence[Seat]) -> dict[str, Any]:
        if (now := (seats, self.live.roster, self.live.online)) != self._seated_for:
            places = places_at(self.live, seats, {} if self.tv else self._keys())
            mine = [place for place in places.values() if place.mine]
            self._seated_for = now
            self._seated = {"seats": {seat.id: seat for seat in seats}, "places": places, "mine": mine}
        return self._seated


async def screen_of(request: Request, even_if_deleted: bool = False) -> Screen:
    return Screen(request, await site_of(request).hall.open(request.path_params["table_id"], even_if_deleted))
