"""What a group keeps: the table to continue, and the endings found."""

import re

import pytest

from katabasis.play import labelling
from tests.support.api import in_process
from tests.support.pages import Browser

FORK = """
[[adventure]]
id = "fork"
title = "The Fork"
[[adventure.scenes]]
id = "start"
title = "Two roads"
text = "They part."
choices = [{ label = "Left", to = "left" }, { label = "Right", to = "right" }]
[[adventure.scenes]]
id = "left"
title = "Soup <b>at last</b>"
text = "Hot."
ending = "good"
[[adventure.scenes]]
id = "right"
title = "A Wet Walk"
text = "Cold."
ending = "bad"
"""


@pytest.fixture
def client(tmp_path):
    with in_process(tmp_path) as client:
        yield client


def words(page):
    return " ".join(re.sub(r"</?(span|div|i)\b[^>]*>", " ", page).split())


def with_the_pack(browser, path, **data):
    browser.come_forward()
    return browser.client.post(path, data=data, files={"packs": ("fork.toml", FORK)}).json()


def at_the_fork(browser):
    browser.url = with_the_pack(browser, "/new/cerberus", referee="me", **{"option.adventure": "fork"})["go"]
    for seat in browser.live.seats[1:]:
        browser.sit(seat)
    return browser


def go(browser, way):
    live = browser.live
    while not live.table.over:
        seat = live.table.game.waiting(live.table.truth)[0]
        moves = [one for one in live.table.game.legal(live.table.known(seat), seat) if one.awaited]
        wanted = [
            one for one in moves if way in live.table.game.label(live.table.known(seat), seat, one.move)
        ]
        browser.move(seat, (wanted or moves)[0].wire())


def test_endings_are_counted_across_play_again_and_deleting_and_the_rest_are_not_named(client):
    ann = at_the_fork(Browser(client))
    go(ann, "Left")
    assert "A new one: 1 of 2" in ann.page()
    assert "endings-found" not in ann.friend().page()
    chosen = with_the_pack(ann, "/new/cerberus/options")["html"]
    assert "1 of 2 endings found Soup &lt;b&gt;at last" in words(chosen)
    assert "Wet Walk" not in chosen + ann.page("?tv=1")
    assert "0 of 2 endings" in words(with_the_pack(ann.friend(), "/new/cerberus/options")["html"])
    go(ann.start("again"), "Left")
    assert "Found before: 1 of 2" in ann.page()
    ann.post("deleted/true")
    go(at_the_fork(ann), "Right")
    client.site.hall.live.clear()
    assert "A new one: 2 of 2" in ann.page()


def test_an_ending_that_the_muse_makes_up_is_not_counted_even_under_a_real_title(client):
    ann = at_the_fork(Browser(client))
    ann.play("muse", "end_game", title="A Wet Walk")
    assert ann.live.table.over
    assert "endings-found" not in ann.page()
    assert "0 of 2 endings" in words(with_the_pack(ann, "/new/cerberus/options")["html"])


def test_the_place_on_the_front_page_follows_undo_and_redo(client):
    ann = Browser(client).start("/new/heroes")
    ann.sit("gm")
    ann.play("gm", "add_character", name="Ione")
    ann.play("gm", "someone_died")
    assert "Ione meets Death" in ann.page("/")
    ann.play("gm", "undo")
    assert "meets Death" not in ann.page("/")
    ann.play("gm", "redo")
    assert "Ione meets Death" in ann.page("/")


def test_continue_opens_the_table_played_last_with_its_night_and_players(client, monkeypatch):
    monkeypatch.setattr(labelling, "SECONDS_BETWEEN_STAMPS", 0)
    ann = Browser(client)
    assert 'id="continue"' not in ann.page("/")
    assert "/new/cerberus?saga=true" in ann.page("/")
    saga = ann.start("/play/cerberus", name="Ann", **{"option.saga": "true"}).url
    for _ in range(4):
        ann.start("/play/watch")
    ann.url = saga
    seat = ann.seat()
    table = ann.live.table
    ann.move(seat, next(one for one in table.game.legal(table.known(seat), seat) if one.awaited).wire())
    offered = ann.page("/").partition('id="continue"')[2].partition(">Continue<")[0]
    assert "The Leash, night 1" in offered
    assert "With Ann" in offered
    assert offered.endswith(f'href="{saga}"')


@pytest.mark.parametrize(
    ("monster", "option", "value"), [("hydra", "heads", "5"), ("orthrus", "pair", "dio,tria")]
)
def test_play_again_starts_from_the_same_heads(client, monster, option, value):
    ann = Browser(client).start("/play/cerberus", **{"option.monster": monster, f"option.{option}": value})
    ticked = re.findall(rf'name="option.{option}" value="(\w+)" checked', ann.page("again"))
    assert ",".join(ticked) == value


def test_each_night_of_a_saga_counts_for_its_own_story(client):
    ann = Browser(client).start("/new/cerberus", referee="me", **{"option.saga": "true"})
    table = ann.live.table
    for seat in ann.live.seats[1:]:
        ann.sit(seat)
    while not table.truth.saga.past:
        seat = table.game.waiting(table.truth)[0]
        offers = [one for one in table.game.legal(table.known(seat), seat) if one.awaited]
        ann.move(seat, offers[-1].wire())
    night = table.truth.saga.past[0]
    assert f"Endings of {night.story}" in ann.page()
    assert night.ending in ann.page("/").partition('id="endings"')[2]
