"""Requests for a table that cannot be opened. Its host's export, delete and restore need only the store."""

from dataclasses import replace

from fastapi import Request, Response
from starlette.responses import JSONResponse

from katabasis.engine.refusal import Refusal
from katabasis.store.roster import HOST
from katabasis.store.salvage import salvage
from katabasis.web.downloads import download
from katabasis.web.errors import error_response, status_of
from katabasis.web.rendering import page
from katabasis.web.site import browser_of, site_of

_DELETED_AFTER = {
    "DELETE ": True,
    "POST /restore": False,
    "POST /deleted/true": True,
    "POST /deleted/false": False,
}


async def rescue(request: Request, damage: Refusal) -> Response:
    try:
        return await _rescue(request, damage)
    except Refusal as refusal:
        return error_response(refusal)


async def _rescue(request: Request, damage: Refusal) -> Response:
    clerk, by_api = site_of(request).hall.clerk, request.url.path.startswith("/api/")
    table_id = request.path_params["id" if by_api else "table_id"]
    wanted = f"{request.method} {request.url.path.partition(table_id)[2]}"
    card = await clerk.do(clerk.store.card, table_id)
    hosted = await _is_host(request, table_id, by_api)
    if card and hosted and wanted == "GET /export":
        save = await clerk.do(salvage, clerk.store, card)
        return download(save, f"{card.game}-{card.code}.damaged.katabasis.json", "application/json")
    if card and hosted and wanted in _DELETED_AFTER:
        await clerk.do(
            clerk.store.change, table_id, None, replace(card, deleted=_DELETED_AFTER[wanted]), None
        )
        return Response(status_code=204) if by_api else JSONResponse({"go": "/"})
    if not by_api and "text/html" in request.headers.get("accept", ""):
        base = f"/t/{table_id}" if hosted else ""
        return page("table/damaged.html", status_of(damage), message=damage.reason, base=base)
    return error_response(damage)


async def _is_host(request: Request, table_id: str, by_api: bool) -> bool:
    site = site_of(request)
    key = request.headers.get("authorization", "").rpartition(" ")[2] if by_api else browser_of(request)
    roster = await site.hall.clerk.do(site.hall.store.roster, table_id)
    return HOST in roster.opened_by(key) or (not by_api and site.is_owner(key))
