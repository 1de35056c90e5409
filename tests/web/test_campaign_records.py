"""The campaign's pages offer the corrections, and what they offer does what it says."""

import html
import json
import re

import pytest

from tests.support.api import Remote, bearer
from tests.support.stage import parsed

ANOTHER_BOOK = """
[[codex]]
id = "almanac"
title = "A Ferryman’s Almanac"
about = "Tides."
leaves = [{ id = "tides", title = "Of Tides", text = "It goes out.", gist = "It comes back." }]
"""


@pytest.fixture
def table(client):
    table = Remote(client, "heroes")
    table.play("gm", "add_character", name="Ana")
    table.sit("ana")
    for seat in ("gm", "ana"):
        client.get(f"/t/{table.id}/rejoin/{table.tokens[seat]}")
    return table


def page(table, seat="gm", **args):
    return table.client.get(f"/t/{table.id}", params={"seat": seat, **args}).text


def moves_on(text, verb):
    moves = [json.loads(html.unescape(move)) for move in re.findall(r'data-move="([^"]+)"', text)]
    return [move for move in moves if move["verb"] == verb]


def test_a_death_is_struck_from_the_record_page_which_says_what_will_follow(table):
    table.play("gm", "someone_died")
    table.play("gm", "summon_death", hit_points=1)
    table.play("gm", "deal_damage", damage=1)
    record = page(table, tab="record", who="ana")
    assert "Ana has 0 wins over Death." in record
    (strike,) = moves_on(record, "strike_record")
    assert table.post("gm", strike).json()["state"]["death"]["spirits"]["ana"]["wins"] == 0


def test_a_note_changed_in_another_tab_shows_both_texts_and_does_not_save_blindly(table):
    table.play("gm", "write_note", text="First")
    link = html.unescape(re.search(r'href="([^"]+edit=[^"]+)"', page(table, tab="notes"))[1])
    table.play("gm", "edit_note", text="From the other tab")
    editor = table.client.get(link).text
    assert "changed elsewhere" in editor
    (save,) = moves_on(editor, "edit_note")
    assert table.post("gm", save | {"text": "Mine"}).status_code == 409


@pytest.mark.parametrize(("rung", "ticked"), [("their level-headed wife", False), ("a level", True)])
def test_a_level_is_ticked_only_for_a_rung_that_is_a_level(table, rung, ticked):
    table.play("gm", "edit_ladder", ladder=rung)
    assert ('name="level" value="true" checked' in page(table, who="ana")) == ticked


def test_back_on_their_feet_is_still_there_after_time_passes(table):
    table.play("gm", "someone_died", outcome="spared")
    table.play("gm", "pass_time")
    assert "Ana is back on their feet" in page(table)


def test_the_codex_previews_a_leaf_and_keeps_its_reader(table):
    first, *_ = moves_on(page(table, tab="codex", reader="ana"), "reveal_leaf")
    table.post("gm", first)
    codex = page(table, tab="codex", reader="ana")
    assert "What Ana will see" in codex
    assert [move["reader"] for move in moves_on(codex, "reveal_leaf")] == ["ana"] * 5


def test_a_players_leaves_stand_under_their_own_books_titles(table):
    packs = {"packs": [{"name": "almanac.toml", "text": ANOTHER_BOOK}]}
    table.client.post(f"{table.url}/packs", json=packs, headers=bearer(table.tokens["gm"]))
    for leaf in ("sinew", "tides"):
        table.play("gm", "reveal_leaf", leaf=leaf)
    codex = parsed(page(table, "ana", tab="codex"))
    codex.select_one("#news").decompose()
    headings = [one.get_text() for one in codex.select_one("#tabs").find_all_next(["h2", "h3"])]
    assert headings[:4] == ["A Ferryman’s Almanac", "Of Tides", "The Five Towers Codex", "Of the Sinew"]


def test_a_carried_talisman_asks_who_is_dying(table):
    table.play("gm", "give_item", holder="ana", talisman=True)
    link = html.unescape(re.search(r'href="([^"]+use=[^"]+)"', page(table, who="ana"))[1])
    asking = table.client.get(link).text
    assert "Who is dying?" in asking
    (breaking,) = moves_on(asking, "break_talisman")
    table.post("gm", breaking | {"who": "ana"})
    assert "The next death save succeeds." in page(table, "ana")
