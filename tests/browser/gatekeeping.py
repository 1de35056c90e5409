"""The hound at the gate, as a GM and players would do it. Each takes Visitors."""

from playwright.sync_api import expect

from tests.browser.campaigning import follow, press
from tests.browser.playing import is_over, take_turns


def _button(visitor, name):
    return visitor.page.get_by_role("button", name=name, exact=True)


def hand_over(gm, *players):
    """Everyone starts in the campaign, and ends at the dog's table."""
    if not gm.page.locator("#the-gate").count():
        gm.go(gm.page.url.partition("?")[0] + "?tab=dungeons")
    follow(gm, _button(gm, "Hand the table to the dog"))
    for player in players:
        follow(player, _button(player, "Become Cerberus"))


def play_the_dog(gm, *players):
    """To whatever ending the first way on leads. Returns its title."""
    take_turns([gm, *players], 600)
    assert is_over(gm)
    return gm.page.locator("#ending h2").first.inner_text()


def skip_to(gm, scene, *players):
    """The Muse turns to the scene with this title."""
    gm.page.locator("[data-open=muse-other]").click()
    dialog = gm.page.locator("#muse-other")
    dialog.locator("summary", has_text="Jump to any scene").click()
    dialog.locator("select[name=scene]").select_option(label=scene)
    gm.tap(dialog.locator("form:has(select[name=scene]) button"))
    for player in players:
        player.catch_up()


def come_back(gm, *players):
    """Returns the form that holds the proposal."""
    follow(gm, _button(gm, "Take the ending to the campaign"))
    for player in players:
        follow(player, _button(player, "Back to the campaign"))
    return gm.page.locator("#gate-proposal")


def confirm_the_proposal(gm, *players, everyone_out=False):
    """With `everyone_out`, the GM first overrules the dog: all get out, with every soul and no pledge."""
    if everyone_out:
        for box in gm.page.locator("#gate-proposal :is([name=out], [name=souls])").all():
            box.check()
        gm.page.get_by_label("Who left a soul in pledge").select_option("")
    press(gm, "Confirm, and tell the players")
    for player in players:
        expect(player.page.locator("#news")).to_contain_text("The hound at the gate")
        expect(player.page.locator("#gate-way")).to_have_count(0)
