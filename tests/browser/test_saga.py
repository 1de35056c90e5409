import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import set_up, tool, wait_for_turn, way_on

SHORT_PHONE = {"width": 375, "height": 620}
HEARTS = {"To stay, and be his", "To run, and be nobody’s", "To take the throne"}
NIGHTS = 5
THE_END = re.compile(r'turned over|id=\\?"ending\\?"')


def hearts_in(text):
    return {heart for heart in HEARTS if heart in text}


def play_the_night(me):
    """Until the kennel, or the end of the saga."""
    while wait_for_turn(me) and not me.page.locator("#resting").count():
        keepsake = me.page.locator(".bring-out .btn")
        me.tap(keepsake.first if keepsake.count() else way_on(me))


def open_seat(me, seat):
    me.page.locator("#open-seats").click()
    return me.page.locator(f"#seat-{seat}")


def moved_to_a_new_table(me, server, folder):
    save = folder / "saga.json"
    save.write_bytes(me.context.request.get(f"{me.page.url}/export").body())
    me.go(server.url).page.get_by_text("Import a saved table").click()
    me.page.get_by_label("The save file").set_input_files(save)
    me.page.get_by_role("button", name="Import").click()
    me.wait_until_live()
    return me.page.url


@pytest.mark.sweep
def test_a_saga_outlasts_a_restart_an_import_and_a_new_player_and_keeps_its_hearts(server, visitor, tmp_path):
    host, heir, tv = visitor(SHORT_PHONE), visitor(SHORT_PHONE), visitor()
    url = set_up(host, server, "The Leash")
    me = host.sit(url, "ena", "Zoë")
    heart = me.page.locator("#first-night h3").inner_text()
    me.page.get_by_role("button", name="Fill with bots").click()
    tv.go(f"{url}?tv=1")
    for night in range(1, NIGHTS):
        play_the_night(me)
        expect(me.page.locator("#resting")).to_be_visible()
        expect(me.page.locator("#ending")).to_have_count(0)
        standing = me.page.locator("#saga-strip").text_content()
        if night == 1:
            server.kill()
            server.start()
            me.go(url)
        elif night == 2:
            url = moved_to_a_new_table(me, server, tmp_path)
            me.sit(url, "ena", "Zoë")
            tv.go(f"{url}?tv=1")
        elif night == 3:
            open_seat(me, "ena").get_by_role("button", name="Leave").click()
            me.page.wait_for_selector("#screen[data-seat='']")
            me = heir.sit(url, "ena", "Tom")
        assert me.page.locator("#saga-strip").text_content() == standing
        assert hearts_in(me.everything_received()) == {heart}
        assert not hearts_in(tv.everything_received())
        me.tap(me.page.locator("#begin-night"))
        expect(me.page.locator("#previously")).to_contain_text(f"Night {night + 1} of {NIGHTS}")
        expect(me.page.locator("#previously")).to_contain_text(heart)
    play_the_night(me)

    for one, known in ((host, {heart}), (heir, {heart}), (tv, set())):
        expect(one.page.locator("#ending #account-ena")).to_contain_text(heart)
        assert hearts_in(one.page.locator("#ending").inner_text()) == HEARTS
        assert hearts_in("".join(push for push in one.pushes if not THE_END.search(push))) == known
    for one in (host, heir):
        expect(one.page.locator(".all-nights li")).to_have_count(NIGHTS)
    me.check_screen()


def test_a_muse_runs_a_night_and_one_tap_on_begin_leaves_the_count_with_the_others(server, visitor):
    muse = visitor()
    url = set_up(muse, server, "The Leash", "I am")
    ena, dio = (visitor(SHORT_PHONE).sit(url, seat, seat) for seat in ("ena", "dio"))
    muse.tap(tool(muse, "Saga").get_by_role("button", name="Raise Loyalty"))
    expect(ena.page.locator(".track-move")).to_contain_text("Loyalty +1 By the Muse’s word")
    ena.check_screen()
    muse.tap(muse.page.locator("#muse-saga").get_by_role("button", name="Down to Typhon"))
    muse.tap(tool(muse, "Secrets").get_by_role("button", name="Give Dio one open treat"))
    muse.tap(muse.page.get_by_role("group", name="Dio’s Wish").get_by_role("button", name="Grant"))
    muse.page.keyboard.press("Escape")
    story = tool(muse, "Story")
    story.get_by_text("End the night").first.click()
    muse.tap(story.locator("details[open] button"))
    dio.tap(dio.page.get_by_role("button", name="A link of Typhon’s chain"))
    expect(ena.page.locator("#kennel")).to_be_visible()
    ena.check_screen()

    ena.tap(ena.page.locator("#begin-night"))
    expect(ena.page.locator("#count")).to_be_hidden()
    expect(dio.page.locator("#previously")).to_contain_text("You were Best Head")
    for part in ("#account-dio .epilogue", "#best-head", "#kennel"):
        expect(dio.page.locator(part)).to_be_visible()

    muse.tap(tool(muse, "Saga").locator(".choice").first)
    muse.tap(tool(muse, "Task").get_by_role("button", name="Dynamic, need 2"))
    dio.tap(dio.page.get_by_role("button", name="Bring out A link"))
    expect(ena.page.locator("#trial")).to_contain_text("+2 dice for Dio")
    expect(dio.page.locator(".bring-out")).to_have_count(0)
