import html
import json
import re

import pytest

from katabasis.web.site import WRONG_CODES_A_MINUTE
from tests.support.api import Remote, code_of
from tests.support.random_play import AWKWARD


@pytest.fixture
def url(client):
    """A Watch that this browser hosts, with nobody seated."""
    return client.post("/new/watch").json()["go"]


def another_browser(client):
    cookie = client.cookies["katabasis"]
    client.cookies.clear()
    client.get("/")
    return cookie


def switch_to(client, cookie):
    client.cookies.clear()
    client.cookies.set("katabasis", cookie)


def seat_shown(client, url):
    return re.search(r'id="screen"\s+data-seat="(\w*)"', client.get(url).text)[1]


def link_for(client, url, seat):
    return html.unescape(
        re.search(r'data-copy="([^"]+)"', client.post(f"{url}/seats/{seat}/link").json()["html"])[1]
    )


def test_the_cookie_is_out_of_scripts_reach_and_the_policy_is_strict(client):
    answer = client.get("/")
    assert re.search("HttpOnly; SameSite=Lax", answer.headers["set-cookie"])
    assert answer.headers["content-security-policy"].startswith("default-src 'self';")


def test_the_front_page_lists_only_this_browsers_tables_unless_it_is_the_owners(client, url):
    assert url in client.get("/").text
    another_browser(client)
    assert url not in client.get("/?key=wrong").text
    assert url in client.get(f"/?key={client.site.owner_key}").text


def test_a_code_is_found_however_it_is_typed(client):
    table = Remote(client, "watch", sit=False)
    typed = f" {table.code[:3].lower()}-{table.code[3:]} "
    assert client.post("/join", data={"code": typed}).json() == {"go": f"/t/{table.id}"}


def test_wrong_codes_are_rate_limited(client):
    table = Remote(client, "watch", sit=False)
    answers = [client.get("/j/AAAAAA").status_code for _ in range(2 * WRONG_CODES_A_MINUTE)]
    assert (answers[0], answers[-1]) == (404, 429)
    assert client.get(f"/t/{table.id}").status_code == 200


def test_a_rejoin_link_seats_a_new_browser_until_the_seat_is_freed(client, url):
    client.post(f"{url}/sit", data={"seat": "dio", "name": "Zoë"})
    link = link_for(client, url, "dio")
    host = another_browser(client)
    assert seat_shown(client, url) == ""
    client.get(link)
    assert seat_shown(client, url) == "dio"
    guest = client.cookies["katabasis"]
    switch_to(client, host)
    client.post(f"{url}/seats/dio/free")
    switch_to(client, guest)
    assert client.get(link).status_code == 401
    assert seat_shown(client, url) == ""


@pytest.mark.parametrize(
    "path",
    ["seats/ena/link", "seats/host/link", "seats/ena/act", "seats/ena/free", "seats/ena/bot", "fill",
     "deleted/true", "moves/ena"],
)  # fmt: skip
def test_a_guest_cannot_do_the_hosts_work_or_anothers(client, url, path):
    client.post(f"{url}/sit", data={"seat": "ena", "name": "Host"})
    another_browser(client)
    client.post(f"{url}/sit", data={"seat": "dio", "name": "Guest"})
    assert code_of(client.post(f"{url}/{path}")) == (403, "forbidden")
    assert client.get(f"{url}/export").status_code == 403
    assert seat_shown(client, f"{url}?seat=ena") == "dio"


@pytest.mark.parametrize(
    ("request_line", "news"),
    [
        ("POST seats/dio/act", "acting for Dio"),
        ("POST seats/dio/link", "new link"),
        ("GET export", "exported"),
    ],
)
def test_whatever_shows_the_host_a_secret_is_announced(client, url, request_line, news):
    host = another_browser(client)
    client.post(f"{url}/sit", data={"seat": "dio", "name": "Guest"})
    switch_to(client, host)
    method, path = request_line.split()
    assert client.request(method, f"{url}/{path}").status_code == 200
    assert news in client.get(f"{url}/log?tv=1").text


def test_a_screen_with_several_seats_keeps_secrets_behind_a_curtain(client, url):
    for seat in ("ena", "dio", "tria"):
        client.post(f"{url}/sit", data={"seat": seat, "name": "Everyone"})
    assert seat_shown(client, url) == ""
    assert "Pass to" in client.get(url).text
    assert seat_shown(client, f"{url}?seat=dio") == "dio"
    assert seat_shown(client, f"{url}?seat=dio&tv=1") == ""


def test_a_seat_is_online_while_any_of_its_tabs_is_open(client, url):
    client.post(f"{url}/sit", data={"seat": "ena", "name": "Zoë"})

    def online():
        return client.get(url.replace("/t/", "/api/tables/")).json()["seats"][0]["online"]

    with client.websocket_connect(f"{url}/live") as second:
        second.receive_text()
        with client.websocket_connect(f"{url}/live") as first:
            first.receive_text()
        assert online()
    assert not online()


def test_a_name_with_markup_shows_as_typed(client, url):
    client.post(f"{url}/sit", data={"seat": "ena", "name": AWKWARD})
    page = client.get(url).text
    assert "<b>Κέρβερος" not in page
    assert AWKWARD in html.unescape(page)
    assert json.loads(client.get(f"{url}/export").text)["seats"]["ena"]["name"] == AWKWARD


def test_play_again_keeps_the_seats_and_their_keys(client):
    table = Remote(client, "watch", {"heads": 2}, bots=["dio"])
    client.get(f"/t/{table.id}/rejoin/{table.tokens['ena']}")
    assert code_of(client.post(f"/t/{table.id}/again")) == (409, "not_over")
    table.play_on()
    sequel = client.post(f"/t/{table.id}/again").json()["go"]
    assert client.post(f"/t/{table.id}/again").json()["go"] == sequel != f"/t/{table.id}"
    assert seat_shown(client, sequel) == "ena"
    seats = client.get(sequel.replace("/t/", "/api/tables/")).json()["seats"]
    assert [(seat["name"], seat["bot"]) for seat in seats] == [("Zoë", False), ("", True)]


def test_the_rules_mark_our_rulings(client):
    assert 'class="ours"' in client.get("/rules/cerberus").text
    assert client.get("/rules/nonsense").status_code == 404
