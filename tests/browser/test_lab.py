from playwright.sync_api import expect

from tests.lab.packs import COIN_TOSS
from tests.support.visitor import LAPTOP, WORKER_STARTS

# The first answer waits for a worker process to start.
expect.set_options(timeout=20_000)


def test_the_odds_follow_the_scores_and_the_address_follows_the_odds(server, visitor):
    muse = visitor().go(f"{server.url}/lab")
    page, chance = muse.page, muse.page.locator("#chance")
    muse.check_screen()
    page.get_by_role("link", name="Task").click()
    page.get_by_role("group", name="Psyche").get_by_role("button", name="More").click()
    page.get_by_role("textbox", name="Successes needed").press("ArrowUp")
    expect(chance).to_contain_text("11/16")
    expect(page.get_by_role("img", name="At 4, 68.75%.")).to_be_visible()

    page.get_by_role("textbox", name="Target").fill("five")
    expect(page.locator("#fault")).to_contain_text("Target must be a whole number")
    expect(chance).to_be_empty()
    muse.check_screen()
    page.get_by_role("textbox", name="Target").fill("5")
    expect(chance).to_contain_text("68.75%")
    page.reload()
    expect(chance).to_contain_text("68.75%")

    page.get_by_role("link", name="Best play").click()
    expect(chance).to_contain_text("Lead now with")
    muse.check_screen()


def test_a_designer_gets_a_report_on_a_pack_after_mending_it(server, visitor):
    designer = visitor().go(f"{server.url}/lab/balance")
    page = designer.page

    def upload(text):
        file = {"name": "ditch.toml", "mimeType": "text/plain", "buffer": text.encode()}
        page.locator("[name=packs]").set_input_files(file)

    page.get_by_role("spinbutton", name="Games").fill("30")
    page.get_by_text("Your own packs").click()
    upload(COIN_TOSS.replace("need", "ned"))
    expect(page.locator("[data-faults]")).to_contain_text("did you mean “need”?")
    upload(COIN_TOSS)
    page.locator("[name='option.adventure']").select_option("ditch")
    page.get_by_role("button", name="Play the games").click()
    expect(page.locator("#report")).to_contain_text("30 games", timeout=WORKER_STARTS)
    expect(page.get_by_role("heading", name="Zoë's <i>ditch</i>")).to_be_in_viewport()
    designer.check_screen()


def test_the_watchs_report_shows_wins_by_seat(server, visitor):
    designer = visitor(LAPTOP).go(f"{server.url}/lab/balance/watch")
    designer.page.get_by_role("spinbutton", name="Games").fill("10")
    designer.page.get_by_role("button", name="Play the games").click()
    expect(designer.page.locator("#chart-wins dt")).to_have_text(
        ["Ena", "Dio", "Tria"], timeout=WORKER_STARTS
    )
    designer.check_screen()


def test_the_lab_can_play_rivals_and_reports_the_struggle(server, visitor):
    designer = visitor().go(f"{server.url}/lab/balance/cerberus")
    designer.page.locator("[name='option.rules']").select_option("rivals")
    designer.page.get_by_role("spinbutton", name="Games").fill("10")
    designer.page.get_by_role("button", name="Play the games").click()
    for figure in ("Pulls a game", "Bribes paid a game", "Busiest head"):
        expect(designer.page.locator("#report")).to_contain_text(figure, timeout=WORKER_STARTS)
    designer.check_screen()
