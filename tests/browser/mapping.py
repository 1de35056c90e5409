"""Making a dungeon as a GM would. Each step takes the GM's `Visitor`; places are in squares."""

import json
from io import BytesIO
from itertools import pairwise

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.campaigning import follow, press

_ON_SCREEN = """([x, y]) => {
  const board = document.getElementById("board"), { unit } = JSON.parse(board.dataset.shapes);
  const point = new DOMPoint(x * unit, y * unit).matrixTransform(board.getScreenCTM());
  return { x: point.x, y: point.y };
}"""


def map_image(*rooms, size=(20, 15), pixels=30):
    """A PNG with each room, given as (x, y, width, height, colour), painted on parchment."""
    image = Image.new("RGB", (size[0] * pixels, size[1] * pixels), "#d9c9a3")
    for x, y, width, height, colour in rooms:
        corners = x * pixels, y * pixels, (x + width) * pixels - 1, (y + height) * pixels - 1
        ImageDraw.Draw(image).rectangle(corners, colour)
    image.save(saved := BytesIO(), "PNG")
    return saved.getvalue()


def new_dungeon(gm, title, image=None, across=None):
    """From any page of the campaign to the new dungeon's editor. Returns its id."""
    page = gm.go(gm.page.url.partition("?")[0] + "?tab=dungeons").page
    form = page.locator("#new-dungeon")
    form.get_by_label("Its title").fill(title)
    if image:
        form.locator("[type=file]").set_input_files(
            {"name": "map.png", "mimeType": "image/png", "buffer": image}
        )
        expect(form.locator("img")).to_have_js_property("complete", True)
    if across:
        form.get_by_label("Squares across").fill(str(across))
    follow(gm, form.get_by_role("button", name="Start drawing"))
    return shapes(gm)["dungeon"]


def shapes(gm):
    return json.loads(gm.page.locator("#board").get_attribute("data-shapes"))


def pick_tool(gm, name):
    gm.page.locator("#tools").get_by_label(name, exact=True).check()


def on_screen(gm, spot):
    gm.page.locator("#board").scroll_into_view_if_needed()
    return gm.page.evaluate(_ON_SCREEN, spot)


def fingers(gm, *frames):
    """Each frame is the points that are touched."""
    tools = gm.context.new_cdp_session(gm.page)
    kinds = ["touchStart", *("touchMove" for _ in pairwise(frames)), "touchEnd"]
    for kind, points in zip(kinds, [*frames, []], strict=True):
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    tools.detach()


def stroke(gm, *spots):
    """A tap, or a drag: by finger if the visitor has a touch screen, and otherwise by mouse."""
    points, mouse = [on_screen(gm, spot) for spot in spots], gm.page.mouse
    if gm.page.evaluate("navigator.maxTouchPoints"):
        fingers(gm, *([point] for point in points))
        return
    mouse.move(**points[0])
    mouse.down()
    for point in points[1:]:
        mouse.move(**point, steps=2)
    mouse.up()


def use_tool(gm, name, *spots):
    """A stroke that changes the dungeon."""
    pick_tool(gm, name)
    before = gm.revision
    stroke(gm, *spots)
    gm.page.wait_for_selector(f"#screen:not([data-revision='{before}'])")
    expect(gm.page.locator("#marks .ghost")).to_have_count(0)


def drag_room(gm, x, y, width, height, tool="Room"):
    """Leaves the room open for writing, and returns its id."""
    room = shapes(gm)["nextRoom"]
    use_tool(gm, tool, (x, y), (x + width, y + height))
    gm.page.wait_for_selector(f"[data-written-room='{room}']")
    return room


def write_room(gm, name, read="", secrets="", seen_as=""):
    form = gm.page.locator("#write-room")
    for field, words in {"name": name, "seen_as": seen_as, "read": read, "secrets": secrets}.items():
        form.locator(f"[name={field}]").fill(words)
    press(gm, "Save the room")
    expect(form.locator("[data-saved]")).to_have_text("Saved")


def _stock(gm, fold, button, **fields):
    form = gm.page.locator(f"#{fold} form")
    if not form.is_visible():
        gm.page.locator(f"#{fold} summary").click()
    for field, words in fields.items():
        form.locator(f"[name={field}]").fill(str(words))
    press(gm, button)
    expect(form.locator("[name=name]")).to_have_value("")


def add_monsters(gm, count, name, hp):
    _stock(gm, "add-monsters", "Put them here", count=count, name=name, hp=hp)


def add_loot(gm, name, dc=""):
    _stock(gm, "add-loot", "Put it here", name=name, dc=dc)
