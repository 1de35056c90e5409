"""Running an ordinary fight by the words on the screen. Each step takes a visitor who is on the Fight tab."""

from playwright.sync_api import expect

from tests.browser.campaigning import follow, open_tab, press, show


def row(visitor, name):
    return visitor.page.locator(".turn-row").filter(has=visitor.page.get_by_text(name, exact=True))


def tend(visitor, name):
    """Opens their sheet, and gives it."""
    row(visitor, name).locator("button.turn-body").click()
    return visitor.page.locator("dialog[open]")


def _make(visitor, sheet, button):
    visitor.tap(sheet.get_by_role("button", name=button, exact=True))
    expect(sheet).to_have_count(0)


def set_hit_points(visitor, name, full):
    """For someone who has none yet."""
    sheet = tend(visitor, name)
    sheet.get_by_label("Full hit points").fill(str(full))
    _make(visitor, sheet, "Set")


def start_fight(gm, monsters="", *, hidden=False, from_dungeon=False, begin=True):
    """From any tab. With `begin`, initiative is rolled and the first turn is on."""
    open_tab(gm, "Fight")
    form = gm.page.locator("#start-fight")
    form.get_by_label("Monsters").fill(monsters)
    form.get_by_label("Hidden").set_checked(hidden)
    gm.tap(form.get_by_role("button", name="From the dungeon" if from_dungeon else "Start the fight"))
    if begin:
        next_turn(gm)


def send_in(gm, monsters, *, hidden=False):
    show(gm, "Add")
    sheet = gm.page.locator("dialog[open]")
    sheet.get_by_label("Monsters").fill(monsters)
    sheet.get_by_label("Hidden").set_checked(hidden)
    _make(gm, sheet, "Send them in")


def next_turn(gm):
    gm.tap(gm.page.locator("#next-turn"))


def damage(visitor, name, points):
    """Two taps, up to 20 points."""
    sheet = tend(visitor, name)
    if points > 20:
        sheet.get_by_label("Any number of points").fill(str(points))
    _make(visitor, sheet, "OK" if points > 20 else str(points))


def bring_to_nought(visitor, name):
    if row(visitor, name).get_by_text("Set hit points").count():
        set_hit_points(visitor, name, 8)
    damage(visitor, name, int(row(visitor, name).locator(".gauge b").inner_text()))


def go_to_someone_died(gm, name):
    """Leaves the GM on the Death tab with that character chosen, and nothing yet decided."""
    follow(gm, gm.page.get_by_role("link", name="Someone died").filter(has_text=name))
    expect(gm.page.get_by_role("heading", name="Who died?")).to_be_visible()


def end_fight(gm):
    press(gm, "End the fight")
