"""The owner's choices of who can reach the server: a local network, or the internet."""

from typing import Annotated

from fastapi import APIRouter, Form, Request

from katabasis.engine.refusal import Malformed, Refusal
from katabasis.web.addresses import adapters
from katabasis.web.internet import internet
from katabasis.web.rendering import render
from katabasis.web.site import Door, Site, browser_of, site_of
from katabasis.web.table_list import tables_of

router = APIRouter(include_in_schema=False)

Reply = dict[str, str]
_NOT_THE_OWNER = "Only the person at the machine can do this, from the link that it opened."


def _owned(request: Request) -> Site:
    if not (site := site_of(request)).is_owner(browser_of(request)):
        raise Refusal("forbidden", _NOT_THE_OWNER)
    return site


def _door_of(site: Site) -> Door:
    if not site.door:
        raise Refusal("forbidden", _NOT_THE_OWNER)
    return site.door


@router.post("/share/{shared}")
async def let_friends_join(request: Request, shared: bool) -> Reply:
    site = _owned(request)
    await _door_of(site).share(shared)
    site.redraw_tables()
    return {}


@router.post("/address")
async def choose_address(request: Request, address: Annotated[str, Form()]) -> Reply:
    site = _owned(request)
    if address not in adapters():
        raise Malformed("This machine no longer has that address. Reload the page.")
    site.chosen_address = address
    site.redraw_tables()
    return {}


@router.post("/internet/{wanted}")
async def play_over_the_internet(request: Request, wanted: bool) -> Reply:
    site = _owned(request)
    if wanted:
        site.tunnel.start(_door_of(site).origin)
    else:
        await site.tunnel.stop()
    return {}


@router.get("/internet")
async def how_the_tunnel_is(request: Request) -> Reply:
    site, browser = _owned(request), browser_of(request)
    tables = await site.hall.clerk.do(tables_of, site.hall.store, browser, True)
    return {"html": render("friends.html", internet=internet(site, browser), latest=tables.latest)}
