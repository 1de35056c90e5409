"""Between a campaign and the dog's table."""

from fastapi import APIRouter, Request

from katabasis.gate import tables
from katabasis.gate.finding import watchword_of
from katabasis.web.look import table_url
from katabasis.web.screen import screen_of
from katabasis.web.site import address_of

router = APIRouter(prefix="/t/{table_id}/gate", include_in_schema=False)

Reply = dict[str, str]


@router.post("")
async def hand_over(request: Request) -> Reply:
    screen = await screen_of(request)
    screen.site.new_tables.spend(address_of(request))
    dog = await tables.hand_over(screen.site.hall, screen.live, screen.browser)
    return {"go": f"/t/{dog.card.id}"}


@router.post("/follow")
async def follow(request: Request) -> Reply:
    screen = await screen_of(request)
    dog = await tables.follow(screen.site.hall, screen.live, screen.browser)
    # With no key to find the campaign by, a spectator carries its address.
    came_from = None if screen.held else screen.live.card.id
    return {"go": table_url(dog.card.id, screen.tv, None, {"from": came_from})}


@router.post("/ending")
async def fetch_ending(request: Request) -> Reply:
    screen = await screen_of(request)
    await tables.fetch_ending(screen.site.hall, screen.live, screen.browser)
    return {}


@router.post("/back")
async def go_back(request: Request) -> Reply:
    screen = await screen_of(request)
    if came_from := screen.args.get("from"):
        campaign = await screen.site.hall.open(came_from)
    else:
        campaign = await tables.go_back(screen.site.hall, screen.live, screen.browser)
    # The campaign cannot tell that the story is over, so the address does.
    ended = watchword_of(screen.live) if screen.live.table.over and not screen.knows_all else None
    return {"go": table_url(campaign.card.id, screen.tv, None, {"ended": ended})}
