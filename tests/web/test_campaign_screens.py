"""Whatever a campaign has come to, each of its pages is drawn, and shows typed text as text."""

import re
from collections import Counter
from random import Random

import pytest

from katabasis.engine.turns import offers_for
from tests.support.api import Remote
from tests.support.random_play import scribble


def pages_of(campaign):
    yield from (f"tab={tab}" for tab in ("party", "fates", "death", "tomb", "codex", "notes", "options"))
    yield "tab=death&died=1"
    yield from (f"tab=tomb&room={room.id}" for room in campaign.tomb.key.rooms)
    yield from (f"who={who}" for who in campaign.characters)
    yield from (f"tab=record&who={who}" for who in ("", *campaign.characters))
    yield from (f"tab=notes&edit={note}&version=1" for note in ("gone", *list(campaign.notes)[:2]))
    yield from (f"fate={fate}" for fate in campaign.fates.open)


@pytest.mark.parametrize(
    "host", ["mazes", *(pytest.param(one, marks=pytest.mark.sweep) for one in ("5e", "old-school"))]
)
def test_every_page_of_a_campaign_is_drawn(client, host):
    table, rng = Remote(client, "heroes", {"host": host}), Random(host)
    live, url = client.site.hall.live[table.id], f"/t/{table.id}"
    for name in ("Ana", "Bo"):
        table.play("gm", "add_character", name=name)
    table.sit("ana")
    for seat in ("gm", "ana"):
        client.get(f"{url}/rejoin/{table.tokens[seat]}")
    for _ in range(250):
        offer = rng.choice(offers_for(live.table, "gm", live.humans))
        assert table.post("gm", scribble(offer, rng)).status_code in (200, 409, 422)
        campaign = live.table.truth
        looks = [f"seat=gm&{page}" for page in ("tab=death", rng.choice([*pages_of(campaign)]))]
        for look in (*looks, f"{rng.choice(['seat=ana', 'tv=1'])}&{rng.choice([*pages_of(campaign)])}"):
            page = client.get(f"{url}?{look}")
            assert page.status_code == 200
            assert "<b>Κέρβερος" not in page.text
            ids = Counter(re.findall(r' id="([^"]+)"', page.text))
            assert not [name for name in ids if ids[name] > 1], look
            assert set(re.findall(r' data-open="([^"]+)"', page.text)) <= set(ids), look
