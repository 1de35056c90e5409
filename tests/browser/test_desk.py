import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser import writing
from tests.support.visitor import LAPTOP, WORKER_STARTS


def saved(page):
    expect(page.locator("#saved")).to_have_text("Saved")


def test_a_story_is_written_mended_tried_and_taken_to_a_table(server, visitor):
    author = visitor(LAPTOP)
    page = author.page
    writing.write_three_scenes_with_a_fault(page, server.url)
    writing.see_the_fault_at_its_line(page)
    author.check_screen()
    writing.mend_the_fault(page)

    page.locator(".box[data-scene=crumbs]").click()
    expect(page.locator("#lines .here").nth(1)).to_have_text('id = "crumbs"')
    page.get_by_role("button", name="Scene", exact=True).click()
    phone = page.frame_locator("#preview")
    expect(phone.locator("#game")).to_contain_text("the same stomach")
    page.get_by_role("button", name="Pick a picture").click()
    for drawing in ("[data-backdrop=river]", "[data-figure=you]", "[data-figure=cake]"):
        page.locator(drawing).click()
    page.get_by_role("button", name="Use this picture").click()
    expect(phone.locator("#game .frieze")).to_have_attribute(
        "src", "/pictures/river%3A%20cerberus%2C%20cake.svg"
    )
    with page.expect_popup() as played:
        page.get_by_role("button", name="Play from here").click()
    expect(played.value.locator("#ending")).to_contain_text("Crumbs all round")

    with page.expect_download() as download:
        page.get_by_role("button", name="Download", exact=True).click()
    text = download.value.path().read_text(encoding="utf-8")
    assert text.startswith(f"#:schema {server.url}/pack.schema.json\n")
    assert tomllib.loads(text)["adventure"][0]["scenes"][1]["picture"] == "river: you, cake"
    friend = visitor().sit(writing.set_a_table(page), "ena", "Ann")
    expect(friend.page.locator("#dock")).to_contain_text("Share it")


def test_typing_outlasts_a_dead_server_a_closed_tab_and_another_port(server, visitor):
    author = visitor(LAPTOP)
    page = author.page
    writing.start_a_draft(page, server.url)
    path, other = page.url.removeprefix(server.url), author.new_tab()
    other.goto(page.url)
    writing.checked(other)
    writing.write(page, "# In one tab")
    expect(other.locator("#text")).to_have_value("# In one tab")
    other.close()

    server.kill()
    page.locator("#text").fill("# While it was down")
    expect(page.locator("#trouble")).to_contain_text("kept in this browser")
    page.close()
    server.start()
    page = author.new_tab()
    page.goto(server.url + path)
    expect(page.locator("#text")).to_have_value("# While it was down")
    saved(page)

    server.kill()
    server.port = 0
    server.start()
    page.goto(server.url + path)
    expect(page.locator("#text")).to_have_value("# While it was down")


@pytest.mark.sweep
def test_on_a_phone_a_missing_scene_is_added_and_bots_leave_their_tracks(server, visitor):
    author = visitor()
    page = author.page
    writing.write_three_scenes_with_a_fault(page, server.url)
    page.get_by_role("button", name="Graph").click()
    page.locator(".unwritten").click()
    page.get_by_role("button", name="An ending").click()
    expect(page.locator("#lines .here").nth(1)).to_have_text('id = "squable"')
    page.get_by_role("button", name="Graph").click()
    page.get_by_role("button", name="Let bots play").click()
    expect(page.locator("[data-scene=tin] .visits")).to_have_text("100%", timeout=WORKER_STARTS)
    expect(page.locator("[data-scene=squabble] .visits")).to_have_text("0%")
    author.check_screen()
