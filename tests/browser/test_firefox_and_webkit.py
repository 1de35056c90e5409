"""A game against bots in Firefox, and in WebKit, which is the engine of every browser on an iPhone."""

import httpx
import pytest
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException, TimeoutException
from selenium.webdriver.support.wait import WebDriverWait

from katabasis.games import all_games
from katabasis.web.guard import COOKIE
from tests.browser.engines import firefox, webkit
from tests.support.api import bearer
from tests.support.server import Served

CSS = "css selector"
FIRST, *OTHERS = [game.name for game in all_games() if game.has_bots]
NOTE_FAULTS = """
window.faults = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(kind, (event) => faults.push(`${event.message ?? event.reason ?? event.blockedURI}`));
"""
# What turns the page comes first, and then a button for any of the awaited verbs.
WAY_ON = """
const [verbs] = arguments;
const verbOf = (button) => JSON.parse(button.dataset.move ?? button.form.dataset.move).verb;
const buttons = document.querySelectorAll("button[data-move], form[data-move] button:not([type=button])");
const awaited = [...buttons].filter((one) => verbs.includes(verbOf(one)));
const way = [...document.querySelectorAll("[data-next]"), ...awaited]
  .find((one) => one.checkVisibility() && !one.disabled);
way?.scrollIntoView({ block: "center", behavior: "instant" });
return way;
"""
SHOWN = "return Number(document.getElementById('screen').dataset.revision)"


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with pytest.MonkeyPatch.context() as patch:
        # Selenium Manager would download drivers, and report that it had run.
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with request.param() as driver:
            driver.set_window_size(500, 900)
            yield driver


class Player:
    def __init__(self, driver, server, game):
        self.driver = driver
        driver.get(server.owner_link)
        driver.find_element(CSS, f"form[action='/play/{game}'] button").click()
        self.wait_for("body[data-live]")
        driver.execute_script(NOTE_FAULTS)
        self.api = driver.current_url.partition("?")[0].replace("/t/", "/api/tables/")
        self.token = driver.get_cookie(COOKIE)["value"]

    def wait(self, until, seconds=30):
        redrawn = (StaleElementReferenceException, ElementClickInterceptedException)
        return WebDriverWait(self.driver, seconds, 0.02, redrawn).until(lambda _: until())

    def wait_for(self, selector):
        return self.wait(lambda: self.driver.find_elements(CSS, selector))

    def play(self, moves):
        """Returns whether the game ended."""
        with httpx.Client(headers=bearer(self.token), trust_env=False) as client:
            for _ in range(moves):
                self.wait_for("#screen[data-awaited], #ending")
                view = client.get(self.api).json()
                if view["over"]:
                    return bool(self.wait_for("#ending"))
                if verbs := [one["move"]["verb"] for one in view["moves"] if one["awaited"]]:
                    self.answer(verbs, view["revision"])
        return False

    def answer(self, verbs, revision):
        def tapped():
            if not (way := self.driver.execute_script(WAY_ON, verbs)):
                return False
            turns_the_page = way.get_dom_attribute("data-next") is not None
            way.click()
            try:
                return not turns_the_page and self.wait(
                    lambda: self.driver.execute_script(SHOWN) > revision, 1
                )
            except TimeoutException:
                # So quick a tap may be taken for the second half of a double one.
                return False

        self.wait(lambda: self.driver.execute_script(SHOWN) >= revision)
        self.wait(lambda: self.driver.execute_script(SHOWN) > revision or tapped())


@pytest.mark.parametrize("game", [FIRST, *(pytest.param(one, marks=pytest.mark.sweep) for one in OTHERS)])
def test_a_game_is_played_and_goes_on_after_a_restart(driver, tmp_path, game):
    with Served(tmp_path) as server:
        player = Player(driver, server, game)
        player.play(4)
        server.kill()
        player.wait_for("body:not([data-live])")
        server.start()
        player.wait_for("body[data-live]")
        before = driver.execute_script(SHOWN)
        player.play(4)
        assert driver.execute_script(SHOWN) > before
        assert not driver.execute_script("return faults")
        assert driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.sweep
def test_a_watch_is_played_to_its_end(driver, tmp_path):
    with Served(tmp_path) as server:
        assert Player(driver, server, "watch").play(500)
        assert not driver.execute_script("return faults")
