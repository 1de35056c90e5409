"""Listening: on loopback at first, and on the local network once the owner says so."""

import asyncio
import errno
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from katabasis.engine.refusal import Refusal
from katabasis.play.hall import Hall
from katabasis.web.addresses import is_loopback
from katabasis.web.app import create_app
from katabasis.web.guard import LARGEST_BODY
from katabasis.web.rendering import templates
from katabasis.web.site import Site

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
SECONDS_BETWEEN_SWEEPS = 2


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            reason = f"Port {port} is in use, perhaps by another Katabasis. Stop that, or choose --port."
            raise Refusal("port", reason) from None
        raise Refusal("port", f"Cannot listen on {host} port {port}: {error.strerror}.") from None
    # asyncio does this only for sockets that it made itself. Without it each reply can stall for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def _compile_templates() -> None:
    """One at a time, while the first page is being read, so that no move waits for them."""
    await asyncio.sleep(1)
    for name in templates.list_templates(["html"]):
        templates.get_template(name)
        await asyncio.sleep(0.005)


class Server:
    def __init__(self, hall: Hall, host: str, port: int, invited_only: bool = False) -> None:
        self._socket = _listen(host, port)
        self.host = host
        self.port: int = self._socket.getsockname()[1]
        self.shared = not is_loopback(host)
        self.site = Site(hall, self, invited_only)
        config = uvicorn.Config(
            create_app(self.site),
            lifespan="off",
            log_level="warning",
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=LARGEST_BODY,
            ws_per_message_deflate=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=2,
        )
        self._uvicorn = uvicorn.Server(config)

    @property
    def origin(self) -> str:
        host = LOOPBACK if self.host in (EVERYWHERE, "::") else self.host
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    async def share(self, shared: bool) -> None:
        """Swap the listening socket. Connections that are already open stay open."""
        if shared == self.shared:
            return
        for listener in self._uvicorn.servers:
            listener.close()
        try:
            self._socket = _listen(host := EVERYWHERE if shared else LOOPBACK, self.port)
        except Refusal:
            self._socket = _listen(self.host, self.port)
            raise
        else:
            self.host, self.shared = host, shared
        finally:
            await self._uvicorn.startup([self._socket])

    def run(self, ready: Callable[[], None]) -> None:
        with asyncio.Runner(loop_factory=self._uvicorn.config.get_loop_factory()) as runner:
            runner.run(self._serve(ready))

    async def _serve(self, ready: Callable[[], None]) -> None:
        chores = [asyncio.create_task(self._keep_house(ready)), asyncio.create_task(_compile_templates())]
        try:
            await self._uvicorn.serve([self._socket])
        finally:
            for chore in chores:
                chore.cancel()
            try:
                await self.site.tunnel.stop()
            finally:
                self.site.close()

    async def _keep_house(self, ready: Callable[[], None]) -> None:
        while not self._uvicorn.started:
            await asyncio.sleep(0.01)
        ready()
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_SWEEPS)
            self.site.hall.forget_idle()
            await self._listen_again_if_closed()

    async def _listen_again_if_closed(self) -> None:
        """On Windows one failed accept closes the listener: github.com/python/cpython/issues/93821"""
        if self._socket.fileno() < 0 and not self._uvicorn.should_exit:
            with suppress(Refusal):
                self._socket = _listen(self.host, self.port)
                await self._uvicorn.startup([self._socket])
