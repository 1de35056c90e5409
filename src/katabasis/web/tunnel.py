"""cloudflared's quick tunnel, followed by what it logs."""

import asyncio
import re
import shutil
import sys
from asyncio.subprocess import DEVNULL, PIPE
from collections.abc import Callable
from typing import Literal

PROGRAM = "cloudflared"
SECONDS_BEFORE_BLOCKED = 20.0
LONGEST_LAST_WORDS = 300

State = Literal["off", "missing", "starting", "blocked", "open", "lost", "died"]

# Its errors name api.trycloudflare.com, which is where it asks for an address.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9.-]+\.trycloudflare\.com(:\d+)?(?![\w.-])")
_UP = re.compile("Registered tunnel connection")
_DOWN = re.compile("Unregistered tunnel connection|Connection terminated|Retrying connection")
_WHICH = re.compile(r"connIndex=\d+")


class Tunnel:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.state: State = "off"
        self.last_words = ""
        self._changed = changed
        self._address = ""
        self._connections: set[str] = set()
        self._following: asyncio.Task[None] | None = None

    @property
    def origin(self) -> str:
        """Empty unless friends can reach it now."""
        return self._address if self.state == "open" else ""

    def start(self, local_origin: str) -> None:
        if self._following and not self._following.done():
            return
        self._address, self._connections, self.last_words = "", set(), ""
        if program := shutil.which(PROGRAM):
            self._following = asyncio.create_task(self._follow(program, "tunnel", "--url", local_origin))
        self._become("starting" if program else "missing")

    async def stop(self) -> None:
        """It is off only once the program has gone, since strangers can come until then."""
        if self._following:
            self._following.cancel()
            await asyncio.wait([self._following])
        self._become("off")

    async def _follow(self, *command: str) -> None:
        keeper = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "katabasis.web.keeper", *command, stdin=PIPE, stdout=DEVNULL, stderr=PIPE
        )
        assert keeper.stdin and keeper.stderr
        patience = asyncio.get_running_loop().call_later(SECONDS_BEFORE_BLOCKED, self._suspect_a_block)
        try:
            async for line in keeper.stderr:
                self._read(line.decode(errors="replace").strip())
        finally:
            patience.cancel()
            keeper.stdin.close()
            await asyncio.shield(keeper.wait())
        self._become("died")

    def _read(self, line: str) -> None:
        self.last_words = line[:LONGEST_LAST_WORDS] or self.last_words
        if not self._address and (address := _ADDRESS.search(line)):
            self._address = address[0]
        connection = "".join(_WHICH.findall(line))
        if _UP.search(line):
            self._connections.add(connection)
        elif _DOWN.search(line):
            self._connections.discard(connection)
        if self._address and self._connections:
            self._become("open")
        elif self.state == "open":
            self._become("lost")

    def _suspect_a_block(self) -> None:
        if self.state == "starting":
            self._become("blocked")

    def _become(self, state: State) -> None:
        if state != self.state:
            self.state = state
            self._changed()
