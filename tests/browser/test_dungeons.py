"""A GM runs a dungeon of their own, and a player's map keeps up."""

from playwright.sync_api import expect

from tests.browser import delving
from tests.browser.campaigning import follow, open_tab, players_link, press, start
from tests.heroes.dungeons import KEEP


def test_a_secret_door_stairs_and_a_second_floor(server, visitor, tmp_path):
    gm, ana = visitor(), visitor()
    page = start(gm, server, "Mazes & Minotaurs", ("Ana", "0"))
    follow(gm, page.get_by_role("link", name="Ana").first)
    theirs = open_tab(ana.go(players_link(gm)), "Map").page
    (tmp_path / "keep.toml").write_text(KEEP, "utf-8")
    delving.add_dungeon_pack(gm, tmp_path / "keep.toml")
    delving.go_to_dungeon(gm, "The Drowned Keep")

    press(gm, "The party enters")
    expect(theirs.locator("#chamber-0 .door")).to_have_count(1)
    delving.find_secret_door(gm)
    expect(theirs.locator("#chamber-0 .door")).to_have_count(2)
    delving.enter_room(gm, "tower")
    expect(theirs.locator("#chamber-1 .stairs")).to_be_visible()
    assert not [
        word for word in ("cistern", "Black water", "glittering") if word in ana.everything_received()
    ]

    delving.take_stairs(gm)
    expect(theirs.locator("#storeys a")).to_contain_text(["The keep", "The cistern"])
    expect(theirs.locator("#party-token")).to_be_visible()
    assert "oubliette" not in ana.everything_received()
    gm.check_screen()

    delving.open_floor(ana, "The keep")
    narrow = theirs.locator("#chamber-0").bounding_box()["width"]
    theirs.get_by_label("Zoom in").click()
    assert theirs.locator("#chamber-0").bounding_box()["width"] > narrow * 1.3

    delving.add_fate_row(gm, "ends", "To die of a falling tortoise")
    gm.check_screen()
    assert "tortoise" not in ana.everything_received()
