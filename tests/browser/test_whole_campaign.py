"""One campaign, from an imported dungeon to the gate and into a save, with a player watching all of it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import delving, gatekeeping, importing, mapping, picturing, towers
from tests.browser import skirmishing as fight
from tests.browser.campaigning import follow, open_tab, players_link, press, show, start
from tests.export.maps import NOTES, STORY, one_page
from tests.heroes.towers import TOWERS
from tests.support.visitor import LAPTOP

SOUL = "Ana's Blue soul"
RED, BLUE = (255, 0, 0), (0, 0, 255)
HALL, VAULT = (2, 2, 6, 5), (8, 2, 6, 5)
SECRETS = ("Zzyzx's vault", "Zzyzx lies in state.", "Zzyzx is only asleep.", "Zzyzx hid a key here.")


def enter_the_first_room(gm, dungeon=None):
    if dungeon:
        delving.go_to_dungeon(gm, dungeon)
    follow(gm, gm.page.locator("[id^=chamber-]").first)
    press(gm, "The party enters")


def mark_two_rooms_on_a_picture(gm):
    mapping.new_dungeon(gm, "The Mill", mapping.map_image((*HALL, RED), (*VAULT, BLUE)), across=20)
    mapping.drag_room(gm, *HALL)
    mapping.write_room(gm, "The red hall", "The wheel still turns.", SECRETS[3])
    mapping.add_monsters(gm, 2, "Goblin", 7)
    mapping.drag_room(gm, *VAULT)
    mapping.write_room(gm, *SECRETS[:3])


def fall_and_lose_a_soul_to_death(gm, ana):
    fight.start_fight(gm, from_dungeon=True)
    fight.damage(gm, "Goblin 2", 7)
    fight.bring_to_nought(open_tab(ana, "Fight"), "Ana")
    fight.go_to_someone_died(gm, "Ana")
    gm.tap(gm.page.get_by_role("button", name="Fights Death"))
    press(gm, "Death comes")
    press(gm, "Miss")
    gm.page.get_by_role("button", name="Rend Soul").click()
    gm.page.locator("dialog[open] [name=best_score]").fill("15")
    press(gm, "Failed")
    gm.page.get_by_label("Damage rolled at the table", exact=True).fill("99")
    press(gm, "Hit")
    press(gm, "Rises")
    fight.end_fight(open_tab(gm, "Fight"))
    expect(ana.page.locator("#news")).to_contain_text(f"{SOUL} leaves for the afterlife.")


def exported_and_imported(gm, server):
    show(gm, "More")
    with gm.page.expect_download() as download:
        gm.page.get_by_role("link", name="Export the table").click()
    save = download.value.path()
    gm.go(server.url).page.get_by_text("Import a saved table").click()
    gm.page.get_by_label("The save file").set_input_files(save)
    follow(gm, gm.page.get_by_role("button", name="Import", exact=True))
    gm.sit(gm.page.url, "gm", "Mara")
    return json.loads(save.read_bytes())


def state_for(visitor, table):
    [cookie] = visitor.context.cookies()
    asked = visitor.context.request.get(
        table.replace("/t/", "/api/tables/"), headers={"Authorization": f"Bearer {cookie['value']}"}
    )
    return asked.json()["state"]


@pytest.mark.smoke
def test_a_whole_campaign_leaks_no_word_and_no_pixel(server, visitor):
    gm, ana = visitor(LAPTOP), visitor()
    pixels = picturing.collect_images(ana)
    table = start(gm, server, "5e", ("Ana", "0"), ("Bo", "0")).url.partition("?")[0]
    towers.open_character(gm, "Ana")
    open_tab(ana.go(players_link(gm)), "Map")
    enter_the_first_room(open_tab(gm, "Tomb"))

    importing.import_dungeon(gm, "abbey.json", one_page())
    assert "Abbey" not in ana.everything_received()
    enter_the_first_room(gm, "The Drowned Abbey")
    expect(ana.page.locator("#delve h2").first).to_have_text("The Drowned Abbey")

    mark_two_rooms_on_a_picture(gm)
    assert "The Mill" not in ana.everything_received() and not pixels
    enter_the_first_room(gm, "The Mill")
    picturing.wait_for_colour(ana, pixels, RED)
    ana.check_screen()

    fall_and_lose_a_soul_to_death(gm, ana)
    towers.add_the_towers(gm, "Ana")
    towers.go_to_the_soul(gm, "Ana", SOUL)
    towers.win_the_soul(gm, SOUL, "Bo")
    gm.check_screen()

    gatekeeping.hand_over(gm, ana)
    gatekeeping.play_the_dog(gm, ana)
    at_the_gate = ana.everything_received()
    assert SOUL in at_the_gate.replace("&#39;", "'").replace("’", "'")
    expect(gatekeeping.come_back(gm, ana)).to_contain_text(SOUL)
    gm.check_screen()
    gatekeeping.confirm_the_proposal(gm, ana, everyone_out=True)
    open_tab(ana, "Party")
    expect(ana.page.locator("#souls-ana .light.out")).to_have_count(0)
    ana.check_screen()

    before = [state_for(one, table) for one in (gm, ana)]
    assert exported_and_imported(gm, server)["format"] == 2
    copy = gm.page.url.partition("?")[0]
    towers.open_character(gm, "Ana")
    ana.go(players_link(gm))
    assert copy != table and [state_for(one, copy) for one in (gm, ana)] == before
    assert not picturing.has_colour(pixels, BLUE)
    pixels.clear()
    delving.go_to_dungeon(gm, "The Mill")
    picturing.wait_for_colour(open_tab(ana, "Map"), pixels, RED)
    assert not picturing.has_colour(pixels, BLUE)

    received = at_the_gate + ana.everything_received() + json.dumps(state_for(ana, copy))
    unrevealed = ["Zzyzx", STORY, *NOTES, *(room.secrets[:40] for room in TOWERS.rooms)]
    assert "The wheel still turns." in received
    assert not [words for words in unrevealed if words in received]
