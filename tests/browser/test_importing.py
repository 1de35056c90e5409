from playwright.sync_api import expect

from tests.browser.campaigning import press, show, start
from tests.browser.importing import choose, import_dungeon, paste_party, preview_party
from tests.export.maps import NOTES, one_page


def test_a_gm_pastes_a_party_and_imports_a_dungeon(server, visitor):
    gm = visitor()
    page = start(gm, server, "Mazes & Minotaurs")
    understood = preview_party(gm, "Character\tLvl\tLuck mod\tHP\nIanthe\t2\t+1\t14\nBram\ttwo\t−1\t9")
    expect(understood).to_contain_text("Row 3 (Bram)")
    gm.check_screen()
    show(gm, "Go back")
    expect(page.locator("#party")).to_have_count(0)
    paste_party(gm, "Character\tLvl\tLuck mod\tHP\nIanthe\t2\t+1\t14\nBram\t2\t−1\t9")
    choose(page.locator("#paste-party [name=file]"), "party.csv", "\ufeffName;Level\nBram;2\nZoë;3".encode())
    expect(understood).to_contain_text("already, and left as they are: Bram")
    press(gm, "Add this one")
    expect(page.locator("#party [data-region^=member-]")).to_contain_text(["Ianthe", "Bram", "Zoë"])

    assert "5 rooms and 2 secret doors" in import_dungeon(gm, "abbey.json", one_page())
    choose(page.locator("#import-dungeon [name=file]"), "abbey.json", one_page()[:-9])
    show(gm, "Import")
    expect(page.locator("#import-dungeon [data-faults]")).to_contain_text("cut short")
    gm.check_screen()
    assert "nothing was added" in import_dungeon(gm, "abbey.json", one_page(), then="Look at it")
    expect(page.locator("#game")).to_contain_text(NOTES[0])
