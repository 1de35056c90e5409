"""Who may take a seat, and how long a key lasts."""

import json
import sqlite3
from contextlib import closing

import pytest

from katabasis.store.database import FILE_NAME
from katabasis.store.roster import MOST_KEYS_A_SEAT, digest
from tests.support.api import Remote, bearer, code_of
from tests.support.pages import Browser


@pytest.fixture
def gm(client):
    gm = Browser(client).start("/new/heroes", referee="me")
    gm.play("gm", "add_character", name="Ζωή")
    return gm


def tell_a_secret(gm, who="hero"):
    gm.play("gm", "write_note", text="MARKER", who=who)
    gm.play("gm", "reveal_note")


def take_by_api(client, gm, token=None):
    client.cookies.clear()
    return client.post(
        f"/api/tables/{gm.live.card.id}/seats/hero", json={"name": "Bo"}, headers=bearer(token)
    )


def test_on_the_pages_only_the_gm_gives_out_a_character(gm):
    tell_a_secret(gm)
    guest = gm.friend()
    assert "/sit" not in guest.page() and "ask the GM" in guest.page()
    assert code_of(guest.request("POST", "sit", seat="hero", name="Bo")) == (403, "forbidden")
    assert "MARKER" in guest.page(gm.link_for("hero"))


def test_through_the_api_a_character_is_free_to_take_until_it_knows_a_secret(client, gm):
    assert take_by_api(client, gm).status_code == 200
    gm.post("seats/hero/free")
    tell_a_secret(gm)
    assert code_of(take_by_api(client, gm)) == (403, "forbidden")
    assert take_by_api(client, gm, gm.cookie).status_code == 200


def test_a_key_dies_with_its_seat(gm):
    link, player = gm.link_for("hero"), gm.friend()
    player.page(link)
    gm.play("gm", "undo")
    gm.play("gm", "add_character", name="Иван")
    tell_a_secret(gm, "hero-2")
    assert "MARKER" not in player.page()
    assert player.request("GET", link).status_code == 401


def test_a_stored_key_to_a_seat_that_is_gone_does_not_open_its_successor(client, gm, tmp_path):
    player, table_id = gm.friend(), gm.live.card.id
    gm.play("gm", "undo")
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        database.execute("INSERT INTO keys VALUES (?, 9, 'hero', ?, 0, 0)", (table_id, digest(player.cookie)))
    client.site.hall.forget_idle(0)
    gm.page()
    gm.play("gm", "add_character", name="Иван")
    player.post("heard/0")
    assert player.seat() == ""


def test_a_backup_imports_after_a_linked_character_was_undone_even_one_made_before(client, gm):
    gm.link_for("hero")
    gm.play("gm", "undo")
    gm.play("gm", "add_character", name="Ana")
    save = json.loads(gm.request("GET", "export").text)
    assert "hero" not in save["seats"]
    save["seats"]["hero"] = {"name": "", "bot": False}
    assert client.post("/api/tables/import", json=save).json()["seats"] == ["gm", "ana"]


@pytest.mark.parametrize("keeps_cookies", [False, True])
def test_previews_of_a_link_never_lock_its_player_out(client, keeps_cookies):
    player = Browser(client).start("/new/watch").sit("ena")
    link, keys = player.link_for("ena"), len(player.live.roster.keys)
    for _ in range(MOST_KEYS_A_SEAT + 1):
        client.cookies.clear()
        answer = client.get(link, follow_redirects=False)
        if not keeps_cookies:
            client.cookies.clear()
        client.get(answer.headers["location"], follow_redirects=False)
    assert player.seat() == "ena"
    assert keeps_cookies or len(player.live.roster.keys) == keys


@pytest.mark.parametrize(
    ("method", "path", "headers"),
    [("POST", "/play/watch", {"Origin": "http://elsewhere.test"}), ("POST", "/join", {}),
     ("GET", "/favicon.ico", {}), ("GET", "/openapi.json", {}), ("HEAD", "/", {})],
)  # fmt: skip
def test_a_request_that_is_refused_or_is_not_for_a_page_sets_no_cookie(client, method, path, headers):
    assert "set-cookie" not in client.request(method, path, headers=headers).headers


@pytest.fixture
def finished(client):
    """A finished Watch of two, and its host, who is Ena and has acted for Dio."""
    table, host = Remote(client, "watch", {"heads": 2}), Browser(client)
    host.url = f"/t/{table.id}"
    for token in (table.host, table.tokens["ena"]):
        host.page(f"rejoin/{token}")
    host.post("seats/dio/act")
    table.play_on()
    return table, host


def test_play_again_ends_acting_and_carries_the_first_games_links(finished):
    table, host = finished
    phone = host.friend()
    host.start("again")
    assert host.live.roster.opened_by(host.cookie).keys() == {"host", "ena"}
    opened = phone.request("GET", f"rejoin/{table.tokens['dio']}")
    assert opened.url.path == host.url and 'data-seat="dio"' in opened.text


def test_play_again_takes_other_options(finished):
    _, host = finished
    assert "other options" in host.page() and 'name="option.level"' in host.page("again")
    host.start("again?afresh=1", **{"option.heads": "4", "option.level": "gentle"})
    assert (len(host.live.seats), host.seat()) == (4, "ena")
    assert host.request("GET", "export").json()["recipe"]["options"]["level"] == "gentle"


def test_players_move_to_the_heads_of_another_monster(client):
    host = Browser(client).start("/play/cerberus")
    host.start("again?afresh=1", **{"option.monster": "chimera"})
    assert host.live.humans == {host.seat()} == {host.live.seats[1]}


def test_a_hosts_seat_link_says_that_it_does_not_host(client):
    host = Browser(client).start("/play/watch")
    assert "Host from another device" in host.post("seats/ena/link")["html"]
    assert "does not bring hosting" in host.friend().page(host.link_for("ena"))
