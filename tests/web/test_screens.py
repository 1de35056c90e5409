"""Whatever the position, every seat's page is drawn, offers a way on, and shows typed text as text."""

import html
import json
import re
from random import Random

import pytest

from katabasis.engine.turns import offers_for
from tests.support.api import Remote
from tests.support.random_play import scribble

TABLES = [
    ("cerberus", {}),
    ("cerberus", {"adventure": "tantalus", "control": "contested"}),
    ("cerberus", {"adventure": "none", "control": "bid", "cap": 6}),
    ("cerberus", {"monster": "hydra", "heads": 6}),
    ("cerberus", {"monster": "python"}),
    ("cerberus", {"rules": "rivals"}),
    ("cerberus", {"rules": "rivals", "monster": "hydra", "heads": 5, "adventure": "none"}),
    ("watch", {"heads": 2}),
    ("watch", {"heads": 5, "narration": "domains"}),
]


def moves_on(page):
    return [json.loads(html.unescape(move)) for move in re.findall(r'data-move="([^"]+)"', page)]


@pytest.mark.parametrize("mischief", [0, 0.4])
@pytest.mark.parametrize(("game", "options"), TABLES, ids=str)
def test_every_position_is_drawn_with_a_way_on(client, game, options, mischief):
    table, rng = Remote(client, game, options), Random(1)
    live, url = client.site.hall.live[table.id], f"/t/{table.id}"
    for seat in table.seats:
        client.get(f"{url}/rejoin/{table.tokens[seat]}")
    for _ in range(150):
        offers = [
            (seat, offer) for seat in table.seats for offer in offers_for(live.table, seat, live.humans)
        ]
        awaited = [(seat, offer) for seat, offer in offers if offer.awaited]
        looker = rng.choice(table.seats + [seat for seat, _ in awaited[:2]])
        page = client.get(f"{url}?seat={looker}" if rng.random() < 0.9 else f"{url}?tv=1").text
        assert "<b>Κέρβερος" not in page
        for panel in re.findall(r'data-panel="(\w+)"', page) if rng.random() < 0.15 else ():
            assert client.get(f"{url}/panels/{panel}?seat={looker}").status_code < 500
        if "data-awaited" in page:
            verbs = {offer.move.verb for seat, offer in awaited if seat == looker}
            assert verbs & {move["verb"] for move in moves_on(page)}, f"{looker} cannot see any of {verbs}"
        if live.table.over:
            assert "Play again" in client.get(url).text
            break
        ongoing = [one for one in offers if one[1].move.verb != "end_game"]
        seat, offer = rng.choice(ongoing if rng.random() < mischief else awaited)
        assert table.post(seat, scribble(offer, rng)).status_code in (200, 409, 422)
