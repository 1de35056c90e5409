from random import Random

import pytest
from starlette.requests import Request

from katabasis.engine.turns import offers_for
from katabasis.web.regions import Canvas
from katabasis.web.screen import Screen
from tests.support.api import Remote
from tests.support.random_play import scribble

FRAME = {"screen", "undo", "waiting", "log", "cues"}


@pytest.fixture
def table(client):
    return Remote(client, "watch")


def screen_of(client, table, seat):
    scope = {"type": "http", "app": client.app, "query_string": b"", "headers": [], "path": "/"}
    request = Request(scope | {"browser": table.tokens[seat], "server": ("here", 80)})
    return Screen(request, client.site.hall.live[table.id])


def redrawn_by(client, table, watcher, seat, verb, **fields):
    screen, canvas = screen_of(client, table, watcher), Canvas()
    canvas.redraw(screen.regions())
    table.play(seat, verb, **fields)
    return canvas.redraw(screen.regions()).keys() - FRAME


def test_anothers_bid_redraws_only_that_head_and_a_line_only_the_voices(client, table):
    watch = client.site.hall.live[table.id].table.truth
    leader, second, third = watch.leftward(watch.collar)
    table.play(leader, "call")
    assert redrawn_by(client, table, third, second, "bid") == {f"head-{second}"}
    assert redrawn_by(client, table, third, second, "bid", dice=3) == set()
    assert redrawn_by(client, table, third, second, "narrate", line="Grr.") == {"voices"}


def test_each_region_that_has_a_view_is_placed_exactly_once(client, table):
    live, rng = client.site.hall.live[table.id], Random(3)
    screen = screen_of(client, table, "dio")
    while True:
        drawn = Canvas().redraw(screen.regions())
        page = "".join(drawn.values())
        for name in drawn.keys() - {"screen", "people"}:
            assert page.count(f'data-region="{name}"') == 1, name
        if live.table.over:
            break
        seat = live.table.truth.waiting[0]
        offer = rng.choice([one for one in offers_for(live.table, seat, live.humans) if one.awaited])
        assert table.post(seat, scribble(offer, rng)).status_code == 200
