"""A soul is lost, found in the Five Towers and brought home, where a spell has its place."""

from playwright.sync_api import expect

from tests.browser import towers
from tests.browser.campaigning import players_link, press, show, start
from tests.heroes.towers import TOWERS
from tests.support.visitor import LAPTOP


def lose_blue_and_imbue_light(gm):
    show(gm, "Edit souls")
    form = gm.page.locator("#souls-gone-ana")
    form.get_by_label("Blue").check()
    form.get_by_label("Where the newly lost ones left").fill("the old mill")
    press(gm, "Set the souls")
    show(gm, "Imbue Living Spell")
    gm.page.locator("#imbue-ana [name=spell]").fill("Light")
    gm.page.locator("#imbue-ana [name=donor]").fill("Bo")
    press(gm, "Imbue")


def test_a_soul_is_won_back_and_its_player_chooses_it_over_a_spell(server, visitor):
    gm, ana, soul = visitor(LAPTOP), visitor(), "Ana's Blue soul"
    start(gm, server, "5e", ("Ana", "0"), ("Bo", "0"))
    towers.open_character(gm, "Ana")
    ana.go(players_link(gm))
    lose_blue_and_imbue_light(gm)
    towers.add_the_towers(gm, "Ana")
    assert TOWERS.title not in ana.everything_received()

    towers.go_to_the_soul(gm, "Ana", soul)
    expect(ana.page.locator("#news")).to_contain_text("I left on day 1. The old mill, of all places.")
    gm.check_screen()
    towers.win_the_soul(gm, soul, "Bo")
    expect(ana.page.locator("#trail-ana-blue")).to_contain_text("Bo carries it.")
    towers.bring_it_home(gm, soul)
    expect(ana.page.locator("#homecoming")).to_contain_text("Light returns to Bo.")
    ana.check_screen()
    towers.keep(ana, "the Blue soul")
    expect(ana.page.locator(".to-write")).to_contain_text("Blue soul home.")
    expect(ana.page.locator("#souls-ana .lights :is(.out, .spell)")).to_have_count(0)
    towers.carry_on(gm)

    received = ana.everything_received()
    secrets = [room.secrets for room in TOWERS.rooms]
    secrets += [room.sight.read for room in TOWERS.rooms if room.id != "toll"]
    secrets += [one.wants for room in TOWERS.rooms for one in room.souls]
    secrets += [one.helps for room in TOWERS.rooms for one in room.leaves]
    assert not [words for words in secrets if words[:40] in received]
