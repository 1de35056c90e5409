"""Steps at the writer's desk."""

from playwright.sync_api import expect

from tests.support.visitor import WORKER_STARTS

THREE_SCENES = """\
[[adventure]]
id = "biscuit"
title = "The last biscuit"

[[adventure.scenes]]
id = "tin"
title = "The tin"
text = "There is one biscuit, and there are three of you."
choices = [
    { label = "Share it", to = "crumbs" },
    { label = "Snatch it", to = "squable" },
]

[[adventure.scenes]]
id = "crumbs"
title = "Crumbs all round"
text = "It all goes to the same stomach."
ending = "good"

[[adventure.scenes]]
id = "squabble"
title = "A squabble"
text = "It rolls into the Styx."
ending = "bad"
"""
FAULTY_LINE = 11


def checked(page):
    page.wait_for_selector("#desk[data-checked]", timeout=WORKER_STARTS)


def start_a_draft(page, origin, story=None):
    """From the example, or from the story of ours in that file."""
    page.goto(origin)
    page.get_by_role("link", name="Write a story").click()
    if story:
        page.locator(f"button[name=story][value={story}]").click()
    else:
        page.get_by_role("button", name="Start from the example").click()
    checked(page)


def write(page, text):
    page.locator("#text").fill(text)
    checked(page)


def write_three_scenes_with_a_fault(page, origin):
    start_a_draft(page, origin)
    write(page, THREE_SCENES)


def see_the_fault_at_its_line(page):
    marked = page.locator(f"#lines > :nth-child({FAULTY_LINE})")
    expect(marked).to_have_attribute(
        "data-mark", "choices.to: there is no scene “squable”; did you mean “squabble”?"
    )
    expect(page.locator("#marks li")).to_have_count(1)
    expect(page.locator("#marks li")).to_contain_text(f"Line {FAULTY_LINE}")
    expect(page.locator("#graph .unwritten")).to_have_attribute("data-scene", "squable")
    expect(page.locator("#graph .unreachable")).to_have_attribute("data-scene", "squabble")


def mend_the_fault(page):
    """Tap the fault, which puts the caret at the end of its line, and type the missing letter."""
    page.locator("#marks button").click()
    for _ in 'le" },':
        page.keyboard.press("ArrowLeft")
    page.keyboard.type("b")
    expect(page.locator("#verdict")).to_have_text("No faults")
    expect(page.locator("#graph .box")).to_have_count(3)


def set_a_table(page):
    """Gives its address. A bot is the Muse, and the heads' seats are free. It opens on “Share it”."""
    page.get_by_role("button", name="Set a table").click()
    page.wait_for_selector("body[data-live]")
    return page.url
