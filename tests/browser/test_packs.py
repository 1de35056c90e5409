import os

from playwright.sync_api import expect

from tests.packs.test_faults import FERRY


def test_a_pack_is_mended_on_disk_and_chosen_again(server, visitor, tmp_path):
    pack = tmp_path / "ferry.toml"
    pack.write_text(FERRY.replace("stamina", "stamna"), encoding="utf-8")
    os.utime(pack, (0, 1_000_000_000))
    page = visitor().go(f"{server.url}/new/cerberus").page
    faults = page.locator("[data-faults]")
    for monster in ("Hydra", "Cerberus", "Hydra"):
        with page.expect_response("**/options"):
            page.locator(f"label:has([name='option.monster'][value={monster.lower()}])").click()
        expect(page.locator("form[aria-busy]")).to_have_count(0)
    page.get_by_text("Bring your own packs").click()
    page.set_input_files("[name=packs]", pack)
    expect(faults).to_contain_text("stamna")
    pack.write_text(FERRY, encoding="utf-8")
    page.get_by_role("button", name="Set the table").click()
    expect(faults).to_have_text("ferry.toml has changed since you chose it. Choose it again.")
    page.set_input_files("[name=packs]", pack)
    expect(page.get_by_text("Added: foe “A dead goose”")).to_be_visible()
    expect(page.locator("[name='option.monster'][value=cerberus]")).to_be_checked()
    page.get_by_role("button", name="Set the table").click()
    page.wait_for_url("**/t/*")
    assert "The Ferryman's Lunch" in page.title()


def test_a_table_is_set_though_its_options_are_still_being_redrawn(server, visitor):
    host, held = visitor(), []
    page = host.go(server.owner_link).go(f"{server.url}/new/cerberus").page
    page.route("**/options", lambda route: held.append(route))
    page.locator("label", has_text="The Leash").first.click()
    page.get_by_role("button", name="Set the table").click()
    [redraw] = held
    redraw.continue_()
    host.wait_until_live()
    expect(page.locator("body")).to_contain_text("The Leash")
