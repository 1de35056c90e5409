import re

import pytest
from playwright.sync_api import expect

from katabasis.content import our_library
from katabasis.games.watch.cards import deck
from tests.browser.playing import is_awaited, is_over, wait_for_turn
from tests.support.visitor import LAPTOP, SMALL_PHONE

WAYS_ON = "#dock :is(.playing-card, button.choice, .btn.primary, .btn.big):visible"
GO_ON = """async () => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const more = "more" in document.body.dataset;
    if (more) document.querySelector("[data-next]").click();
    return more;
}"""
DESIRES = deck(our_library()).desires


def set_up(host, server, heads, seat="ena"):
    page = host.go(server.owner_link).go(f"{server.url}/new/watch").page
    page.get_by_role("radio", name=str(heads), exact=True).check()
    page.get_by_text("Gentle").click()
    page.get_by_role("button", name="Set the table").click()
    host.wait_until_live()
    host.sit(page.url, seat, "Zoë")
    return page.url


def fill_with_bots(host):
    host.page.get_by_role("button", name="Fill with bots").click()
    host.page.wait_for_selector("#empty-seats", state="detached")


def phase_of(one):
    return re.search(r"phase-(\w+)", one.page.locator("#watch").get_attribute("class"))[1]


def way_on(one):
    return one.page.locator(WAYS_ON).first


def next_to_play(people):
    """None once the game is over."""
    while not is_over(people[0]):
        for one in people:
            one.catch_up()
            if is_awaited(one):
                return one
    return None


def play_until(people, wanted):
    while not wanted(one := next_to_play(people)):
        one.tap(way_on(one))
    return one


def desires_in(one):
    received = one.everything_received()
    return [desire for desire in DESIRES if desire.title in received]


def test_two_people_and_a_bot_play_a_whole_watch_and_no_bid_or_desire_leaks(server, visitor):
    ena, dio, tv = visitor(), visitor(LAPTOP), visitor(LAPTOP)
    url = set_up(ena, server, 3)
    dio.sit(url, "dio", "<b>Νίκος</b>")
    tv.go(f"{url}?tv=1")
    fill_with_bots(ena)
    people, checked = [ena, dio], set()
    while one := next_to_play(people):
        phase, page = phase_of(one), one.page
        if phase not in checked:
            checked.add(phase)
            one.check_screen()
        if phase == "bid" and one is ena and is_awaited(dio) and "sealed" not in checked:
            checked.add("sealed")
            what_others_get(ena, [dio, tv], dice=2)
            assert what_others_get(ena, [dio, tv], dice=1) == what_others_get(ena, [dio, tv], dice=2)
            ena.check_screen()
            tv.check_screen()
        elif phase == "bid" and page.locator("#bid .dare").count() and "dominate" not in checked:
            page.locator("#bid .challenge").check()
            one.tap(page.get_by_role("button", name="Seal and Dominate"))
        elif phase == "points":
            gaining = "Gain" in page.locator("#dock .ask").inner_text()
            one.tap(page.locator("#dock").get_by_role("button", name="Ego" if gaining else "Psyche"))
        else:
            one.tap(way_on(one))
    assert {"call", "bid", "sealed", "roll"} <= checked

    for one in (ena, dio, tv):
        expect(one.page.locator(".unmasked")).to_have_count(3)
        one.check_screen()
    revealed = {head: ena.page.locator(".unmasked", has_text=head).inner_text() for head in ("Ena", "Dio")}
    for one, own in ((ena, revealed["Ena"]), (dio, revealed["Dio"]), (tv, "")):
        before_the_end = "".join(push for push in one.pushes if "unmasked" not in push)
        known = [desire.title for desire in DESIRES if desire.title in before_the_end]
        assert len(known) == bool(own) and all(title in own for title in known)
    for screen in (ena, dio, tv):
        assert not [push for push in screen.pushes if "<b>Νίκος" in push]


def what_others_get(bidder, others, dice):
    """Seal a bid, and return all that the others can then see, less what counts the moves."""
    page = bidder.page
    if not page.locator("#bid").is_visible():
        page.get_by_text("Look at it, or change it").click()
    page.locator("#bid [name=goal]").nth(dice % 2 - 1).check()
    page.locator(f"#bid [name=dice][value='{dice}']").check()
    bidder.tap(page.get_by_role("button", name="Seal your bid"))
    expect(page.locator(f"#bid [name=dice][value='{dice}']")).to_be_checked()
    seen = []
    for other in others:
        other.catch_up()
        expect(other.page.locator("#sealed-ena")).to_be_visible()
        loaded = other.context.request.get(other.page.url).text()
        pushed = next(push for push in reversed(other.pushes) if push.startswith("draw "))
        seen += re.sub(r'data-revision=\S+|id=.?"undo[^>]+', "", loaded + pushed).splitlines()
    return seen


@pytest.mark.sweep
def test_a_whole_watch_is_played_by_keyboard(server, visitor):
    me = visitor(LAPTOP)
    set_up(me, server, 2)
    fill_with_bots(me)
    me.page.locator("#game").focus()
    while wait_for_turn(me):
        before, control = me.revision, way_on(me).element_handle()
        for _ in range(40):
            if control.evaluate("control => control === document.activeElement"):
                break
            me.page.keyboard.press("Tab")
        me.page.keyboard.press("Enter")
        me.page.wait_for_selector(f"#screen:not([data-revision='{before}'])")
    expect(me.page.locator(".unmasked")).to_have_count(2)


def test_a_bid_fits_a_small_phone_shows_its_chances_and_can_be_left_to_advice(server, visitor):
    me = visitor(SMALL_PHONE)
    set_up(me, server, 6, "tria")
    assert len(desires_in(me)) == 1
    fill_with_bots(me)
    play_until([me], lambda one: phase_of(one) == "bid")
    page = me.page
    while page.evaluate(GO_ON):
        pass
    expect(page.locator("#bid")).to_be_in_viewport(ratio=1)
    expect(page.locator(".lesson")).to_contain_text("Bid in secret")

    for dice in "123":
        page.get_by_role("radio", name=dice, exact=True).check()
        expect(page.locator(".prospects > :has(b):visible")).to_have_class(f"if-back if-{dice} if-plain")

    for dialog in ("order", "desire", "help", "advice"):
        page.locator(f"#open-{dialog}").click()
        expect(page.locator(f"#{dialog} :is(p, .scene)").first).to_be_visible()
        me.check_screen()
        page.keyboard.press("Escape")
    page.locator("#open-advice").click()
    goal, dice = re.search(r"(\w+) with (\d)", page.locator("#advice .ask").inner_text()).groups()
    me.tap(page.get_by_role("button", name="Do that"))
    expect(page.locator("#log")).to_contain_text(re.compile(r" bids \d"))
    # Six bids can be longer than a line of the short log.
    whole_log = me.context.request.get(f"{page.url}/log").text()
    assert re.search(rf"Tria bids {dice} di\w+ for {goal}", whole_log)


def test_sight_changes_a_bid_after_the_reveal_and_a_line_being_typed_outlasts_a_move(server, visitor):
    ena, tria = visitor(), visitor()
    tria.sit(set_up(ena, server, 3), "tria", "Tom")
    fill_with_bots(ena)
    play_until([tria, ena], lambda one: phase_of(one) == "bid")
    ena.tap(way_on(ena))
    ena.page.locator("#open-telling").click()
    line = "<i>Γαβ</i> said the dog 🐕"
    ena.page.locator("#telling textarea").fill(line)

    tria.page.get_by_role("checkbox", name="Sight").check()
    tria.tap(way_on(tria))
    expect(tria.page.locator("#dock .ask")).to_contain_text("You saw it coming")
    expect(tria.page.locator(".stake")).to_have_count(3)
    tria.check_screen()

    ena.catch_up()
    ena.check_screen()
    ena.tap(ena.page.get_by_role("button", name="Add it to the story"))
    expect(tria.page.locator("#voices")).to_contain_text(line)
    tria.page.get_by_role("radio", name="1", exact=True).check()
    tria.tap(way_on(tria))
    expect(ena.page.locator("#log")).to_contain_text("changes to 1 die")
