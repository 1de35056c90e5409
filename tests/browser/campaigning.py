"""Running a campaign as a GM would: by the words on the screen."""

from playwright.sync_api import expect


def start(gm, server, host, *party):
    page = gm.go(server.owner_link).page
    gm.go(page.url + "new/heroes")
    with page.expect_response("**/options"):
        page.get_by_label("Old-school").check()
    with page.expect_response("**/options"):
        page.get_by_label(host).check()
    expect(page.get_by_label("The campaign's name")).to_have_attribute("placeholder", f"{host} campaign")
    page.get_by_role("button", name="Set the table").click()
    gm.wait_until_live()
    for name, luck in party:
        page.locator("#add-character [name=name]").fill(name)
        page.locator("#add-character [name=luck]").fill(luck)
        press(gm, "Add")
        expect(page.locator("#add-character [name=name]")).to_have_value("")
    return page


def press(visitor, name):
    visitor.tap(visitor.page.get_by_role("button", name=name, exact=True))


def show(visitor, name):
    visitor.page.get_by_role("button", name=name, exact=True).click()


def follow(visitor, link):
    with visitor.page.expect_navigation():
        link.click()
    visitor.wait_until_live()


def players_link(gm):
    show(gm, "Player’s link")
    link = gm.page.locator("#notice .link").input_value()
    gm.page.keyboard.press("Escape")
    return link


def open_tab(visitor, name):
    follow(visitor, visitor.page.locator("#tabs").get_by_role("link", name=name, exact=True))
    return visitor


def use_own_dice(gm):
    show(gm, "More")
    press(gm, "Use my own dice")


def roll(gm, *throws):
    for faces in throws:
        gm.page.get_by_label("The dice, with spaces between").fill(faces)
        press(gm, "Done")
