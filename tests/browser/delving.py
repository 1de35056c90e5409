"""Running any dungeon as a GM would: the list of them, the map, secret doors and stairs."""

from playwright.sync_api import expect

from tests.browser.campaigning import follow, open_tab, press


def open_dungeons(gm):
    page = open_tab(gm, "Tomb").page
    follow(gm, page.locator("#all-dungeons"))
    return page


def card_of(gm, title):
    return gm.page.locator(".dungeon-card").filter(has=gm.page.get_by_role("heading", name=title))


def add_dungeon_pack(gm, pack):
    open_dungeons(gm).locator("#add-dungeon-pack [type=file]").set_input_files(pack)
    press(gm, "Add the pack")


def add_our_dungeon(gm, title):
    open_dungeons(gm)
    press(gm, f"Add {title}")
    expect(card_of(gm, title)).to_be_visible()


def go_to_dungeon(gm, title):
    open_dungeons(gm)
    follow(gm, card_of(gm, title).get_by_role("button", name="Go there"))
    expect(gm.page.locator("#delve h2").first).to_contain_text(title)


def look_at_room(visitor, key):
    """`key` is a room's id for the GM, and its place for a player. It must be on the floor that is open."""
    follow(visitor, visitor.page.locator(f"#chamber-{key}"))


def enter_room(gm, key):
    look_at_room(gm, key)
    press(gm, "The party enters")


def find_secret_door(gm):
    gm.tap(gm.page.locator("#ways").get_by_role("button", name="They find it").first)


def take_stairs(gm, way="Down"):
    gm.page.locator("#dock").get_by_role("button", name=f"{way} to").first.click()
    gm.page.wait_for_url(lambda url: "room=" not in url)
    gm.wait_until_live()


def open_floor(visitor, name):
    follow(visitor, visitor.page.locator("#storeys").get_by_role("link", name=name))


def add_fate_row(gm, table, wording):
    """`table` is `rows`, `ends`, `to_die` or `to_do`."""
    page = open_tab(gm, "Fates").page
    follow(gm, page.locator("#edit-fate-tables"))
    page.locator(f"#table-{table}").get_by_role("button", name="Add a row").click()
    page.locator(f"#add-{table} [name=wordings]").fill(wording)
    press(gm, "Add it")
    expect(page.locator(".fate-row", has_text=wording)).to_be_visible()
