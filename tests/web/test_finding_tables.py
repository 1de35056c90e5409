"""Codes, names, and the front page's tables."""

from dataclasses import replace

import pytest

from katabasis.engine.namesakes import told_apart
from tests.support.api import Remote
from tests.support.pages import Browser


@pytest.mark.parametrize(
    "typed",
    ["6b5-zdf", "GBSZDF.", " g8s 2df", "“GBSZDF”", "http://192.168.1.5:8337/j/GBSZDF",
     "Join us: 192.168.1.5:8337/j/gbszdf/.", "https://table.example/j/GBSZDF?from=chat", "http://table{url}?tv=1"],
)  # fmt: skip
def test_a_code_is_found_as_people_type_or_paste_it(client, typed):
    host = Browser(client).start("/new/watch")
    client.site.hall.store.change(host.live.card.id, None, replace(host.live.card, code="GBSZDF"), None)
    assert host.friend().post("/join", code=typed.format(url=host.url)) == {"go": host.url}


def test_a_wrong_code_says_where_the_right_one_is(client):
    assert "under Seats" in client.post("/join", data={"code": "BCDFGH"}).json()["error"]["message"]


def test_play_now_invents_no_name_and_seats_asks_for_one_that_can_be_changed(client):
    me = Browser(client).start("/play/watch")
    assert me.live.roster.sitter("ena").name == "" and "Your name" in me.page()
    for name in ("Ann", "Anna"):
        me.post("seats/ena/name", name=f" {name} ")
        assert f"{name} · you" in me.page()
    assert me.friend().request("POST", "seats/ena/name", name="Thief").status_code == 403


def test_the_picker_of_an_imported_game_says_whose_seat_was_whose(client):
    table = Remote(client, "watch", sit=False)
    table.sit("dio", "Bo")
    made = client.post("/api/tables/import", content=table.export().content).json()
    assert "Dio (was Bo)" in Browser(client, f"/t/{made['id']}").page()


def test_two_players_with_one_name_are_told_apart_and_one_in_two_seats_is_not(client):
    host = Browser(client).start("/new/watch").sit("ena", "Sam").sit("tria", "Sam")
    host.friend().sit("dio", "sam")
    assert host.page().count("Sam · you") == 2 and "sam 2 · offline" in host.page()
    assert told_apart(["Ana", "Ana", "Ana 2", "", "", "Ana"]) == ["Ana", "Ana 3", "Ana 2", "", "", "Ana 4"]


def test_two_characters_with_one_name_are_told_apart(client):
    gm = Browser(client).start("/new/heroes", referee="me")
    for _ in range(2):
        gm.play("gm", "add_character", name="Ana")
    assert "Ana (2)" in gm.page().partition('id="log"')[0]


def test_the_front_page_shows_each_tables_players_place_and_code(client):
    host = Browser(client).start("/play/cerberus", name="Ann")
    host.friend().sit("dio", "Bo")
    card = host.live.card
    assert card.place
    assert card.place in host.page("/") and card.code in host.page("/")
    assert "Ann and Bo" in host.page("/") or "Bo and Ann" in host.page("/")


def test_only_the_host_is_offered_a_restore(client):
    host = Browser(client).start("/new/watch")
    friend = host.friend().sit("dio")
    host.post("deleted/true")
    for path in ("/", ""):
        assert "/deleted/false" in host.page(path) and "/deleted/false" not in friend.page(path)
