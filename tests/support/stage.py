"""A table on a site in this process, so that a test can see both its pages and its insides."""

import json
import re
import socket
import time
from contextlib import contextmanager
from itertools import count
from random import Random
from unittest.mock import patch

import uvicorn
from bs4 import BeautifulSoup

from katabasis.web.guard import COOKIE
from tests.support.api import Remote
from tests.support.tables import Loaded, Sitting


def seeded(seed):
    """While this is entered, the tables that a site makes or loads roll seeded dice."""
    return patch("katabasis.play.chance.SystemRandom", lambda: Random(seed))


def as_browser(cookie):
    return {"Cookie": f"{COOKIE}={cookie}"}


def parsed(html):
    return BeautifulSoup(html, "html.parser")


def words_of(element):
    return re.sub(r" (?=[,.])", "", " ".join(element.get_text(" ").split()))


def controls_on(page, verb):
    """Each element that makes a move with this verb, and that move."""
    found = [(element, json.loads(element["data-move"])) for element in page.select("[data-move]")]
    return [(element, move) for element, move in found if move["verb"] == verb]


async def _at_once(_address, work, *args):
    """In place of the worker processes, which are slow to start and give way to any other load."""
    return work(*args)


class Stage(Sitting):
    """A sitting whose moves go through the server. Each seat's token serves as its browser's cookie."""

    def __init__(self, client, game, options, seed=0):
        with seeded(seed):
            self.remote = Remote(client, game, options, sit=False)
        self.client, self.luck, self._ids = client, Loaded(seed), count()
        self.live = client.site.hall.live[self.remote.id]
        client.site.table_workers.run = _at_once
        self.url = f"/t/{self.remote.id}"

    @property
    def table(self):
        return self.live.table

    @property
    def humans(self):
        return self.live.humans

    def post(self, seat, wire):
        self.client.portal.call(self.live.move, seat, f"staged-{next(self._ids)}", wire)
        return [event for event, _ in self.table.turns[-1].entries]

    def commit(self, turn):
        """A turn that was worked out elsewhere."""

        async def ready():
            return turn

        self.client.portal.call(self.live.take_turn, turn.seat, ready)

    def let_bots_finish(self):
        while self.live.busy:
            time.sleep(0.002)

    def cookie(self, seat):
        """Of the browser that holds this seat alone, which sits down if need be; "" is a spectator."""
        if not seat:
            return "s" * 32
        if not self.live.roster.opened_by(self.remote.tokens.get(seat) or "").get(seat):
            self.remote.sit(seat, f"{seat} player"[:40])
        return self.remote.tokens[seat]

    def get(self, seat, url=None):
        answer = self.client.get(url or self.url, headers=as_browser(self.cookie(seat)))
        assert answer.status_code == 200, f"{url} as {seat!r}: {answer.text}"
        return answer.text


@contextmanager
def listening(client):
    """Let browsers reach the client's site, on loopback. Gives its origin."""
    config = uvicorn.Config(client.app, lifespan="off", log_config=None, ws="websockets-sansio")
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        serving = client.portal.start_task_soon(server.serve, [listener])
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = server.force_exit = True
            serving.result()
