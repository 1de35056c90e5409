from playwright.sync_api import expect

from tests.browser import picturing
from tests.browser.campaigning import follow, open_tab, players_link, press, show, start
from tests.images.painting import plain

RED, BLUE = (255, 0, 0), (0, 0, 255)


def test_a_gm_writes_reveals_edits_and_erases_a_picture_handout(server, visitor):
    gm, ana = visitor(), visitor()
    page, received = start(gm, server, "5e", ("Ana", "0")), picturing.collect_images(ana)
    follow(gm, page.get_by_role("link", name="Ana").first)
    open_tab(ana.go(players_link(gm)), "Codex")

    picturing.write_handout(gm, "The traitor", picture=plain(BLUE))
    show(gm, "New handout…")
    form = page.locator("#write-handout")
    expect(form.locator("img")).to_have_count(0)
    form.get_by_label("Title").fill("The <map>")
    picturing.choose_picture(form, b"\0\0\0\x18ftypheic", "IMG_1.HEIC")
    expect(form.get_by_role("status")).to_contain_text("IMG_1.HEIC: This is a HEIC")
    picturing.choose_picture(form, plain(RED))
    gm.check_screen()
    press(gm, "Keep it secret")

    picturing.reveal_handout(gm, "The <map>", "Ana")
    picturing.wait_for_colour(ana, received, RED)
    assert ana.page.get_by_alt_text("The <map>").first.bounding_box()["width"] > 280
    assert not picturing.has_colour(received, BLUE)
    assert "traitor" not in ana.everything_received()
    ana.check_screen()

    follow(gm, page.get_by_role("link", name="Edit").first)
    page.get_by_label("Text").fill("It has burned.")
    show(gm, "Remove the picture")
    follow(gm, page.get_by_role("button", name="Save, and show its readers"))
    expect(ana.page.locator(".leaves")).to_contain_text("It has burned.")
    expect(ana.page.locator(".parchment img")).to_have_count(0)

    follow(gm, page.get_by_role("link", name="Edit").first)
    follow(gm, page.get_by_role("button", name="Erase this handout"))
    expect(ana.page.get_by_text("You have nothing to read yet.")).to_be_visible()
