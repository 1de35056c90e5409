import pytest
from playwright.sync_api import expect

from tests.browser import gatekeeping
from tests.browser.campaigning import follow, players_link, start
from tests.support.visitor import LAPTOP


@pytest.mark.parametrize("whole", [False, pytest.param(True, marks=pytest.mark.sweep)])
def test_the_gm_hands_the_table_to_the_dog_and_edits_the_ending(server, visitor, whole):
    gm = visitor(LAPTOP)
    page = start(gm, server, "Mazes & Minotaurs", ("<b>{leader}", "0"))
    follow(gm, page.get_by_role("link", name="<b>{leader}").first)
    player = visitor().go(players_link(gm))

    gatekeeping.hand_over(gm, player)
    expect(player.page.locator("#screen")).to_have_attribute("data-seat", "ena")
    if not whole:
        gatekeeping.skip_to(gm, "The lodger", player)
    ending = gatekeeping.play_the_dog(gm, player)
    assert "&lt;b&gt;{\u2060leader}" in player.everything_received()

    proposal = gatekeeping.come_back(gm, player)
    expect(proposal).to_contain_text(ending)
    gm.check_screen()
    player.check_screen()
    proposal.get_by_label("The price, in words").fill("One sausage a year.")
    gatekeeping.confirm_the_proposal(gm, player, everyone_out=True)
    expect(player.page.locator("#news")).to_contain_text("Out: <b>{leader}.")
    expect(player.page.locator("#news")).to_contain_text("One sausage a year.")
