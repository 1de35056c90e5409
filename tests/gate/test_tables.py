"""Between the two tables, from the pages."""

import re

import pytest

from katabasis.engine.turns import offers_for
from katabasis.store.roster import HOST
from tests.gate.parties import NAMES, carry
from tests.support.api import code_of, in_process
from tests.support.pages import Browser


def gather(client, count=2, linked=None):
    gm = Browser(client).start("/new/heroes", referee="me", name="Gia")
    for name in NAMES[:count]:
        gm.play("gm", "add_character", name=name)
    return gm, [with_link(gm, name.lower()) for name in NAMES[: count if linked is None else linked]]


def with_link(gm, seat):
    player = gm.friend()
    player.page(gm.link_for(seat))
    return player


def at(browser, path):
    """The same browser, wherever posting there leads."""
    there = browser.friend()
    there.cookie = browser.cookie
    return there.start(path)


def end(muse, scene="lodger"):
    muse.play("muse", "jump_to", scene=scene)
    assert muse.live.table.over


def tables(client):
    return len(client.site.hall.store.cards())


@pytest.mark.parametrize(
    ("count", "heads"),
    [(1, "ena"), (4, "ena dio tria tessera"), (7, "ena dio tria tessera pente exi ena")],
)
def test_the_gm_is_the_muse_and_the_players_are_the_heads(client, count, heads):
    gm, players = gather(client, count)
    muse = at(gm, "gate")
    assert muse.seat() == "muse" and muse.live.table.truth.rivals
    assert all("Become Cerberus" in one.page() for one in players)
    assert [at(one, "gate/follow").seat() for one in players] == heads.split()
    assert muse.live.humans == {"muse", *heads.split()}
    assert len(muse.live.seats) == 1 + min(max(count, 3), 6)


def test_a_bot_minds_only_the_heads_of_those_who_are_away(client):
    gm, (_, bo) = gather(client)
    bo.come_forward()
    with client.websocket_connect(f"{bo.url}/live") as socket:
        socket.receive_text()
        dog = at(gm, "gate").live
    assert dog.humans == {"muse", "ena"}
    assert [dog.roster.sitter(head).name for head in ("ena", "dio", "tria")] == ["Bo", "Ana", ""]


def test_one_player_with_two_characters_is_one_head_and_a_latecomer_takes_a_free_one(client):
    gm, (ana,) = gather(client, 3, linked=1)
    ana.page(gm.link_for("bo"))
    muse = at(gm, "gate")
    assert list(muse.live.roster.opened_by(ana.cookie)) == ["ena"]
    assert at(with_link(gm, "cy"), "gate/follow").seat() == "dio"
    assert "Cy took over Dio from a bot" in muse.banner()


def test_a_spectator_watches_and_is_led_back(client):
    gm, _ = gather(client)
    end(at(gm, "gate"))
    guest = at(gm.friend(), "gate/follow")
    assert guest.seat() == ""
    way_back = re.search(r'action="([^"]+/gate/back[^"]*)"', guest.page())[1]
    assert at(guest, way_back).url.startswith(gm.url) and not gm.live.table.truth.gate.proposal


def test_a_gm_who_is_neither_owner_nor_host_hands_over_and_nobody_else_does(client):
    host, (ana, _) = gather(client)
    host.post("seats/gm/free")
    gm = with_link(host, "gm")
    for other in (host, ana, host.friend()):
        assert code_of(other.request("POST", "gate")) == (403, "forbidden")
    assert set(at(gm, "gate").live.roster.opened_by(gm.cookie)) == {"muse", HOST}


def test_the_ending_comes_back_once_with_the_gm_and_everyone_is_led_back(client):
    gm, (ana, _) = gather(client)
    carry(lambda verb, **fields: gm.play("gm", verb, **fields), "bo", ["blue"], "ana")
    muse, ena = at(gm, "gate"), at(ana, "gate/follow")
    assert code_of(gm.request("POST", "gate/ending"))[1] == "not_over"
    end(muse)
    assert "Back to the campaign" in ena.page() and "Play again" not in ena.page()
    home = at(ena, "gate/back")
    assert home.seat() == "ana" and "You are yourself again" in home.page()
    assert not gm.live.table.truth.gate.proposal
    unproposed = ana.page()
    assert at(muse, "gate/back").url == gm.url
    turns = len(gm.live.table.turns)
    gm.post("gate/ending")
    assert len(gm.live.table.turns) == turns
    assert "The lodger" in gm.page() and ana.page() == unproposed
    gm.play("gm", "settle_gate")
    assert "Out: Ana.\nStill below: Bo.\nBrought out: Bo's Blue soul." in ana.page()
    assert at(muse, "gate/back").url == gm.url and not gm.live.table.truth.gate.proposal
    assert code_of(muse.friend().request("POST", "gate/back"))[1] == "no_table"


def test_handing_over_twice_or_walking_away_is_harmless(client):
    gm, (ana, _) = gather(client)
    before, first = gm.live.table.truth, at(gm, "gate")
    assert at(gm, "gate").url == first.url and tables(client) == 2
    gm.play("gm", "dismiss_gate")
    assert gm.live.table.truth == before and "Become Cerberus" not in ana.page()
    second = at(gm, "gate")
    end(first)
    at(first, "gate/back")
    assert second.url != first.url and not gm.live.table.truth.gate.proposal
    second.post("deleted/true")
    assert "Ask the GM" in ana.request("POST", "gate/follow").text
    gm.play("gm", "undo")
    assert gm.live.table.truth == before


def test_a_gm_alone_is_asked_what_sight_shows_and_plays_to_an_ending_with_bots(client):
    gm, _ = gather(client, linked=0)
    muse, verbs = at(gm, "gate"), set()
    with client.websocket_connect(f"{muse.url}/live") as socket:
        while not (table := muse.live.table).over:
            if awaited := [one for one in offers_for(table, "muse", muse.live.humans) if one.awaited]:
                verbs.add(awaited[0].move.verb)
                muse.move("muse", awaited[0].wire())
            socket.receive_text()
    assert verbs == {"as_written", "answer_sight"}
    assert table.truth.ending.title in at(muse, "gate/back").page()


def test_there_must_be_a_party_and_a_campaign(client):
    gm, _ = gather(client, 0)
    assert "Add a character" in gm.request("POST", "gate").text
    other = Browser(client).start("/new/cerberus", referee="me", name="Gia")
    for path in ("gate", "gate/follow", "gate/ending", "gate/back"):
        assert 400 <= other.request("POST", path).status_code < 500


def test_both_tables_outlast_a_restart(tmp_path):
    with in_process(tmp_path) as client:
        gm, (ana, _) = gather(client)
        muse = at(gm, "gate")
    with in_process(tmp_path) as client:
        gm.client = ana.client = muse.client = client
        assert at(ana, "gate/follow").url == muse.url
        end(muse)
        assert "The lodger" in at(muse, "gate/back").page()


def test_both_tables_find_each_other_after_an_export_and_an_import(tmp_path):
    with in_process(tmp_path / "old") as client:
        gm, _ = gather(client)
        saves = [one.request("GET", "export").content for one in (at(gm, "gate"), gm)]
    with in_process(tmp_path / "new") as client:
        gm = Browser(client)
        gm.come_forward()
        dog, gm.url = (client.post("/import", files={"save": one}).json()["go"] for one in saves)
        muse = at(gm.sit("gm"), "gate/follow")
        assert (muse.url, muse.seat()) == (dog, "muse")
        assert at(with_link(gm, "bo"), "gate/follow").seat() == "dio"
        end(muse)
        assert "The lodger" in at(muse, "gate/back").page()


def test_the_card_says_who_will_be_which_head(client):
    gm, _ = gather(client, 3, linked=1)
    card = re.sub("<.*?>", "", gm.page("?tab=dungeons"))
    assert all(words in card for words in ("Ena: a bot, until Ana arrives", "Dio: a bot", "no head: Bo, Cy."))


def test_a_head_that_is_asked_again_is_told_so_and_can_keep_its_vote(client):
    gm, players = gather(client, 3)
    players[0].come_forward()
    with client.websocket_connect(f"{players[0].url}/live") as socket:
        socket.receive_text()
        at(gm, "gate")
    ena, _, tria = (at(one, "gate/follow") for one in players)
    ena.play("ena", "vote", option=2)
    assert "Keep my vote" not in ena.page()
    tria.play("tria", "vote", option=1, warn=True)
    assert "There is news since you voted" in ena.page() and "Keep my vote" in ena.page()
    assert "Keep my vote" not in tria.page()


@pytest.mark.parametrize(
    ("scene", "ruling", "words"),
    [
        ("book", {"souls": ["bo.blue"]}, "where they found it"),
        ("lodger", {"out": ["ana", "bo"]}, "a year and a day"),
        ("luggage", {"pledger": ""}, "in pledge"),
    ],
)
def test_players_are_not_told_what_the_gm_overruled(client, scene, ruling, words):
    gm, _ = gather(client)
    carry(lambda verb, **fields: gm.play("gm", verb, **fields), "bo", ["blue"], "ana")
    end(at(gm, "gate"), scene)
    gm.post("gate/ending")
    gm.play("gm", "settle_gate")
    assert words in gm.live.table.truth.gate.last
    gm.play("gm", "undo")
    gm.play("gm", "settle_gate", **ruling)
    assert words not in gm.live.table.truth.gate.last


def test_the_tv_is_shown_the_way_to_the_dog_though_a_fight_was_left_open(client):
    gm, _ = gather(client)
    gm.play("gm", "start_fight", monsters="ghoul 9")
    at(gm, "gate")
    assert "The dog has the table" in gm.page("?tv=1")
