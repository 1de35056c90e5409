"""Between a campaign and the dog's table."""

from fastapi import APIRouter, Request

from katabasis.gate import tables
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
    return {"go": f"/t/{dog.card.id}" + ("?tv=1" if screen.tv else "")}


@router.post("/ending")
async def fetch_ending(request: Request) -> Reply:
    screen = await screen_of(request)
    await tables.fetch_ending(screen.site.hall, screen.live, screen.browser)
    return {}


@router.post("/back")
async def go_back(request: Request) -> Reply:
    screen = await screen_of(request)
    campaign = await tables.go_back(screen.site.hall, screen.live, screen.browser)
    return {"go": f"/t/{campaign.card.id}" + ("?tv=1" if screen.tv else "")}
