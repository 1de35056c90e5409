"""The list of dungeons, and the map of any of them."""

import json
import re
from dataclasses import asdict
from io import BytesIO
from zipfile import ZipFile

import pytest

from katabasis.content import our_library
from katabasis.games.heroes.dungeon import Tomb
from tests.heroes.dungeons import KEEP, warren
from tests.support.api import Remote, bearer, code_of
from tests.web.test_delving_screens import watching


def inline(value):
    if isinstance(value, dict):
        return (
            "{" + ", ".join(f"{key} = {inline(one)}" for key, one in value.items() if one is not None) + "}"
        )
    return "[" + ", ".join(map(inline, value)) + "]" if isinstance(value, tuple) else json.dumps(value)


def campaign(client, *packs):
    table = Remote(client, "heroes")
    table.play("gm", "add_character", name="Ana")
    table.sit("ana")
    if packs:
        client.post(f"{table.url}/packs", json={"packs": packs}, headers=bearer(table.tokens["gm"]))
    return table


def page(table, seat, query):
    table.client.cookies.clear()
    table.client.get(f"/t/{table.id}/rejoin/{table.tokens[seat]}")
    answer = table.client.get(f"/t/{table.id}?{query}")
    assert answer.status_code == 200
    return answer.text


def test_a_step_on_a_big_map_resends_two_rooms_and_a_few_corridors(client):
    table = campaign(client, f"tomb = [{inline(asdict(warren()))}]")
    table.play("gm", "enter_dungeon", dungeon="warren")
    for n in range(1, 16):
        table.play("gm", "enter_room", room=f"r{n}")
    sent = watching(table, "tab=tomb")("enter_room", room="r16")
    assert {name for name in sent if name.startswith("chamber-")} == {"chamber-r15", "chamber-r16"}
    assert sum(name.startswith("stretch-") for name in sent) == 1
    assert not {"plan", "plan-corridors"} & set(sent)


def test_the_gm_can_look_at_a_shelved_dungeon_and_a_player_cannot(client):
    table = campaign(client, KEEP)
    looking = page(table, "gm", "tab=tomb&dungeon=keep&room=hoard")
    assert "Secret door, north wall, to 1. Hall" in looking
    assert "find_door" not in looking
    for query in ("tab=tomb&dungeon=keep", "tab=dungeons", "tab=fates&tables=1"):
        theirs = page(table, "ana", query)
        assert not [words for words in ("Drowned", "Your dungeons", "The Fate tables") if words in theirs]


def keep_with(client, old, new):
    assert old in KEEP
    table = campaign(client, KEEP.replace(old, new))
    table.play("gm", "enter_dungeon", dungeon="keep")
    table.play("gm", "enter_room", room="hall")
    return table


def test_the_gms_map_marks_where_a_branch_is_wall_to_players(client):
    table = keep_with(client, "x2 = 10, y2 = 8 }", "x2 = 10, y2 = 8, secret = true }")
    table.play("gm", "enter_room", room="tower")
    hers = page(table, "gm", "tab=tomb&room=barracks")
    (mark,) = re.findall(r'class="false-way".*?</a>', hers, re.DOTALL)
    assert "room=barracks" in mark and "translate(380 160)" in mark
    assert "north wall, to the passage to rooms 1 and 2" in hers
    assert "false-way" not in page(table, "ana", "tab=tomb")
    table.play("gm", "find_door", door="barracks:1:0:n")
    assert "false-way" not in page(table, "gm", "tab=tomb")
    assert "translate(380 160) rotate(180)" in page(table, "ana", "tab=tomb")


@pytest.mark.parametrize(
    ("seal", "words"), [("stir", "“The water stirs”"), ("eel-fallen", "the fall of the last Eel")]
)
def test_a_sealed_room_says_what_opens_it(client, seal, words):
    table = keep_with(client, 'name = "Pit"', f'name = "Pit"\nsealed_until = "{seal}"')
    assert f"It is opened by {words}" in page(table, "gm", "tab=tomb&room=pit")


def test_monsters_are_counted_before_they_rise_and_plainly_after(client):
    table = keep_with(client, 'monster = "eel"', 'monster = "eel", count = "2", when = "entering"')
    assert "Eel × 2." in page(table, "gm", "tab=tomb&room=cistern")
    table.play("gm", "enter_room", room="cistern")
    after = page(table, "gm", "tab=tomb")
    assert "Eel × 2." in after and "Done." not in after
    assert re.search(r"Cistern\.\s+<b", page(table, "gm", "tab=dungeons"))


def test_a_dungeon_with_no_rooms_has_a_page(client):
    table = campaign(client, '[[tomb]]\nid = "new"\ntitle = "New"')
    table.play("gm", "enter_dungeon", dungeon="new")
    assert "It has no rooms yet." in page(table, "gm", "tab=tomb")
    assert "No rooms yet." in page(table, "gm", "tab=dungeons")


@pytest.mark.parametrize("key", our_library().shelf(Tomb))
def test_the_gm_adds_one_of_our_dungeons_once_and_can_undo_it(client, key):
    table = Remote(client, "heroes", packs=[KEEP])
    url, gm = f"{table.url}/library/{key}", bearer(table.tokens["gm"])
    assert f"/library/{key}" in page(table, "gm", "tab=dungeons")
    before = table.view()
    assert code_of(client.post(url)) == (403, "forbidden")
    assert code_of(client.post(f"{url}x", headers=gm)) == (404, "not_found")
    assert [client.post(url, headers=gm).json()["id"] for _ in range(2)] == [key, key]
    assert [one["id"] for one in table.view("gm")["state"]["tomb"]["dungeons"]] == ["keep", key]
    assert table.view() == before
    assert len(table.play("gm", "undo")["state"]["tomb"]["dungeons"]) == 1


def test_a_new_campaign_opens_with_the_exiles_tomb(client):
    assert Remote(client, "heroes").view("gm")["state"]["tomb"]["key"]["id"] == "exiles-tomb"


def test_the_gms_own_fates_are_in_the_tables_for_foundry(client):
    table = campaign(client)
    table.play("gm", "add_fate_row", table="12", wordings="To count the sand")
    assert "To count the sand" in page(table, "gm", "tab=fates&tables=1")
    exported = ZipFile(BytesIO(client.get(f"/t/{table.id}/print/fate-tables").content)).read("fates.json")
    assert b"2. To count the sand" in exported
    assert b"1. To become a god" in exported
