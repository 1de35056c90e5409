"""Every change in who can see a seat is shown on every screen."""

import pytest

from katabasis.engine.turns import offers_for
from tests.support.api import Remote, bearer
from tests.support.pages import Browser


@pytest.fixture
def host(client):
    """Ena, in a Watch with a bot as Tria."""
    host = Browser(client).start("/new/watch").sit("ena", "Ann")
    host.post("seats/tria/bot")
    return host


@pytest.fixture
def friend(host):
    return host.friend().sit("dio", "Bo")


def test_a_first_arrival_passes_across_open_screens_and_is_no_revision(client, host):
    revision = host.live.table.revision("ena")
    host.come_forward()
    with client.websocket_connect(f"{host.url}/live") as socket:
        assert "sat down" not in socket.receive_text()
        host.friend().sit("dio", "Bo")
        assert "Bo sat down as Dio." in socket.receive_text()
    assert (host.banner(), host.live.table.revision("ena")) == ("", revision)


def test_a_look_into_a_bots_seat_is_a_banner_and_the_bot_returns(host, friend):
    friend.post("seats/dio/free")
    friend.sit("tria", "Bo").post("seats/tria/free")
    friend.sit("dio", "Bo")
    assert "Bo took over Tria from a bot" in host.banner()
    assert host.live.humans == {"ena", "dio"}


def test_a_host_who_frees_a_seat_and_takes_it_is_seen_by_its_player_and_the_tv(host, friend):
    host.post("seats/dio/free")
    host.sit("dio", "Ann")
    assert "Ann took over Dio from Bo" in friend.banner()
    assert "Ann took over Dio from Bo" in host.banner("?tv=1")


def test_whoever_takes_over_from_a_person_is_welcomed(client):
    host = Browser(client).start("/new/watch").sit("ena", "Ann")
    players = {"ena": host} | {seat: host.friend().sit(seat, seat) for seat in ("dio", "tria")}
    live = host.live
    while not any(one.seat == "dio" for one in live.table.movers("dio")):
        for seat, player in players.items():
            if asked := [one for one in offers_for(live.table, seat, live.humans) if one.awaited]:
                player.move(seat, asked[0].wire())
    assert 'id="welcome"' not in players["dio"].page()
    host.post("seats/dio/free")
    assert 'id="welcome"' in host.friend().sit("dio", "Cy").page()


@pytest.mark.parametrize("first", [[], ["seats/muse/back"]], ids=["at once", "by Take from the bot"])
def test_sitting_in_the_bot_muses_seat_before_the_first_move_is_a_banner(client, first):
    host = Browser(client).start("/new/cerberus", referee="bot", **{"option.adventure": "tantalus"})
    friend = host.friend().sit("dio")
    for path in first:
        host.post(path)
    host.sit("muse", "Ann")
    assert "Ann took over The Muse from a bot" in friend.banner()


@pytest.mark.parametrize(
    ("method", "path", "news"),
    [
        ("POST", "seats/dio/act", "acting for Dio"),
        ("POST", "seats/dio/link", "new link"),
        ("GET", "export", "exported"),
    ],
)
def test_a_banner_stays_until_that_screen_has_read_it(client, host, friend, method, path, news):
    host.request(method, path)
    host.post("heard/1")
    client.site.hall.live.pop(host.live.card.id).close()
    assert news in friend.banner()
    friend.post("heard/99")
    assert not friend.banner()
    host.post("seats/tria/link")
    assert "Tria" in friend.banner() and "Dio" not in friend.banner()


def test_a_second_seat_on_one_screen_is_a_banner_by_sitting_or_by_link(client):
    host = Browser(client).start("/new/watch").sit("ena")
    friend = host.friend().sit("dio")
    host.sit("tria")
    assert "Tria now shares a screen" in friend.banner()
    host.page(friend.link_for("dio"))
    assert "Dio now shares a screen" in friend.banner()


def test_an_export_through_the_api_is_announced_whoever_is_the_muse(client):
    table = Remote(client)
    table.export()
    assert "exported" in table.view("muse")["log"][-1]["text"]


def test_a_gms_own_backup_is_no_banner_but_the_hosts_of_a_friends_campaign_is(client):
    own = Remote(client, "heroes")
    own.export()
    assert "exported" not in str(own.view("gm")["log"])
    lent, host = Remote(client, "heroes", sit=False), Browser(client)
    host.url, host.cookie = f"/t/{lent.id}", lent.host
    gm = host.friend()
    gm.page(host.link_for("gm"))
    client.get(f"{lent.url}/export", headers=bearer(lent.host))
    assert "exported" in gm.banner()
