"""A socket is sent only the regions that changed, and they add up to what a new page would show."""

from random import Random

import pytest
from starlette.requests import Request

from katabasis.engine.turns import offers_for
from katabasis.web.regions import Canvas
from katabasis.web.screen import Screen
from tests.support.api import Remote
from tests.support.random_play import scribble


def screen_of(client, table, seat, query=""):
    scope = {"type": "http", "app": client.app, "query_string": query.encode(), "headers": [], "path": "/"}
    request = Request(scope | {"browser": table.tokens[seat] or "", "server": ("here", 80)})
    return Screen(request, client.site.hall.live[table.id])


@pytest.mark.parametrize("game", ["cerberus", "watch", "heroes"])
def test_a_screen_that_has_followed_the_play_shows_what_a_new_one_would(client, game):
    table, rng = Remote(client, game), Random(2)
    if game == "heroes":
        table.play("gm", "add_character", name="Ana")
        table.sit("ana")
    live = client.site.hall.live[table.id]
    following = {seat: (screen_of(client, table, seat), Canvas(), {}) for seat in table.tokens}
    for _ in range(80):
        offers = [(seat, offer) for seat in following for offer in offers_for(live.table, seat, live.humans)]
        awaited = [(seat, offer) for seat, offer in offers if offer.awaited]
        seat, offer = rng.choice(awaited if awaited and rng.random() < 0.8 else offers)
        table.post(seat, scribble(offer, rng))
        for seat, (screen, canvas, page) in following.items():
            page |= canvas.redraw(screen.regions())
            afresh = Canvas().redraw(screen_of(client, table, seat).regions())
            assert {name: html for name, html in page.items() if html or name in afresh} == afresh
            assert canvas.redraw(screen.regions()) == {}


@pytest.mark.parametrize("tab", ["party", "fates", "death", "tomb", "codex"])
def test_a_move_in_a_large_campaign_sends_little(client, tab):
    table = Remote(client, "heroes")
    for number in range(40):
        table.play("gm", "add_character", name=f"Hero {number}")
    screen, canvas = screen_of(client, table, "gm", f"tab={tab}"), Canvas()
    canvas.redraw(screen.regions())
    table.play("gm", "write_note", text="The ferryman owes us.")
    assert 0 < len("".join(canvas.redraw(screen.regions()).values())) < 30_000
