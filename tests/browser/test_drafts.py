"""What is typed and not yet sent."""

from playwright.sync_api import expect

from tests.browser.campaigning import follow, open_tab, press, show, start
from tests.browser.playing import set_up


def test_a_note_outlives_a_change_of_tab_and_a_closed_dialog_forgets_its_edits(server, visitor):
    gm = visitor()
    page = start(gm, server, "5e", ("Mara", "0"))
    note = open_tab(gm, "Notes").page.locator("#write-note textarea")
    note.fill("The horn is cursed.")
    open_tab(gm, "Party")
    follow(gm, page.locator("#game").get_by_role("link", name="Mara").first)
    page.locator("[data-open=edit-character]").click()
    level = page.locator("#edit-character [name=level]")
    level.fill("2")
    show(gm, "Close")
    page.locator("[data-open=edit-character]").click()
    expect(level).to_have_value("1")
    page.keyboard.press("Escape")
    open_tab(gm, "Notes").go(page.url)
    expect(note).to_have_value("The horn is cursed.")
    press(gm, "Keep it secret")
    expect(note).to_have_value("")
    gm.go(page.url)
    expect(note).to_have_value("")


def test_a_draft_is_shown_only_to_the_seat_that_typed_it(server, visitor):
    me = visitor()
    set_up(me, server, "I am", "Free play")
    show(me, "Narrate")
    words = me.page.get_by_label("Shown to everyone")
    words.fill("The river rises.")
    turn_to = """async (seat) => {
      document.getElementById("screen").dataset.seat = seat;
      (await import("/static/drafts.js")).restoreDrafts();
    }"""
    me.page.evaluate(turn_to, "dio")
    expect(words).to_have_value("")
    me.page.evaluate(turn_to, "muse")
    expect(words).to_have_value("The river rises.")
