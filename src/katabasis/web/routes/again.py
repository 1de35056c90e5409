"""The next game with the same people, as it was or with other options."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response

from katabasis.engine.refusal import Refusal
from katabasis.play.steps import read_options
from katabasis.web.rendering import page
from katabasis.web.routes.table import hosted_screen
from katabasis.web.screen import Screen, screen_of
from katabasis.web.setting_up import draw_options
from katabasis.web.uploads import options_in

router = APIRouter(prefix="/t/{table_id}/again", include_in_schema=False)


@router.post("")
async def play_again(request: Request, afresh: bool = False) -> dict[str, str]:
    screen = await screen_of(request)
    if not (screen.held or screen.host or screen.live.card.sequel):
        raise Refusal("forbidden", "Only those at the table can start the next game.")
    changes = options_in(await request.form()) if screen.host else {}
    sequel = await screen.site.hall.play_again(screen.live, changes, afresh and screen.host)
    return {"go": f"/t/{sequel.card.id}" + ("?tv=1" if screen.tv else "")}


@router.get("")
async def options_page(request: Request) -> Response:
    screen = await hosted_screen(request)
    game, base = screen.live.table.game, f"/t/{screen.live.card.id}"
    return page("table/next_game.html", game=game, base=base, options=await _options(request, screen, {}))


@router.post("/options")
async def redraw_options(request: Request) -> dict[str, str]:
    screen = await hosted_screen(request)
    return {"into": "options", "html": await _options(request, screen, options_in(await request.form()))}


async def _options(request: Request, screen: Screen, chosen: dict[str, str]) -> str:
    game, (recipe, library) = screen.live.table.game, await screen.site.hall.recipe_again(screen.live)
    offer = game.options(library)
    with suppress(Refusal):
        offer = offer._replace(move=read_options(game, chosen or recipe.options, library))
    return await draw_options(request, game, offer, library)
