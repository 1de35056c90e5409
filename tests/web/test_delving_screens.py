"""On the Tomb, Codex and Death tabs, a move sends what it changed and little else."""

from importlib.resources import files

import pytest
from starlette.requests import Request

from katabasis.web.regions import Canvas
from katabasis.web.screen import Screen
from tests.support.api import Remote, bearer

MOST_BYTES = 30_000


@pytest.fixture
def crowd(client):
    table = Remote(client, "heroes")
    for n in range(40):
        table.play("gm", "add_character", name=f"Hero {n}")
    return table


def watching(table, query):
    """Plays a move of the GM's, and returns what their screen is sent for it."""
    client = table.client
    scope = {"type": "http", "app": client.app, "query_string": query.encode(), "headers": [], "path": "/"}
    request = Request(scope | {"browser": table.tokens["gm"], "server": ("here", 80)})
    screen, canvas = Screen(request, client.site.hall.live[table.id]), Canvas()
    canvas.redraw(screen.regions())

    def play(verb, /, **fields):
        table.play("gm", verb, **fields)
        sent = canvas.redraw(screen.regions())
        assert len("".join(sent.values()).encode()) < MOST_BYTES, verb
        return sent

    return play


def test_walking_the_tomb_sends_little_and_a_hit_redraws_one_monster(crowd):
    play, tomb = watching(crowd, "tab=tomb"), crowd.client.site.hall.live[crowd.id].table.truth.tomb.key
    for room in tomb.rooms:
        assert room.name in play("enter_room", room=room.id, break_in=True, quietly=True)["room"]
    for _ in range(3):
        play("add_monster", kind=tomb.monsters[0].id)
    sent = play("hit_monster", monster="monster-2", points=1)
    assert set(sent) - {"screen", "log", "undo"} == {"foe-monster-2", "foe-editor-monster-2"}


def test_a_leaf_revealed_redraws_only_who_has_read_it(crowd):
    play, leaf = watching(crowd, "tab=codex"), crowd.offered("gm", "reveal_leaf")[0]["leaf"]
    assert "Read by Hero 7." in play("reveal_leaf", reader="hero-7")[f"readers-{leaf}"]
    assert set(play("reveal_leaf")) - {"screen", "log", "undo"} == {f"readers-{leaf}"}


def test_a_round_against_death_sends_little_and_spares_the_others_cards(crowd):
    play = watching(crowd, "tab=death")
    for n in range(4):
        play("someone_died", who=f"hero-{n}")
    play("summon_death", hit_points=50)
    for n in range(4):
        play("deal_damage", who=f"hero-{n}", damage=1)
    sent = play("rend", who="hero-2", result="failure")
    assert [name for name in sent if name.startswith("fighter-")] == ["fighter-hero-2"]


def test_the_gm_is_offered_another_dungeon_once_a_pack_has_brought_one(client):
    table = Remote(client, "heroes")
    client.get(f"/t/{table.id}/rejoin/{table.tokens['gm']}")
    assert "Go to another dungeon" not in client.get(f"/t/{table.id}?tab=tomb").text
    ours = (files("katabasis.content") / "data/tomb.toml").read_text("utf-8")
    pack = ours.replace("exiles-tomb", "barrow").replace("The Exile’s Tomb", "The Barrow")
    client.post(f"{table.url}/packs", json={"packs": [pack]}, headers=bearer(table.tokens["gm"]))
    assert '<option value="barrow" selected>The Barrow' in client.get(f"/t/{table.id}?tab=tomb").text
    assert "The Barrow" in watching(table, "tab=tomb")("enter_dungeon", dungeon="barrow")["tab"]
