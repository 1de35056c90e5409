"""Bringing files to a campaign, as a GM would."""

from playwright.sync_api import expect

from tests.browser.campaigning import follow, open_tab, press, show


def choose(field, name, data):
    field.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def import_dungeon(gm, name, data, then="Done"):
    """`then` is Done, Look at it, Edit it or Mark its rooms. Returns the report."""
    page = gm.page
    if not page.locator("#import-dungeon").count():
        gm.go(page.url.partition("?")[0] + "?tab=dungeons")
    choose(page.locator("#import-dungeon [name=file]"), name, data)
    show(gm, "Import")
    report = page.locator("#imported")
    expect(report).to_be_visible()
    told = report.inner_text()
    if then == "Done":
        report.get_by_role("button", name=then).click()
    else:
        follow(gm, report.get_by_role("link", name=then))
    return told


def preview_party(gm, cells):
    if not gm.page.locator("#pasting").count():
        open_tab(gm, "Party")
    if not gm.page.locator("#paste-party").is_visible():
        gm.page.get_by_text("Add a party from a spreadsheet").click()
    gm.page.locator("#paste-party [name=cells]").fill(cells)
    show(gm, "Show who is in it")
    expect(gm.page.locator("#understood")).to_be_visible()
    return gm.page.locator("#understood")


def paste_party(gm, cells):
    press(gm, preview_party(gm, cells).locator("[data-move]").inner_text())
    expect(gm.page.locator("#understood")).to_be_hidden()
    expect(gm.page.locator("#paste-party [name=cells]")).to_have_value("")
