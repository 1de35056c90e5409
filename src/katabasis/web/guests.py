"""What a server that is by invitation only lets others than its owner do."""

import re

from starlette.requests import HTTPConnection

from katabasis.engine.refusal import Refusal
from katabasis.web.site import browser_of, site_of

# A route that is not listed is the owner's. A table's own address is as unguessable as a key.
_OPEN_TO_GUESTS = re.compile(
    r"/|/join|/(static|j|rules)/.*|/pictures(/.*)?|/pack\.schema\.json|/(api/)?openapi\.json|/api/games"
    r"|/t/[^/]+(/(?!print/).*)?|/api/tables/(?!import\b).+"
)


def check_invited(connection: HTTPConnection) -> None:
    site = site_of(connection)
    if not site.invited_only or _OPEN_TO_GUESTS.fullmatch(connection.scope["path"]):
        return
    key = connection.headers.get("authorization", "").partition(" ")[2]
    if not (site.is_owner(browser_of(connection)) or site.is_owners_key(key)):
        raise Refusal(
            "forbidden",
            "This server is by invitation only. New tables, the Lab, print and the desk are its owner’s.",
        )
