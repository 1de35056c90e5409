from playwright.sync_api import expect

from tests.browser import mapping as steps
from tests.browser.campaigning import follow, press, show, start
from tests.support.visitor import LAPTOP


def boxes(gm):
    return [room["boxes"] for room in steps.shapes(gm)["rooms"]]


def test_a_dungeon_is_drawn_and_written_with_a_mouse_and_keys(server, visitor):
    gm = visitor(LAPTOP)
    page = start(gm, server, "Mazes & Minotaurs")
    steps.new_dungeon(gm, "The Drowned Mill")
    steps.drag_room(gm, 10, 10, 5, 4)
    page.get_by_label("Read aloud").fill("The wheel still turns.")
    steps.drag_room(gm, 20, 9, 6, 6, "Round")
    steps.write_room(gm, "The cistern", "Black water.", "It is <b>deep</b>.")
    steps.add_monsters(gm, 3, "Goblin", 7)
    steps.add_loot(gm, "A silver key", 12)
    expect(page.locator("#contents")).to_contain_text("3 × Goblin, 7 hp")

    page.get_by_role("link", name="Add a trap").click()
    page.get_by_label("What it is").fill("The slick rim")
    page.get_by_label("A d20 check").check()
    page.get_by_label("The DC").fill("13")
    page.get_by_label("Damage on a failure").fill("2D6")
    follow(gm, page.get_by_role("button", name="Put it in the room"))
    expect(page.locator("#contents")).to_contain_text("DC 13 · 2d6 damage")

    steps.use_tool(gm, "Corridor", (12.5, 11.5), (22.5, 11.7))
    assert [one["boxes"] for one in steps.shapes(gm)["corridors"]] == [[[15, 11, 5, 1]]]
    steps.use_tool(gm, "Secret", (20.1, 11.5))
    steps.use_tool(gm, "Stairs", (23.5, 12.5))
    expect(page.get_by_label("West wall")).to_have_value("secret")
    steps.use_tool(gm, "Wing", (11, 14), (13, 17))
    expect(page.get_by_label("Read aloud")).to_have_value("The wheel still turns.")
    steps.use_tool(gm, "Select", (10, 10), (8, 9))
    steps.use_tool(gm, "Select", (11.5, 11.5), (11.5, 10.5))
    assert boxes(gm)[0] == [[8, 8, 7, 5], [11, 13, 2, 3]]
    steps.use_tool(gm, "Erase", (12, 15))
    assert len(boxes(gm)[0]) == 1
    gm.tap(page.locator("#undo-edit"))
    assert len(boxes(gm)[0]) == 2
    gm.check_screen()

    follow(gm, page.get_by_role("button", name="Add a floor"))
    page.locator("#board").focus()
    for key in ("Enter", "ArrowRight", "ArrowRight", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_label("Your name for it")).to_have_value("Room 3")
    assert boxes(gm) == [[[20, 14, 3, 2]]]
    page.get_by_role("link", name="All rooms").click()
    page.get_by_text("Remove this dungeon").click()
    follow(gm, page.get_by_role("button", name="Remove The Drowned Mill"))
    expect(page.locator("#dungeons")).not_to_contain_text("The Drowned Mill")


def test_rooms_are_marked_on_a_picture_with_a_finger(server, visitor):
    gm = visitor(touch=True)
    page = start(gm, server, "Mazes & Minotaurs")
    steps.new_dungeon(gm, "The barrow", steps.map_image((2, 2, 6, 5, "teal")), across=20)
    assert steps.shapes(gm)["picture"] == [0, 0, 20, 15]
    steps.drag_room(gm, 2, 2, 6, 5)
    steps.write_room(gm, "The mouth", "Roots hang low.")

    left, right = steps.on_screen(gm, (8, 8)), steps.on_screen(gm, (12, 8))
    steps.fingers(gm, [left, right], [{**left, "x": left["x"] - 30}, {**right, "x": right["x"] + 30}])
    assert steps.on_screen(gm, (12, 8))["x"] > right["x"] + 20, "two fingers zoom"
    steps.pick_tool(gm, "Select")
    before = steps.on_screen(gm, (10, 10))
    steps.stroke(gm, (10, 10), (11, 10), (13, 10))
    assert steps.on_screen(gm, (10, 10))["x"] > before["x"] + 20, "one finger scrolls"
    assert boxes(gm) == [[[2, 2, 6, 5]]]

    page.get_by_label("Secrets").fill("Half a thought")
    other = gm.new_tab()
    other.goto(page.url)
    other.get_by_label("Your name for it").fill("The maw")
    other.get_by_role("button", name="Save the room").click()
    expect(page.get_by_label("Your name for it")).to_have_value("The maw")
    expect(page.get_by_label("Secrets")).to_have_value("Half a thought")
    press(gm, "Save the room")
    expect(other.get_by_label("Secrets")).to_have_value("Half a thought")
    gm.check_screen()


def test_the_menu_leads_to_a_new_dungeon_whose_picture_starts_sixty_squares_long(server, visitor):
    gm = visitor()
    start(gm, server, "5e", ("Ana", "0"))
    show(gm, "More")
    follow(gm, gm.page.get_by_role("link", name="Dungeons: import or draw"))
    expect(gm.page.locator("#new-dungeon")).to_be_visible()
    steps.new_dungeon(gm, "The Mill", steps.map_image((2, 2, 6, 5, "red"), size=(15, 20)))
    assert steps.shapes(gm)["picture"] == [0, 0, 45, 60]
    gm.check_screen()
