"""Undo as each seat's page tells of it."""

from html import unescape

import pytest

from katabasis.web.regions import Canvas
from tests.support.api import Remote, bearer
from tests.web.test_drawing import screen_of


def drawn(client, table, seat):
    regions = Canvas().redraw(screen_of(client, table, seat).regions())
    return {name: unescape(html) for name, html in regions.items()}


def until_dice_fall(client, table):
    live = client.site.hall.live[table.id]
    table.play_on(until=lambda: any(turn.sealed for turn in live.table.undo_reach()))
    return live


@pytest.fixture
def campaign(client):
    table = Remote(client, "heroes")
    for name in ("Ana", "Bo"):
        table.play("gm", "add_character", name=name)
        table.sit(name.lower())
    return table


def test_an_undo_is_named_before_and_after_to_those_who_saw_and_no_others(client, campaign):
    campaign.play("gm", "write_note", text="MARKER", who="ana")
    unaware = drawn(client, campaign, "bo")
    bar = drawn(client, campaign, "gm")["bar"]
    campaign.play("gm", "reveal_note")
    before = drawn(client, campaign, "gm")
    assert "Undo your move (“" in before["undo"] and before["bar"] == bar
    campaign.play("gm", "undo")
    gm, ana = drawn(client, campaign, "gm"), drawn(client, campaign, "ana")
    assert "You took back your move (“" in gm["undo-news"] and "Redo" in gm["undo-news"]
    assert "The GM took back a move (note " in ana["undo-news"] and "MARKER" not in str(ana)
    assert drawn(client, campaign, "bo") == unaware
    campaign.play("gm", "write_note", text="Another secret")
    assert drawn(client, campaign, "ana") == ana


def test_the_referee_is_warned_that_the_last_move_was_a_players(client):
    table = Remote(client, "cerberus")
    live = client.site.hall.live[table.id]
    table.play_on(until=lambda: live.table.turns[-1].seat == "dio")
    assert "The last move was not yours. Undo Dio’s move (" in drawn(client, table, "muse")["undo"]


def test_the_name_of_a_sealed_bid_is_the_same_whatever_it_was(client):
    table, seen = Remote(client, "watch"), []
    table.play_on(until=lambda: table.offered("dio", "bid"))
    for bid in table.offered("dio", "bid")[:1] * 2:
        table.post("dio", bid | {"dice": 1 + len(seen)}).raise_for_status()
        question = drawn(client, table, "ena")["undo"].split("data-move")[0]
        table.play("dio", "undo")
        seen.append((question, table.view("ena")["log"][-1]["text"]))
    assert seen[0] == seen[1] and "Dio’s move (" in seen[0][0]


def test_a_redo_survives_an_export(client, campaign):
    campaign.play("gm", "write_note", text="MARKER")
    written = campaign.view("gm")["state"]
    campaign.play("gm", "undo")
    copy = Remote(client, made=client.post("/api/tables/import", content=campaign.export().content))
    assert copy.play("gm", "redo")["state"] == written


def test_whoever_holds_a_key_must_agree_even_while_a_bot_minds_the_seat(client):
    table = Remote(client, "watch", {"heads": 2})
    live = until_dice_fall(client, table)
    minded = client.put(f"{table.url}/seats/dio/bot", json={"bot": True}, headers=bearer(table.host))
    assert minded.is_success and not table.offered("ena", "undo")
    table.play("ena", "ask_undo")
    assert "Ena would like to undo" in drawn(client, table, "dio")["undo-news"]
    table.play("dio", "answer_undo")
    assert any(turn.undoes for turn in live.table.turns)


def test_a_solo_undo_past_a_draw_says_that_it_was_seen_in_the_chronicle_too(client):
    table = Remote(client, "watch", bots=["dio", "tria"])
    until_dice_fall(client, table)
    table.play("ena", "undo")
    assert any("after seeing what came of it" in line["text"] for line in table.view("ena")["log"])
    assert "had been seen" in table.get("ena", "/chronicle").text
