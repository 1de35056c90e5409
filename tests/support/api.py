"""A client of the JSON API."""

import itertools
from contextlib import contextmanager
from random import Random

from starlette.testclient import TestClient

from katabasis.play.hall import Hall
from katabasis.store.store import Store
from katabasis.web.app import create_app
from katabasis.web.site import Site

_IDS = itertools.count()


@contextmanager
def in_process(folder, **how):
    """The whole site without a socket. `client.site` is its insides."""
    site = Site(Hall(Store(folder)), **how)
    try:
        with TestClient(create_app(site)) as client:
            client.site = site
            yield client
    finally:
        site.close()


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def code_of(response):
    return response.status_code, response.json()["error"]["code"]


class Remote:
    """One table, with every seat that no bot holds taken."""

    def __init__(self, client, game="cerberus", options=None, bots=(), made=None, sit=True, **more):
        self.client = client
        wanted = {"game": game, "options": options or {}, "bots": list(bots), **more}
        made = made or client.post("/api/tables", json=wanted)
        assert made.status_code == 201, made.text
        self.id, self.host, self.seats, self.code = map(
            made.json().get, ("id", "host_token", "seats", "code")
        )
        self.url = f"/api/tables/{self.id}"
        self.tokens = {"": None}
        for seat in self.seats if sit else ():
            if seat not in bots:
                self.sit(seat)

    def sit(self, seat, name="Zoë"):
        taken = self.client.post(f"{self.url}/seats/{seat}", json={"name": name}, headers=bearer(self.host))
        assert taken.status_code == 200, taken.text
        self.tokens[seat] = taken.json()["token"]

    def get(self, seat="", path=""):
        return self.client.get(self.url + path, headers=bearer(self.tokens[seat]))

    def view(self, seat=""):
        view = self.get(seat).json()
        return {key: view[key] for key in ("revision", "over", "state", "log", "moves")}

    def views(self):
        return {seat: self.view(seat) for seat in self.tokens}

    def offered(self, seat, verb):
        return [one["move"] for one in self.view(seat)["moves"] if one["move"]["verb"] == verb]

    def post(self, seat, move, move_id=None):
        body = {"id": move_id or f"move-{next(_IDS)}", "move": move}
        return self.client.post(f"{self.url}/moves", json=body, headers=bearer(self.tokens[seat]))

    def play(self, seat, verb, /, **fields):
        answer = self.post(seat, self.offered(seat, verb)[0] | fields)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def awaited(self):
        waiting = [seat for seat in self.get().json()["waiting"] if seat in self.tokens]
        return [(seat, one["move"]) for seat in waiting for one in self.view(seat)["moves"] if one["awaited"]]

    def play_on(self, moves=3000, until=lambda: False, seed=0):
        """Awaited moves at random."""
        rng = Random(seed)
        for _ in range(moves):
            if until() or self.view()["over"]:
                return
            if awaited := self.awaited():
                answer = self.post(*rng.choice(awaited))
                assert answer.status_code == 200, answer.text

    def export(self):
        return self.client.get(f"{self.url}/export", headers=bearer(self.host))
