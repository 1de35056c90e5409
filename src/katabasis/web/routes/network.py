"""The owner's choice of the address that invitations and QR codes give."""

from typing import Annotated

from fastapi import APIRouter, Form, Request

from katabasis.engine.refusal import Malformed, Refusal
from katabasis.web.addresses import adapters
from katabasis.web.site import browser_of, site_of

router = APIRouter(include_in_schema=False)


@router.post("/address")
async def choose_address(request: Request, address: Annotated[str, Form()]) -> dict[str, str]:
    site = site_of(request)
    if not site.is_owner(browser_of(request)):
        raise Refusal("forbidden", "Only the person at the machine can choose its address.")
    if address not in adapters():
        raise Malformed("This machine no longer has that address. Reload the page.")
    site.chosen_address = address
    for live in site.hall.live.values():
        live.push()
    return {}
