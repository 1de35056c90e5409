"""Uploading pictures and handing them out, and finding which pixels a browser was sent."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.campaigning import open_tab, press, show


def choose_picture(form, data, name="picture.png"):
    """`form` holds an image field. It returns once the picture is uploaded."""
    form.locator("[data-image-field] [type=file]").set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    )
    expect(form.locator("[data-image-says]")).not_to_contain_text("Sending")


def write_handout(gm, title, text="", picture=None):
    open_tab(gm, "Codex")
    show(gm, "New handout…")
    form = gm.page.locator("#write-handout")
    form.get_by_label("Title").fill(title)
    form.get_by_label("Text").fill(text)
    if picture:
        choose_picture(form, picture)
    press(gm, "Keep it secret")


def reveal_handout(gm, title, to="the party"):
    card = gm.page.locator(".own-handout", has=gm.page.get_by_role("heading", name=title, exact=True))
    card.get_by_role("button", name="Reveal…").click()
    gm.tap(card.get_by_role("button", name=f"Reveal to {to}", exact=True))


def collect_images(visitor):
    """Call it before they arrive. The list that it gives grows with every user's image that they are sent."""
    bodies = []

    def fetch(route):
        answer = route.fetch()
        if answer.status == 200:
            bodies.append(answer.body())
        route.fulfill(response=answer)

    visitor.context.route("**/t/*/images/*", fetch)
    return bodies


def has_colour(bodies, colour, within=40):
    """Transparent pixels count too."""
    pictures = (Image.open(BytesIO(body)).convert("RGB") for body in bodies)
    colours = {one for picture in pictures for _, one in picture.getcolors(2**24)}
    return any(all(abs(a - b) <= within for a, b in zip(one, colour, strict=True)) for one in colours)


def wait_for_colour(visitor, bodies, colour):
    for _ in range(200):
        if has_colour(bodies, colour):
            return
        visitor.page.wait_for_timeout(100)
    raise AssertionError(f"no picture had {colour}")
