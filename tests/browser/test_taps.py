"""The second half of a double tap does nothing, by touch, in every game."""

import pytest
from playwright.sync_api import expect

from tests.browser.campaigning import start
from tests.browser.playing import set_up

# Whatever the game draws next, a new control lies under the finger, as large as the screen.
AMBUSH = """() => {
  const trap = Object.assign(document.createElement("button"), { id: "trap", textContent: "Trap" });
  Object.assign(trap.style, { position: "fixed", inset: 0, width: "100%", zIndex: 99 });
  trap.onclick = () => { trap.textContent = "Sprung"; };
  document.body.append(trap);
}"""


def a_move_in(game, me, server):
    if game == "heroes":
        start(me, server, "5e")
        me.page.locator("#add-character [name=name]").fill("Ana")
        return me.page.get_by_role("button", name="Add", exact=True)
    me.go(server.owner_link).page.get_by_role("button", name="Play now").nth(int(game == "watch")).click()
    me.wait_until_live()
    me.page.wait_for_selector("#screen[data-awaited]")
    while (turn := me.page.locator("#game [data-next]:visible")).count():
        turn.first.click()
    moves = "button[data-move], form[data-move] button:not([type=button])"
    return me.page.locator(f"#game :is({moves}):visible:enabled").first


@pytest.mark.parametrize(("game", "apart"), [("cerberus", 0.15), ("watch", 0.3), ("heroes", 0.22)])
def test_a_second_tap_does_nothing_to_a_new_control_and_a_deliberate_one_works(server, visitor, game, apart):
    me = visitor(touch=True)
    control, before = a_move_in(game, me, server), me.revision

    def the_screen_changes():
        me.page.wait_for_selector(f"#screen:not([data-revision='{before}'])")
        me.page.evaluate(AMBUSH)

    me.double_tap(control, apart, the_screen_changes)
    trap = me.page.locator("#trap")
    assert trap.text_content() == "Trap"
    me.touch(trap)
    expect(trap).to_have_text("Sprung")


def test_a_second_tap_neither_shuts_a_dialog_nor_acts_on_the_next_page(server, visitor):
    me = visitor(touch=True)
    set_up(me, server, "I am", "Free play")
    me.double_tap(me.page.locator("#open-menu"))
    expect(me.page.locator("#menu")).to_be_visible()
    me.page.keyboard.press("Escape")

    def the_rules_open():
        me.page.wait_for_url("**/rules/*")
        me.page.evaluate(AMBUSH)

    me.double_tap(me.page.locator("#rules"), meanwhile=the_rules_open)
    trap = me.page.locator("#trap")
    assert trap.text_content() == "Trap"
    trap.press("Enter")
    expect(trap).to_have_text("Sprung")


def test_a_form_sent_before_its_script_has_come_waits_for_it(server, visitor):
    player, held = visitor(), []
    player.context.route("**/static/page.js", lambda route: route.continue_() if held else held.append(route))
    player.page.goto(server.url, wait_until="commit")
    player.page.get_by_role("button", name="Play now").first.click()
    while not held:
        player.page.wait_for_timeout(20)
    held[0].continue_()
    player.wait_until_live()
    expect(player.page.locator("#screen")).to_have_attribute("data-seat", "ena")
