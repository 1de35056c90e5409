"""Several people on one screen: secrets wait behind the curtain, and public moments need none."""

import re
from random import Random

import pytest
from starlette.requests import Request

from katabasis.engine.turns import offers_for, waiting_for
from katabasis.web.regions import Canvas
from katabasis.web.screen import Screen
from tests.support.pages import Browser

SECRET_MOVES = {"bid", "introduce", "foresee"}
SAGA = {"option.saga": "leash"}


def one_phone(client, game, **form):
    phone = Browser(client).start(f"/new/{game}", referee="bot", **form)
    for seat in ("ena", "dio", "tria"):
        phone.sit(seat, seat.upper())
    return phone


def screen_of(phone, query=""):
    scope = {"type": "http", "app": phone.client.app, "browser": phone.cookie, "headers": [], "path": "/"}
    return Screen(Request(scope | {"query_string": query.encode(), "server": ("table", 80)}), phone.live)


@pytest.mark.parametrize(
    ("game", "form"),
    [("watch", {}), ("cerberus", {}), ("cerberus", {"option.rules": "rivals"}), ("cerberus", SAGA)],
    ids=["watch", "classic", "rivals", "saga"],
)
def test_secrets_show_only_after_a_curtain_and_never_over_a_roll(client, game, form):
    phone, rng = one_phone(client, game, **form), Random(1)
    table, screen, curtains, in_the_open = phone.live.table, screen_of(phone), 0, 0
    for _ in range(45):
        while not (table.over or phone.live.humans & set(waiting_for(table, ""))):
            phone.page()
        if table.over:
            break
        if curtain := screen.showing().curtain:
            assert screen.look().known is table.known("")
            screen, curtains = screen_of(phone, f"seat={curtain}"), curtains + 1
        look, drawn = screen.look(), "".join(Canvas().redraw(screen.regions()).values())
        awaited = [offer for offer in offers_for(table, look.seat, phone.live.humans) if offer.awaited]
        assert any(f"&#34;{offer.move.verb}&#34;" in drawn for offer in awaited)
        if not look.opened:
            in_the_open += 1
            assert look.known is table.known("") and "/log?seat" not in drawn
            assert not [one for one in awaited if one.move.verb in SECRET_MOVES or "pull" in one.move.verb]
        turns = len(table.turns)
        phone.move(look.seat, rng.choice(awaited).wire())
        if any(turn.rolled for turn in table.turns[turns:]):
            assert table.known(screen.showing().knower) is table.known("")
    assert in_the_open and bool(curtains) == (game == "watch" or bool(form))


def test_each_player_is_shown_their_own_heart_behind_the_curtain(client):
    phone = one_phone(client, "cerberus", **SAGA)
    hearts = phone.live.table.truth.saga.hearts
    for seat, heart in hearts.items():
        assert f"Pass to {seat.title()}" in phone.page()
        assert not [one for one in hearts.values() if one.text in phone.page()]
        assert [one for one in hearts.values() if one.text in phone.page(f"?seat={seat}")] == [heart]
        phone.play(seat, "vote")


def test_each_seats_tab_leads_to_its_curtain_and_an_open_seat_can_be_hidden(client):
    phone = one_phone(client, "watch")
    tabs = re.search(r'id="my-seats".*?</nav>', phone.page(), re.DOTALL)[0]
    for seat, tab in zip(("ena", "dio", "tria"), re.findall(r'href="(/t/[^"]+)"', tabs), strict=True):
        assert phone.seat(tab) == "" and f"Pass to {seat.title()}" in phone.page(tab)
    hide = re.search(r'id="hide"[^>]*href="([^"]+)"', phone.page("?seat=dio"))[1]
    assert phone.seat(hide) == ""


def test_acting_for_someone_and_a_second_seats_link_pass_the_curtain(client):
    host = Browser(client).start("/new/watch").sit("ena")
    host.friend().sit("dio")
    assert "Pass to Dio" in host.page(host.post("seats/dio/act")["go"])
    assert "Pass to Tria" in host.page(host.link_for("tria"))
