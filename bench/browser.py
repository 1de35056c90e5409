"""A browser as the server sees one: a cookie, posts to the page's routes, and the page's socket."""

import asyncio
import html
import json
import re
import secrets
import time
from urllib.parse import urlencode

from websockets.asyncio.client import connect

_MOVE = re.compile(r'data-move="([^"]+)"')
_REVISION = re.compile(r'data-revision="(\d+)"')


class Refused(Exception):
    """The server turned a request down."""


class TooLate(Exception):
    """A bot moved the table on before the tap arrived."""


class Browser:
    def __init__(self, port):
        self.port = port
        self.key = secrets.token_urlsafe(24)
        self.cookie = f"katabasis={self.key}"
        self.regions = {}
        self.revision = -1
        self.drawn_at = 0.0
        self.largest_push = 0
        self._drawn = asyncio.Event()
        self._answers = asyncio.Queue()
        self._stream = None

    async def request(self, method, path, body=b"", kind="application/json"):
        """Plain HTTP over a kept connection: a full client would take more of the machine than the server."""
        self._stream = reader, writer = self._stream or await asyncio.open_connection("127.0.0.1", self.port)
        host = f"127.0.0.1:{self.port}"
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\nCookie: {self.cookie}\r\n"
        )
        if path.startswith("/api/"):
            head += f"Authorization: Bearer {self.key}\r\n"
        writer.write(f"{head}Content-Type: {kind}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body)
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head)
        answer = await reader.readexactly(int(length[1])) if length else b""
        if head[9:10] not in b"23":
            raise Refused(path, body[:200], answer)
        return answer

    async def submit(self, path, **form):
        kind = "application/x-www-form-urlencoded"
        return json.loads(await self.request("POST", path, urlencode(form).encode(), kind))

    async def follow_link(self, gm, table, character):
        link = (await gm.submit(f"{table}/seats/{character}/link"))["html"]
        await self.request("GET", re.search(r"/t/\w+/rejoin/[\w-]+", link)[0])

    async def post(self, table, seat, **move):
        body = json.dumps({"id": secrets.token_hex(8), "move": move})
        await self.request("POST", f"{table}/moves/{seat}", body.encode())

    async def play(self, seat, move):
        move_id = secrets.token_hex(8)
        await self.socket.send(json.dumps({"id": move_id, "seat": seat, "move": move}))
        answer = await asyncio.wait_for(self._answers.get(), 10)
        if answer.get("error", {}).get("code") in ("late", "illegal"):
            raise TooLate
        assert answer == {"id": move_id}, (move, answer)
        return move_id

    async def follow(self, table, query=""):
        address = f"ws://127.0.0.1:{self.port}{table}/live?{query}"
        headers = {"Cookie": self.cookie}
        self.socket = await connect(
            address, additional_headers=headers, proxy=None, ping_interval=None, max_size=None
        )

    async def watch(self, table, query=""):
        self.regions, self.revision = {}, -1
        await self.follow(table, query)
        self._reading = asyncio.create_task(self._read())
        await self.drawn_after(-1)

    async def _read(self):
        async for message in self.socket:
            subject, _, text = message.partition(" ")
            if subject == "answer":
                self._answers.put_nowait(json.loads(text))
                continue
            self.largest_push = max(self.largest_push, len(message.encode()))
            if subject == "draw":
                self.regions |= json.loads(text)
            elif subject == "table":
                # The first release sends the whole screen.
                game = text[text.index("<main") : text.index("</main>")]
                self.regions = {"screen": text[:200], "game": game}
            revision = int(_REVISION.search(self.regions["screen"])[1])
            if revision > self.revision:
                self.revision = revision
                self.drawn_at = time.perf_counter()
                self._drawn.set()

    async def drawn_after(self, revision):
        """When this screen first showed something newer than `revision`."""
        while self.revision <= revision:
            self._drawn.clear()
            await self._drawn.wait()
        return self.drawn_at

    def moves(self):
        """The moves in the dock, if the table is waiting for this screen."""
        if "data-awaited" not in self.regions.get("screen", ""):
            return []
        game = "".join(drawn for name, drawn in self.regions.items() if name != "bar")
        moves = [json.loads(html.unescape(found)) for found in _MOVE.findall(game)]
        return [move for move in moves if move["question"]]

    def close(self):
        if self._stream:
            self._stream[1].close()
            self._stream = None
        if socket := getattr(self, "socket", None):
            if reading := getattr(self, "_reading", None):
                reading.cancel()
            socket.transport.abort()


async def seated_table(port, game):
    """Three people at a new table; a bot is the Muse if there is one."""
    people = {seat: Browser(port) for seat in ("ena", "dio", "tria")}
    table = (await people["ena"].submit(f"/new/{game}", referee="bot"))["go"]
    for seat, person in people.items():
        await person.submit(f"{table}/sit", seat=seat, name=seat)
    return table, people
