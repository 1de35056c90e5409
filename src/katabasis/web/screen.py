"""One browser's look at one table: which seat it shows, and the view of each region of the page."""

from functools import partial
from typing import Any

from starlette.requests import HTTPConnection, Request

from katabasis.engine.game import SPECTATOR
from katabasis.engine.moves import Offer
from katabasis.engine.turns import offers_for, waiting_for
from katabasis.engine.undo import undo_offers
from katabasis.play.live import LiveTable
from katabasis.play.text import is_table_move
from katabasis.play.views import log_of
from katabasis.store.roster import HOST, Key
from katabasis.web.controls import Moves
from katabasis.web.curtain import Sharing, Shown, shared_screen
from katabasis.web.endings import just_found
from katabasis.web.frame import frame_regions
from katabasis.web.games import screen_for
from katabasis.web.internet import cut_off, internet
from katabasis.web.knocking import knocking
from katabasis.web.look import Look, table_url
from katabasis.web.people import invitation, people
from katabasis.web.places import places_at
from katabasis.web.regions import Regions
from katabasis.web.seat_news import seat_news
from katabasis.web.site import browser_of, site_of
from katabasis.web.stage.frame import stage_regions

LOG_LINES = 20


class Screen:
    def __init__(self, connection: HTTPConnection, live: LiveTable) -> None:
        self.live = live
        self.site = site_of(connection)
        self.browser = browser_of(connection)
        self.args = {name[:40]: value[:200] for name, value in connection.query_params.items()}
        self.tv = self.args.pop("tv", None) is not None
        self._connection = connection
        self._sharing = Sharing(self.args.pop("seat", None), self.args.pop("pass", None))
        self._news_since = live.passed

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
        return table_url(self.live.card.id, self.tv, self._sharing.opened, args)

    def showing(self) -> Shown:
        held = [] if self.tv else self.held
        if len(held) > 1:
            return self._sharing.shown(self.live, held)
        seat = held[0] if held else SPECTATOR
        return Shown(seat, seat)

    def look(self) -> Look[Any]:
        live, table, game = self.live, self.live.table, self.live.table.game
        knower, seat, curtain = self.showing()
        known = table.known(knower)
        offers = self._offers(knower, seat)
        roller = table.manners.roller_known_to(knower)
        return Look(
            game=game,
            card=live.card,
            known=known,
            seat=seat,
            knower=knower,
            opened=self._sharing.opened or "",
            curtain=curtain,
            host=self.host and not self.tv,
            tv=self.tv,
            args=self.args,
            places=places_at(live, game.seats(known), {} if self.tv else self._keys()),
            humans=live.humans,
            waiting=waiting_for(table, knower),
            over=game.outcome(known) is not None,
            moves=Moves(game, known, seat, offers, rolling=roller is not None),
            log=log_of(table, knower, most=LOG_LINES),
            history=partial(table.history, knower),
            movers=partial(table.movers, knower),
            roster=live.roster,
        )

    def regions(self) -> Regions:
        look = self.look()
        return {
            **frame_regions(look, self.live),
            **shared_screen(look, self.live.table),
            **seat_news(look, self.live, self._heard(), self._news_since),
            **people(look, self.site, self._connection),
            "knocking": knocking(look, self.site.knocks.at(look.card.id), self.browser),
            "internet": internet(self.site, self.browser),
            "cut-off": cut_off(self.site, self.browser),
            "endings": just_found(self.live, self.browser),
            **(self._stage(look) if self.tv else screen_for(look.game.name).regions(look)),
        }

    def _stage(self, look: Look[Any]) -> Regions:
        invited = invitation(look, self.site, self._connection)
        return stage_regions(look, self.live.table.revision(SPECTATOR), invited)

    def _offers(self, knower: str, seat: str) -> list[Offer]:
        live, table = self.live, self.live.table
        if live.roster.sitter(seat).bot:
            return undo_offers(table, seat, live.humans)
        offers = offers_for(table, seat, live.humans)
        if knower == seat:
            return offers
        own = [] if table.manners.roller_known_to(seat) else table.game.legal(table.known(knower), seat)
        return [*own, *(offer for offer in offers if is_table_move(offer.move))]

    def _heard(self) -> int | None:
        return None if self.tv else max((key.heard for key in self._keys().values()), default=None)

    def _keys(self) -> dict[str, Key]:
        return self.live.roster.opened_by(self.browser)


async def screen_of(request: Request, even_if_deleted: bool = False) -> Screen:
    return Screen(request, await site_of(request).hall.open(request.path_params["table_id"], even_if_deleted))
