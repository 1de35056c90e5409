"""The referee brings packs to a table that is already running."""

import pytest

from tests.support.api import Remote, bearer, code_of

GOOSE = '[[foe]]\nid = "goose"\nname = "A dead goose"\npsyche = 2\ndynamic = 4\nstamina = 1\n'
LEAF = """[[codex]]
id = "hive"
title = "The Hive"
about = "Sticky."
leaves = [{ id = "bees", title = "On bees", text = "They go down too.", gist = "Bees." }]
"""


def bring(table, token, *texts):
    packs = [{"name": f"pack-{number}.toml", "text": text} for number, text in enumerate(texts)]
    return table.client.post(f"{table.url}/packs", json={"packs": packs}, headers=bearer(token))


@pytest.fixture
def table(client):
    return Remote(client, "cerberus", {"adventure": "none"})


def knows_the_goose(table):
    return "A dead goose" in table.get("muse").text


def test_the_muse_gains_a_foe_and_the_heads_learn_nothing_of_it(table):
    answer = bring(table, table.tokens["muse"], GOOSE)
    assert answer.json() == table.get("muse").json()
    assert knows_the_goose(table)
    assert "goose" not in table.get("ena").text + table.get("").text


def test_only_the_referee_may(table, client):
    watch = Remote(client, "watch")
    for one, token in [(table, table.tokens["ena"]), (table, table.host), (table, None), (watch, watch.host)]:
        assert code_of(bring(one, token, GOOSE)) == (403, "forbidden")


def test_the_same_pack_again_changes_nothing(table):
    bring(table, table.tokens["muse"], GOOSE, GOOSE)
    before = table.views()
    assert bring(table, table.tokens["muse"], GOOSE).status_code == 200
    assert table.views() == before


@pytest.mark.parametrize(
    ("texts", "status", "cause"),
    [
        ([GOOSE.replace("psyche = 2", "psyche = 3")], 422, "already used in an earlier pack"),
        ([GOOSE.replace("goose", "swan"), "[[foe]"], 422, "pack-1.toml"),
        ([LEAF], 409, "no new [[foe]] or [[adventure]]"),
        ([], 422, "one or more"),
        ([GOOSE.replace("goose", f"goose-{number}") for number in range(9)], 413, "at most 8"),
    ],
)
def test_a_refusal_names_its_cause_and_adds_nothing(table, texts, status, cause):
    bring(table, table.tokens["muse"], GOOSE)
    before = table.views()
    answer = bring(table, table.tokens["muse"], *texts)
    assert answer.status_code == status
    assert cause in answer.json()["error"]["message"]
    assert table.views() == before


def test_a_late_pack_is_undone_and_redone_as_any_move_is(table):
    bring(table, table.tokens["muse"], GOOSE)
    added = table.view("muse")["state"]
    table.play("muse", "undo")
    assert table.view("muse")["state"] != added
    assert table.play("muse", "redo")["state"] == added


def test_an_undone_pack_is_gone_and_can_be_brought_again_mended(table):
    bring(table, table.tokens["muse"], GOOSE.replace("dead", "daed"))
    table.play("muse", "undo")
    assert "daed" not in table.get("muse").text
    assert bring(table, table.tokens["muse"], GOOSE).status_code == 200
    assert knows_the_goose(table)


def test_a_late_pack_travels_in_a_save_and_to_the_next_game(table, client):
    bring(table, table.tokens["muse"], GOOSE)
    copy = Remote(client, made=client.post("/api/tables/import", content=table.export().content))
    assert knows_the_goose(copy)

    hall = client.site.hall
    sequel = client.portal.call(hall.play_again, hall.live[copy.id], {"control": "bid"})
    copy.url = f"/api/tables/{sequel.card.id}"
    assert knows_the_goose(copy)


def test_the_gm_adds_a_pack_from_the_page_as_an_editor_saved_it(client):
    table = Remote(client, "heroes")
    client.cookies.set("katabasis", table.tokens["gm"])
    assert 'id="add-packs"' in client.get(f"/t/{table.id}").text
    saved = LEAF.replace("\n", "\r\n").encode("utf-8-sig")
    answer = client.post(f"/t/{table.id}/packs", files={"packs": ("Bees.toml", saved)})
    assert answer.json()["say"].startswith("Added: ") and "“" in answer.json()["say"]
    assert "On bees" in table.get("gm").text
