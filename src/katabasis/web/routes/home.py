"""The front page: starting, setting up, joining and importing."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response, UploadFile
from starlette.datastructures import FormData
from starlette.responses import RedirectResponse

from katabasis.engine.game import AnyGame
from katabasis.engine.library import Library
from katabasis.engine.refusal import Refusal
from katabasis.games import all_games, game_named
from katabasis.play import seating
from katabasis.play.steps import read_options
from katabasis.store.saves import Recipe
from katabasis.web.addresses import adapters
from katabasis.web.brought import Brought, mark_of, read_uploads, told_of
from katabasis.web.codes import code_in, table_link_in
from katabasis.web.endings import tallies
from katabasis.web.games import screen_for
from katabasis.web.internet import internet
from katabasis.web.rendering import page
from katabasis.web.setting_up import draw_options, finds_by
from katabasis.web.site import address_of, browser_of, site_of
from katabasis.web.table_list import tables_of
from katabasis.web.uploads import options_in, packs_in

router = APIRouter(include_in_schema=False)

Reply = dict[str, str]


@router.get("/")
async def front_page(request: Request, key: str | None = None) -> Response:
    site, browser = site_of(request), browser_of(request)
    if key is not None:
        await site.recognise_owner(browser, key)
        return RedirectResponse("/", 303)
    owner = site.is_owner(browser)
    tables = await site.hall.clerk.do(tables_of, site.hall.store, browser, owner)
    games, finds = sorted(all_games(), key=lambda game: not game.has_bots), await finds_by(request)
    stories = (one for game in games for one in tallies(game, site.hall.library, finds).values())
    return page(
        "home.html",
        games=[(game, screen_for(game.name).long_game) for game in games],
        endings=[one for one in dict.fromkeys(stories) if one.found],
        tables=tables,
        latest=tables.latest,
        guest=site.invited_only and not owner,
        internet=internet(site, browser),
        owner=owner,
        door=site.door,
        origins=site.origins_nearby(request),
        adapters=adapters(),
        chosen_address=site.chosen_address,
    )


@router.post("/play/{name}")
async def play_now(request: Request, name: str) -> Reply:
    """You in the first head's seat, and bots in the rest."""
    site, browser = site_of(request), browser_of(request)
    site.new_tables.spend(address_of(request))
    form = await request.form()
    live = await site.hall.create(name, Recipe(options=options_in(form)), [], browser)
    seats = live.seats
    mine = next((seat for seat in seats if seat != live.table.game.referee), seats[0])
    await seating.take(live, mine, _name_in(form), browser, asker=browser, host=True)
    if live.table.game.has_bots:
        await seating.set_bot(live, [seat for seat in seats if seat != mine], True)
    return {"go": f"/t/{live.card.id}"}


@router.get("/new/{name}")
async def setup_page(request: Request, name: str) -> Response:
    game, library = game_named(name), site_of(request).hall.library
    options = await _options_drawn(request, game, library, dict(request.query_params))
    return page("setup.html", game=game, options=options)


@router.post("/new/{name}/options")
async def options_with_packs(request: Request, name: str) -> Reply:
    """The options again, now that packs may have added to them."""
    site, game, form = site_of(request), game_named(name), await request.form()
    site.new_tables.spend(address_of(request))
    packs, chosen = await packs_in(form), options_in(form)
    library, items = await read_uploads(site, game, packs)
    if form.get("brought") != mark_of(packs):
        chosen |= game.options_for(items)
    news = Brought(told_of(game, items), mark_of(packs)).draw() if packs else ""
    return {"into": "options", "html": await _options_drawn(request, game, library, chosen) + news}


async def _options_drawn(request: Request, game: AnyGame, library: Library, chosen: dict[str, str]) -> str:
    screen = screen_for(game.name)
    move = read_options(game, screen.preset, library)
    # A choice from a pack that has since been taken away falls back to the defaults.
    with suppress(Refusal):
        move = read_options(game, {**screen.preset, **chosen}, library)
    return await draw_options(request, game, game.options(library)._replace(move=move), library)


@router.post("/new/{name}")
async def set_up(request: Request, name: str) -> Reply:
    site, browser, game = site_of(request), browser_of(request), game_named(name)
    site.new_tables.spend(address_of(request))
    form = await request.form()
    recipe = Recipe(options=options_in(form), packs=await packs_in(form))
    bots = [game.referee] if game.referee and form.get("referee") == "bot" else []
    live = await site.hall.create(name, recipe, bots, browser)
    if game.referee and form.get("referee") == "me":
        await seating.take(live, game.referee, _name_in(form), browser, asker=browser, host=True)
    return {"go": f"/t/{live.card.id}"}


@router.post("/import")
async def import_save(request: Request, save: UploadFile) -> Reply:
    site = site_of(request)
    site.new_tables.spend(address_of(request))
    live = await site.hall.import_save(await save.read(), browser_of(request))
    return {"go": f"/t/{live.card.id}"}


@router.get("/j/{code}")
async def join_by_link(request: Request, code: str) -> Response:
    return RedirectResponse(await _table_with_code(request, code), 303)


@router.post("/join")
async def join_by_code(request: Request) -> Reply:
    return {"go": await _table_with_code(request, str((await request.form()).get("code", "")))}


async def _table_with_code(request: Request, typed: str) -> str:
    site, address = site_of(request), address_of(request)
    site.wrong_codes.check(address)
    store, link = site.hall.store, table_link_in(typed)
    find, wanted = (store.card, link[1]) if link else (store.card_with_code, code_in(typed))
    card = await site.hall.clerk.do(find, wanted)
    if card is None or card.deleted:
        site.wrong_codes.spend(address)
        raise Refusal(
            "no_table", "No table has that code. It is six letters, which any player can see under Seats."
        )
    return link[0] if link else f"/t/{card.id}"


def _name_in(form: FormData) -> str:
    """The name that this browser last gave, if it has given one. Seats asks for it otherwise."""
    typed = str(form.get("name", "")).strip()
    return seating.read_name(typed) if typed else ""
