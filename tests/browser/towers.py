"""Going after a lost soul, as a GM would. `soul` is its name on the screen, such as "Ana's Blue soul"."""

from playwright.sync_api import expect

from tests.browser.campaigning import follow, open_tab, press, show


def open_character(gm, name):
    open_tab(gm, "Party")
    follow(gm, gm.page.locator("main").get_by_role("link", name=name, exact=True).first)


def add_the_towers(gm, owner):
    """By the pointer on the page of `owner`, who has lost a soul."""
    open_character(gm, owner)
    follow(gm, gm.page.get_by_role("link", name="Add the Five Towers"))
    show(gm, "Add The Five Towers")
    expect(gm.page.locator("#ours-five-towers")).to_have_count(0)


def card(gm, soul):
    return gm.page.locator("section.lost-soul").filter(has=gm.page.get_by_role("heading", name=soul).first)


def go_to_the_soul(gm, owner, soul):
    """Straight there, breaking in if the tower is locked."""
    open_character(gm, owner)
    follow(gm, gm.page.locator(".trail", has_text=soul).get_by_role("link"))
    room = gm.page.url
    if (go := gm.page.locator("#dock [data-move*=enter_dungeon]")).count():
        follow(gm, go)
        gm.go(room).wait_until_live()
    gm.tap(gm.page.locator("#dock [data-move*=enter_room]"))
    gm.tap(card(gm, soul).get_by_role("button", name="They meet it"))


def win_the_soul(gm, soul, carrier):
    gm.tap(card(gm, soul).get_by_role("button", name="It is willing"))
    card(gm, soul).get_by_label("Who carries it").select_option(label=carrier)
    gm.tap(card(gm, soul).get_by_role("button", name="Pick it up"))
    expect(card(gm, soul)).to_contain_text(f"{carrier} carries it.")


def bring_it_home(gm, soul):
    """From any room. If a spell has its place, `keep` comes next."""
    gm.tap(card(gm, soul).get_by_role("button", name="They are out: bring it home"))
    expect(gm.page.locator("#homecoming")).to_contain_text(soul)


def keep(player, which):
    """`which` is such as "the Blue soul", or the spell's name."""
    player.tap(player.page.locator("#homecoming").get_by_role("button", name=f"Keep {which}"))


def carry_on(gm):
    press(gm, "Carry on")
    expect(gm.page.locator("#homecoming")).to_have_count(0)
