"""The middle of a set-up page: the game's options, and the endings found of each story."""

from markupsafe import Markup
from starlette.requests import Request

from katabasis.engine.game import AnyGame
from katabasis.engine.library import Library
from katabasis.engine.moves import Offer
from katabasis.store.finds import Find
from katabasis.store.roster import digest
from katabasis.web.controls import Control
from katabasis.web.endings import tallies
from katabasis.web.games import screen_for
from katabasis.web.regions import draw_filled
from katabasis.web.site import browser_of, site_of


async def finds_by(request: Request) -> list[Find]:
    hall = site_of(request).hall
    return await hall.clerk.do(hall.store.finds, digest(browser_of(request)))


async def draw_options(request: Request, game: AnyGame, offer: Offer, library: Library) -> Markup:
    view = screen_for(game.name).options(Control(offer), library)
    return draw_filled(view, tallies(game, library, await finds_by(request)))
