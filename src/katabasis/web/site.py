"""What every route shares."""

import secrets
from typing import Protocol

from starlette.requests import HTTPConnection

from katabasis.lab.simulation import every_core
from katabasis.play.hall import Hall
from katabasis.play.knocks import Knocks
from katabasis.play.pace import Allowance
from katabasis.play.workers import Workers
from katabasis.store.roster import digest, new_token
from katabasis.web.addresses import is_loopback, lan_addresses
from katabasis.web.tunnel import Tunnel

NEW_TABLES_A_MINUTE = 2000
WRONG_CODES_A_MINUTE = 20


class Door(Protocol):
    """The listening socket."""

    port: int
    shared: bool

    @property
    def origin(self) -> str: ...

    async def share(self, shared: bool) -> None: ...


class Site:
    def __init__(self, hall: Hall, door: Door | None = None, invited_only: bool = False) -> None:
        self.hall = hall
        self.door = door
        self.tunnel = Tunnel(self.redraw_tables)
        self._always_invited_only = invited_only
        self.knocks = Knocks()
        self.owner_key = new_token()
        self.new_tables = Allowance(NEW_TABLES_A_MINUTE, 60, "new tables")
        self.wrong_codes = Allowance(WRONG_CODES_A_MINUTE, 60, "wrong codes")
        # Two queues, so that advice at a table never waits behind a balance report.
        self.table_workers = Workers(1, each=30, in_all=120)
        self.lab_workers = Workers(every_core(), each=2, in_all=6)
        # Laying out a graph holds the interpreter's lock, so a thread would not do.
        self.desk_workers = Workers(1, each=10, in_all=30)
        self.chosen_address = ""
        self.owners = hall.store.owners()

    def close(self) -> None:
        self.table_workers.close()
        self.lab_workers.close()
        self.desk_workers.close()
        self.hall.close()

    @property
    def shared(self) -> bool:
        return self.door is None or self.door.shared

    @property
    def invited_only(self) -> bool:
        return self._always_invited_only or self.tunnel.state != "off"

    def redraw_tables(self) -> None:
        for live in self.hall.live.values():
            live.push()

    def is_owners_key(self, key: str) -> bool:
        return secrets.compare_digest(digest(key), digest(self.owner_key))

    def is_owner(self, browser: str) -> bool:
        return digest(browser) in self.owners

    async def recognise_owner(self, browser: str, key: str) -> None:
        if self.is_owners_key(key):
            await self.hall.clerk.do(self.hall.store.add_owner, digest(browser))
            self.owners.add(digest(browser))

    def origins_for_friends(self, connection: HTTPConnection) -> list[str]:
        """How others reach this server, the likeliest first."""
        nearby = self.origins_nearby(connection)
        if not (far := self.tunnel.origin):
            return nearby
        return list(dict.fromkeys([far, *(nearby if self.shared else ())]))

    def origins_nearby(self, connection: HTTPConnection) -> list[str]:
        url = connection.url
        if (
            self.door
            and self.door.shared
            and is_loopback(url.hostname or "")
            and (lan := lan_addresses(self.chosen_address))
        ):
            return [f"http://{address}:{self.door.port}" for address in lan]
        return [f"{'https' if url.is_secure else 'http'}://{url.netloc}"]

    def needs_sharing(self, connection: HTTPConnection) -> bool:
        return not (self.shared or self.tunnel.origin) and is_loopback(connection.url.hostname or "")


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def browser_of(connection: HTTPConnection) -> str:
    """The secret in this browser's cookie, which is the key to each seat that it holds."""
    browser: str = connection.scope["browser"]
    return browser


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""
