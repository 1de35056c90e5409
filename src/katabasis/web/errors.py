"""Every refusal becomes `{"error": {"code", "message"}}`, or a page for a browser that asked for one."""

import json

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.routing import Match

from katabasis.engine.refusal import Malformed, Refusal
from katabasis.web.rendering import page

_STATUSES = {
    "unknown_token": 401,
    "forbidden": 403,
    "no_table": 404,
    "no_seat": 404,
    "not_found": 404,
    "too_large": 413,
    "bad_save": 422,
    "too_fast": 429,
    "storage": 503,
}


def status_of(refusal: Refusal) -> int:
    return _STATUSES.get(refusal.code, 422 if isinstance(refusal, Malformed) else 409)


def error_body(refusal: Refusal) -> dict[str, object]:
    return {"error": {"code": refusal.code, "message": refusal.reason}}


def error_json(refusal: Refusal) -> str:
    return json.dumps(error_body(refusal))


def error_response(refusal: Refusal, status: int | None = None) -> Response:
    status = status or status_of(refusal)
    headers = {"Retry-After": "3"} if status in (429, 503) else None
    return Response(error_json(refusal), status, headers, "application/json")


def refuse(request: HTTPConnection, refusal: Refusal, status: int) -> Response:
    if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
        return page("error.html", status=status, message=refusal.reason)
    return error_response(refusal, status)


def add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return refuse(request, refusal, status_of(refusal))

    @app.exception_handler(RequestValidationError)
    async def unreadable(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        where = ".".join(str(step)[:40] for step in first["loc"])
        return refuse(request, Malformed(f"{where}: {first['msg']}."), 422)

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404:
            return refuse(request, Refusal("not_found", "There is nothing at this address."), 404)
        response = refuse(request, Refusal("bad_request", f"{error.detail}."), error.status_code)
        if error.status_code == 405:
            response.headers["Allow"] = ", ".join(_methods_at(app, request))
        return response


def _methods_at(app: FastAPI, request: Request) -> list[str]:
    return [
        method
        for method in ("GET", "POST", "PUT", "DELETE")
        if any(route.matches({**request.scope, "method": method})[0] == Match.FULL for route in app.routes)
    ]
