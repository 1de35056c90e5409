import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    gather,
    is_over,
    play_now,
    set_up,
    take_turns,
    tool,
    wait_for_turn,
    way_on,
)
from tests.support.visitor import LAPTOP, WORKER_STARTS


def kind_of_screen(visitor):
    controls = visitor.page.locator("#dock [data-move]").evaluate_all(
        "all => all.map(one => one.dataset.move)"
    )
    return frozenset(re.findall(r'"verb":"(\w+)"', " ".join(controls)))


@pytest.mark.smoke
def test_one_person_with_bots_finishes_down_to_typhon_on_a_phone_and_plays_again(server, visitor):
    me = play_now(visitor(), server)
    expect(me.page.locator("h1")).to_contain_text("Down to Typhon")
    seen = set()
    while wait_for_turn(me):
        if (kind := kind_of_screen(me)) not in seen:
            seen.add(kind)
            me.check_screen()
        me.tap(way_on(me))
    me.check_screen()
    assert {"vote", "pick", "roll", "move_point"} <= set().union(*seen)
    finished = me.page.url
    me.page.get_by_role("button", name="Play again").click()
    me.page.wait_for_selector("#screen[data-seat=ena][data-awaited]")
    assert me.page.url != finished


@pytest.mark.sweep
def test_a_whole_game_is_played_by_keyboard(server, visitor):
    me = visitor(LAPTOP).go(server.owner_link)

    def press(control):
        for _ in range(60):
            if control.evaluate("control => control === document.activeElement"):
                return me.page.keyboard.press("Enter")
            me.page.keyboard.press("Tab")
        raise AssertionError("Tab never reaches it")

    press(me.page.get_by_role("button", name="Play now").first)
    me.wait_until_live()
    while wait_for_turn(me):
        before = me.revision
        press(way_on(me))
        me.page.wait_for_selector(f"#screen:not([data-revision='{before}'])")
    assert is_over(me)


def test_four_people_play_with_a_human_muse_across_a_kill(server, visitor):
    muse, *heads = everyone = gather(visitor, server, "Down to Typhon", muse_viewport=LAPTOP)
    expect(muse.page.locator("#head-dio")).to_contain_text("<b>Νίκος</b>")
    take_turns(everyone, 14)
    before = [one.page.locator("#game").text_content() for one in heads]

    server.kill()
    expect(heads[0].page.locator("#offline")).to_be_visible()
    server.start()
    for one in everyone:
        one.page.reload() if one is heads[2] else None
        one.wait_until_live()
    assert [one.page.locator("#game").text_content() for one in heads] == before

    take_turns(everyone, 14)
    story = tool(muse, "Story")
    story.get_by_text("End the game").first.click()
    muse.tap(story.locator("details[open] button"))
    for one in everyone:
        expect(one.page.locator("#ending")).to_be_visible()


def test_the_muse_sets_a_task_in_two_taps_and_hides_a_foe(server, visitor):
    muse, *heads = gather(visitor, server, "Free play")
    for name in ("Task", "Foe", "Narrate", "Scores", "Other"):
        tool(muse, name)
        muse.check_screen()
        muse.page.keyboard.press("Escape")

    muse.tap(tool(muse, "Task").get_by_role("button", name="Dynamic, need 2"))
    expect(heads[0].page.locator("#head-ena .chance")).to_contain_text("50%")
    muse.tap(tool(muse, "Other").get_by_role("button", name="Call off"))

    foes = tool(muse, "Foe")
    foes.get_by_text("Find a fair fight").click()
    foes.locator("#matches").get_by_label("Name").fill("The Thing", timeout=WORKER_STARTS)
    foes.locator("#matches").get_by_label("Keep its numbers hidden").check()
    muse.tap(foes.locator("#matches .choice").first)
    expect(muse.page.locator("#whole-fight")).to_contain_text(re.compile(r"whole fight is [4-7]\d%"))
    expect(heads[1].page.locator("#trial")).to_contain_text("Its numbers are hidden")
    heads[1].page.get_by_text("Advice", exact=True).click()
    expect(heads[1].page.locator("#advice")).to_contain_text("should lead")
    assert "%" not in heads[1].page.locator("#game").inner_text()


def test_a_combat_round_takes_the_leader_three_taps_and_the_others_one(server, visitor):
    muse, ena, dio, tria = gather(visitor, server, "Free play", "The 2004 rules")
    muse.tap(tool(muse, "Foe").locator("button[name=foe]").last)
    for head in (ena, dio, tria):
        head.catch_up()
        head.tap(head.page.locator("#head-ena"))
    for _ in range(2):
        ena.catch_up()
        if "round 2" not in ena.page.locator("#trial").text_content():
            ena.tap(way_on(ena))
    expect(dio.page.locator("#trial")).to_contain_text("round 2")


def test_the_muse_answers_trias_sight_in_private(server, visitor):
    muse, ena, dio, tria = gather(visitor, server, "Free play")
    tria.page.locator("#dock summary").click()
    tria.page.locator("#dock details input").first.fill("the ferryman")
    tria.tap(tria.page.locator("#dock details button"))
    vision = muse.page.locator("#dock textarea")
    while not vision.count():
        take_turns([tria, ena, dio, muse], 1)
    vision.fill("He has a FORGED-OBOL.")
    muse.tap(way_on(muse))
    expect(tria.page.locator(".secret").first).to_contain_text("FORGED-OBOL")
    for other in (ena, dio):
        other.catch_up()
        assert "FORGED-OBOL" not in other.everything_received()


def test_a_table_of_two_is_offered_orthrus(server, visitor):
    host = visitor()
    url = set_up(host, server)
    host.sit(url, "ena", "Ann")
    friend = visitor().sit(url, "tria", "Bo")
    host.page.get_by_role("button", name="Orthrus").click()
    expect(host.page.locator(".heads .head")).to_have_count(2)
    friend.page.get_by_role("button", name="Join it").click()
    expect(friend.page.locator(".heads .head")).to_have_count(2)
    expect(friend.page.locator("#head-tria")).to_contain_text("you")
