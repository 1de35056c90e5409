"""One phone passed round the table, and news of the seats on a friend's."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.playing import play_now

PHONE = {"width": 375, "height": 620}
SEAL = "#dock form[data-move] button.primary"


@pytest.fixture
def phone(server, visitor):
    """Three heads of the Watch on one touch screen, at the first curtain."""
    phone = visitor(PHONE).go(server.url)
    post = phone.context.request.post
    url = server.url + post(f"{server.url}/new/watch").json()["go"]
    for seat in ("ena", "dio", "tria"):
        post(f"{url}/sit", form={"seat": seat, "name": f"Friend of {seat}"})
    phone.touch = phone.context.new_cdp_session(phone.page)
    phone.touch.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    return phone.go(url)


def touch(phone, point, at):
    for kind, points in (("touchStart", [point]), ("touchEnd", [])):
        phone.touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at})


def double_tap(phone, first, second, gap):
    """The taps are stamped `gap` ms apart, but the second waits for what the first brings up under it."""
    page = phone.page
    page.locator(first).scroll_into_view_if_needed()
    box, at = page.locator(first).bounding_box(), time.time()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch(phone, point, at)
    page.wait_for_selector(second)
    phone.wait_until_live()
    # Wherever the layout has put it, it is moved under the finger.
    page.locator(second).evaluate(
        """(it, {x, y}) => Object.assign(it.style, {
            position: "fixed", zIndex: 9, left: `${x - 20}px`, top: `${y - 20}px`})""",
        point,
    )
    touch(phone, point, at + gap / 1000)
    page.wait_for_timeout(600)


def lift(phone):
    phone.page.locator("#curtain a").click()
    phone.page.wait_for_selector("#hide")
    phone.wait_until_live()


def play_until_bids(phone):
    lift(phone)
    while not phone.page.locator(SEAL).count():
        phone.tap(phone.page.locator("#dock button[data-move]").first)
        if phone.page.locator("#curtain").count():
            lift(phone)


@pytest.mark.parametrize("gap", [150, 300])
def test_a_second_tap_neither_lifts_the_curtain_nor_seals_a_bid(phone, gap):
    page = phone.page
    play_until_bids(phone)
    double_tap(phone, SEAL, "#curtain a", gap)
    expect(page.locator("#curtain")).to_be_visible()
    revision = phone.revision
    phone.go(page.url)
    double_tap(phone, "#curtain a", SEAL, gap)
    expect(page.locator("#screen[data-awaited] #hide")).to_be_visible()
    page.locator("#hide").click()
    expect(page.locator("#curtain")).to_be_visible()
    assert phone.revision == revision


def test_back_and_reload_come_to_the_curtain(phone):
    page = phone.page
    for leave in (
        page.reload,
        lambda: (page.locator("#rules").click(), page.wait_for_url("**/rules/*"), page.go_back()),
    ):
        lift(phone)
        leave()
        expect(page.locator("#curtain")).to_be_visible()
        expect(page.locator("#desire")).to_have_count(0)
    phone.check_screen()


def test_a_friends_phone_shows_a_banner_and_comes_back_after_a_restore(server, visitor):
    host = play_now(visitor(), server)
    url = host.page.url
    friend = visitor(PHONE).sit(url, "dio", "Bo")
    expect(friend.page.locator("#seat-banner")).to_have_count(0)
    host.context.request.get(f"{url}/export")
    expect(friend.page.locator("#seat-banner")).to_be_in_viewport()
    friend.check_screen()
    friend.page.get_by_role("button", name="OK", exact=True).click()
    expect(friend.page.locator("#seat-banner")).to_have_count(0)
    host.context.request.post(f"{url}/deleted/true")
    friend.page.get_by_text("This table was deleted", exact=True).wait_for()
    host.context.request.post(f"{url}/deleted/false")
    friend.page.wait_for_selector("#screen[data-seat=dio]")
