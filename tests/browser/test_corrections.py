"""A GM puts mistakes right, and moves on to a dungeon of their own."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.campaigning import follow, open_tab, press, show, start

OUR_TOMB = Path(__file__).parents[2] / "src/katabasis/content/data/tomb.toml"


def strike_a_false_death(gm):
    page = gm.page
    follow(gm, page.get_by_role("link", name="Someone died"))
    follow(gm, page.locator(".choice.mortal", has_text="Ana (2)"))
    press(gm, "Death comes")
    page.locator("#fighter-ana-2").get_by_role("button", name="More").click()
    follow(gm, page.get_by_role("link", name="they never fell"))
    show(gm, "Strike out…")
    expect(page.locator("dialog[open]")).to_contain_text("Ana (2) is alive.")
    gm.check_screen()
    press(gm, "Strike it out")
    expect(page.locator("#death-banner")).to_have_count(0)


def edit_a_note_in_two_tabs(gm):
    page = open_tab(gm, "Notes").page
    page.locator("#write-note textarea").fill("The horn")
    press(gm, "Keep it secret")
    follow(gm, page.get_by_role("link", name="Edit"))
    page.get_by_label("Edit the note").fill("Mine")
    other = gm.new_tab()
    other.goto(page.url)
    other.get_by_label("Edit the note").fill("Theirs")
    other.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#changed-elsewhere")).to_contain_text("Theirs")
    other.close()
    follow(gm, page.get_by_role("button", name="Save mine over it"))
    expect(page.locator("article .story")).to_have_text("Mine")


def go_to_another_dungeon(gm, pack):
    page = open_tab(gm, "Tomb").page
    text = OUR_TOMB.read_text("utf-8").replace("exiles-tomb", "barrow")
    pack.write_text(text.replace("The Exile’s Tomb", "The Barrow"), "utf-8")
    show(gm, "More")
    show(gm, "Add packs")
    page.locator("#add-packs [type=file]").set_input_files(pack)
    press(gm, "Add to this table")
    page.get_by_text("Go to another dungeon").click()
    follow(gm, page.get_by_role("button", name="Go there"))
    expect(page.locator("#delve h2").first).to_have_text("The Barrow")


def test_a_gm_corrects_the_record_and_adds_a_dungeon(server, visitor, tmp_path):
    gm = visitor()
    start(gm, server, "Mazes & Minotaurs", ("Ana", "0"), ("Ana", "1"))
    strike_a_false_death(gm)
    edit_a_note_in_two_tabs(gm)
    go_to_another_dungeon(gm, tmp_path / "barrow.toml")
