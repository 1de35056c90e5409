"""What every request is checked for or given: origin, invitation, size, a cookie and security headers."""

import re

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from katabasis.engine.images import LARGEST_IMAGE
from katabasis.engine.refusal import Refusal
from katabasis.store.roster import new_token
from katabasis.web.errors import refuse, status_of
from katabasis.web.guests import check_invited
from katabasis.web.site import site_of

COOKIE = "katabasis"
# The longest that browsers allow. Each visit to a page renews it.
COOKIE_SECONDS = 400 * 24 * 3600
LARGEST_BODY = 64_000
LARGEST_WITH_PACKS = 40_000_000
LARGEST_SAVE = 100_000_000

_TOKEN = re.compile(r"[A-Za-z0-9_-]{32}")
_LARGER = {
    LARGEST_SAVE: re.compile(r"(/api/tables)?/import"),
    LARGEST_IMAGE: re.compile(r"/(t|api/tables)/(?P<table>[^/]+)/images"),
    LARGEST_WITH_PACKS: re.compile(
        r"/api/tables|/(new|lab|print|desk)/.+|/(t|api/tables)/(?P<table>[^/]+)/(packs|dungeons)"
    ),
}
_POLICY = (
    b"default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        connection = HTTPConnection(scope)
        cookie = connection.cookies.get(COOKIE, "")
        scope["browser"] = cookie if _TOKEN.fullmatch(cookie) else new_token()
        if scope["type"] == "websocket":
            if _is_foreign(connection):
                return await send({"type": "websocket.close", "code": 1008})
            return await self.app(scope, receive, send)
        send = _with_headers(connection, send)
        try:
            check_invited(connection)
            if scope["method"] not in ("GET", "HEAD"):
                if _is_foreign(connection):
                    raise Refusal("forbidden", "This request came from another site.")
                receive = await _read_body(connection, receive)
        except Refusal as refusal:
            return await refuse(connection, refusal, status_of(refusal))(scope, receive, send)
        return await self.app(scope, receive, send)


def has_cookie(connection: HTTPConnection) -> bool:
    return bool(connection.cookies.get(COOKIE) == connection.scope["browser"])


def _is_foreign(connection: HTTPConnection) -> bool:
    origin = connection.headers.get("origin")
    return origin is not None and origin.partition("://")[2] != connection.headers.get("host")


async def _largest_body(connection: HTTPConnection) -> int:
    for largest, paths in _LARGER.items():
        if found := paths.fullmatch(connection.scope["path"]):
            if table := found.groupdict().get("table"):
                # A stranger knows no table, and so cannot make the server hold a large body.
                await site_of(connection).hall.open(table)
            return largest
    return LARGEST_BODY


async def _read_body(connection: HTTPConnection, receive: Receive) -> Receive:
    largest = await _largest_body(connection)
    too_large = Refusal("too_large", f"This request may be at most {largest // 1000:,} kB.")
    if int(connection.headers.get("content-length", 0)) > largest:
        raise too_large
    body, more = bytearray(), True
    while more:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
        if len(body) > largest:
            raise too_large
    unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _sets_cookie(connection: HTTPConnection, response: Message) -> bool:
    """A browser withholds its cookie from other sites' requests, and a new one would replace its seats."""
    if response["status"] >= 400 or connection.scope["path"].startswith(("/static/", "/api/")):
        return False
    headers = Headers(raw=response.get("headers", []))
    if connection.scope["method"] == "GET":
        return "location" in headers or headers.get("content-type", "").startswith("text/html")
    # A post that got this far came from our own page, so its browser has no cookie to lose.
    return connection.scope["method"] == "POST" and not has_cookie(connection)


def _with_headers(connection: HTTPConnection, send: Send) -> Send:
    scope = connection.scope

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            static = scope["path"].startswith("/static/")
            extra = [*_HEADERS]
            if "cache-control" not in Headers(raw=message.get("headers", [])):
                extra.append((b"cache-control", b"no-cache" if static else b"no-store"))
            if _sets_cookie(connection, message):
                secure = "; Secure" if scope["scheme"] == "https" else ""
                cookie = (
                    f"{COOKIE}={scope['browser']}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax"
                )
                extra.append((b"set-cookie", (cookie + secure).encode()))
            message["headers"] = [*message.get("headers", ()), *extra]
        await send(message)

    return sending
