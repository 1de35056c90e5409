"""A server that is by invitation only, and the way back into a seat from a new address."""

import re

import pytest

from katabasis.play.knocks import KNOCKS_A_MINUTE
from tests.support.api import Remote, bearer, code_of, in_process
from tests.support.pages import Browser

OWNERS = [
    *(("POST", path) for path in ("/play/watch", "/new/cerberus", "/new/cerberus/options", "/import")),
    *(("POST", path) for path in ("/api/tables", "/api/tables/import", "/lab/balance/watch", "/print/cards")),
    *(
        ("GET", path)
        for path in ("/new/heroes", "/lab", "/lab/odds/fight", "/print", "/print/rules", "/desk")
    ),
    *(("POST", path) for path in ("/share/true", "/internet/true", "/address")),
]


@pytest.fixture
def client(tmp_path):
    with in_process(tmp_path, invited_only=True) as client:
        yield client


@pytest.fixture
def owner(client):
    owner = Browser(client)
    owner.page(f"/?key={client.site.owner_key}")
    return owner


@pytest.fixture
def host(owner):
    host = owner.start("/new/cerberus", referee="me")
    host.friend().sit("dio", "Nikos")
    return host


def knock(host, seat):
    friend = host.friend()
    friend.post("knock", seat=seat)
    return friend, re.search(r'class="code knock">(\d{4})<', friend.page())[1]


def test_a_stranger_and_a_guest_can_use_nothing_of_the_owners(host):
    for visitor in (Browser(host.client), host.friend().sit("ena")):
        assert {code_of(visitor.request(*asked)) for asked in OWNERS} == {(403, "forbidden")}
    front = Browser(host.client).page("/")
    assert "by invitation only" in front and host.live.card.code not in front
    assert not re.search(r'"/(play|new|lab|print|desk|import)', front)


@pytest.mark.parametrize(
    ("path", "status"), [("/t/none/images", 404), ("/t/none/import", 413), ("/import", 403)]
)
def test_a_strangers_large_body_is_refused_unread(client, path, status):
    def body():
        raise AssertionError("it was read")
        yield

    assert client.post(path, content=body(), headers={"content-length": "20000000"}).status_code == status


def test_a_table_cannot_be_printed_by_a_guest(owner):
    owner.start("/new/heroes", referee="me")
    gm = owner.friend()
    gm.page(owner.link_for("gm"))
    assert gm.seat() == "gm" and gm.request("GET", "print/codex").status_code == 403


def test_invitations_and_keys_work_as_ever(client):
    wanted = {"game": "cerberus", "bots": ["muse"]}
    assert client.post("/api/tables", json=wanted, headers=bearer("guess")).status_code == 403
    table = Remote(
        client,
        made=client.post("/api/tables", json=wanted, headers=bearer(client.site.owner_key)),
        bots=["muse"],
    )
    before = table.view()["revision"]
    table.play_on(5)
    assert table.view()["revision"] > before and table.export().status_code == 200
    guest = Browser(client)
    assert guest.post("/join", code=table.code) == {"go": f"/t/{table.id}"}
    assert {guest.request("GET", path).status_code for path in ("/rules/watch", "/static/look.css")} == {200}


def test_the_number_lets_in_the_one_who_read_it_out_and_no_other(host):
    (impostor, wrong), (friend, number) = knock(host, "dio"), knock(host, "dio")
    assert wrong != number and "Dio (Nikos)" in host.page()
    assert f">{number}<" not in host.page() + impostor.page()
    host.post("seats/dio/let-in", number=f" {number[:2]} {number[2:]}")
    assert (friend.seat(), impostor.seat()) == ("dio", "")
    assert "let a new browser into the seat of Dio" in host.banner()
    assert host.request("POST", "seats/dio/let-in", number=wrong).status_code == 409


def test_only_the_host_or_the_seat_lets_anyone_in(host):
    ena, (friend, number) = host.friend().sit("ena"), knock(host, "dio")
    assert "at-the-door" not in ena.page()
    for visitor in (friend, ena):
        assert code_of(visitor.request("POST", "seats/dio/let-in", number=number)) == (403, "forbidden")
    assert ena.request("POST", "seats/ena/let-in", number=number).status_code == 409
    phone, number = knock(host, "ena")
    ena.post("seats/ena/let-in", number=number)
    assert (phone.seat(), friend.seat(), host.banner()) == ("ena", "", "")


def test_asking_ends_when_turned_away_or_taken_back_or_too_old(host, monkeypatch):
    knock(host, "dio")
    host.post("seats/dio/turn-away")
    assert "at-the-door" not in host.page()
    knock(host, "dio")[0].post("knock")
    assert "at-the-door" not in host.page()
    monkeypatch.setattr("katabasis.play.knocks.MINUTES_A_KNOCK_LASTS", 0)
    host.friend().post("knock", seat="dio")
    assert "at-the-door" not in host.page()


def test_asking_is_for_held_seats_and_is_limited(host):
    friend = host.friend()
    assert [friend.request("POST", "knock", seat=seat).status_code for seat in ("tria", "host")] == [409, 404]
    answers = {friend.request("POST", "knock", seat="dio").status_code for _ in range(KNOCKS_A_MINUTE * 2)}
    assert answers == {200, 429}


def test_a_gm_lets_a_player_back_into_a_character(owner):
    owner.start("/new/heroes", referee="me").play("gm", "add_character", name="Ζωή")
    gm = owner.friend()
    gm.page(owner.link_for("gm"))
    owner.friend().page(gm.link_for("hero"))
    player, number = knock(gm, "hero")
    gm.post("seats/hero/let-in", number=number)
    assert (player.seat(), gm.banner()) == ("hero", "")
