from playwright.sync_api import expect

from tests.browser import skirmishing as fight
from tests.browser.campaigning import open_tab, players_link, press, roll, show, start, use_own_dice
from tests.support.visitor import SMALL_PHONE


def test_a_fight_on_two_phones_and_a_tv_leads_to_death(server, visitor):
    gm, ana, tv = visitor(SMALL_PHONE), visitor(), visitor({"width": 1280, "height": 720})
    table = start(gm, server, "Mazes & Minotaurs", ("Ana", "0")).url.partition("?")[0]
    ana.go(players_link(gm.go(f"{table}?who=ana")))
    tv.go(f"{table}?tv=1")

    fight.start_fight(gm, "2 goblins, 713 hp, AC 15", begin=False)
    gm.page.get_by_label("Initiative of Ana").fill("40")
    gm.page.get_by_label("Initiative of Ana").blur()
    expect(fight.row(tv, "Ana")).to_contain_text("40")
    fight.next_turn(gm)
    fight.send_in(gm, "Zzyzx, 9 hp", hidden=True)
    fight.damage(gm, "Goblin 2", 6)
    expect(fight.row(gm, "Goblin 2")).to_contain_text("707 / 713")
    gm.check_screen()
    assert gm.page.locator("#tabs a").count() == 7

    expect(ana.page.locator("#skirmish-strip")).to_contain_text("Your turn")
    press(ana, "End my turn")
    expect(tv.page.locator(".turn-row[aria-current]")).to_contain_text("Goblin")

    show(gm, "Dice")
    gm.page.get_by_label("Secret").check()
    for _ in range(2):
        gm.page.get_by_label("What for").fill("Zzyzx stirs")
        press(gm, "Roll a d20")
        expect(gm.page.get_by_label("What for")).to_have_value("")
        expect(gm.page.get_by_label("Secret")).to_be_checked()
    gm.go(gm.page.url).wait_until_live()
    show(gm, "Dice")
    expect(gm.page.get_by_label("Secret")).to_be_checked()
    gm.page.get_by_label("Secret").uncheck()
    gm.tap(gm.page.get_by_role("button", name="↻ Zzyzx stirs"))
    gm.page.keyboard.press("Escape")

    use_own_dice(open_tab(ana, "Fight"))
    show(ana, "Dice")
    ana.page.get_by_role("textbox", name="Dice").fill("2d6+3")
    press(ana, "Roll")
    roll(ana, "4 5")
    expect(tv.page.locator("#rolls .total")).to_have_text(["Total 12"])
    expect(gm.page.locator("#announcer")).to_contain_text("Ana rolls 2d6+3: 4 + 5 + 3 = 12.")

    fight.bring_to_nought(ana, "Ana")
    ana.check_screen()
    fight.go_to_someone_died(gm, "Ana")
    gm.tap(gm.page.get_by_role("button", name="Fights Death"))
    expect(fight.row(ana, "Ana")).to_contain_text("at Death's door")
    expect(tv.page.get_by_role("heading", name="Death is on his way")).to_be_visible()
    expect(fight.row(tv, "Goblin 2")).to_be_visible()
    for other in (ana, tv):
        received = other.everything_received()
        assert "Goblin 2" in received
        assert not [secret for secret in ("Zzyzx", "/ 713", "of 713", "AC 15") if secret in received]
