"""Someone with a browser of their own."""

import re
import shutil
import time

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1366, "height": 800}
SECONDS_BETWEEN_DELIBERATE_TAPS = 0.4
# In milliseconds. Workers run at a low priority, so on a busy machine the first is slow to start.
WORKER_STARTS = 120_000
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "chrome")


def find_chromium():
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


class Visitor:
    def __init__(self, browser, viewport=PHONE, touch=False, proxy=None):
        far_away = {"proxy": {"server": proxy}, "ignore_https_errors": True} if proxy else {}
        self.context = browser.new_context(
            viewport=viewport, reduced_motion="reduce", has_touch=touch, **far_away
        )
        self.context.set_default_timeout(20_000)
        self.pushes = []
        self.faults = []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: self.pushes.append(text)))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_blocked_content)
        page.on("response", self._note_response)
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    def _note_blocked_content(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(f"{message.text} At {self.page.url}")

    def _note_response(self, response):
        if response.status >= 500:
            self.faults.append(f"{response.status} from {response.url}")

    def go(self, url):
        self.page.goto(url)
        if "/t/" in self.page.url and self.page.locator("#table").count():
            self.wait_until_live()
        return self

    def wait_until_live(self):
        self.page.wait_for_selector("body[data-live]")

    def sit(self, table_url, seat, name):
        self.go(table_url)
        self.page.get_by_label("Your name").fill(name)
        self.page.locator(f"#join button[value={seat}]").click()
        self.page.wait_for_selector(f"#screen[data-seat={seat}]")
        return self

    @property
    def revision(self):
        return int(self.page.locator("#screen").get_attribute("data-revision"))

    def tap(self, control):
        """Tap something that makes a move, and wait until this screen shows its result."""
        before = self.revision
        control.click()
        self.page.wait_for_selector(f"#screen:not([data-revision='{before}'])")

    def touch(self, control):
        """One deliberate tap of a finger. A mouse's `click()` is never taken for half of a double tap."""
        time.sleep(SECONDS_BETWEEN_DELIBERATE_TAPS)
        control.tap()

    def double_tap(self, control, apart=0.2, meanwhile=None):
        """Two taps on one spot. They are stamped `apart` seconds apart, however long `meanwhile` takes."""
        time.sleep(SECONDS_BETWEEN_DELIBERATE_TAPS)
        control.tap(trial=True)
        box, tools = control.bounding_box(), self.context.new_cdp_session(self.page)
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

        def tap(at):
            for kind, points in (("touchStart", [finger]), ("touchEnd", [])):
                tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at})

        tap(started := time.time())
        if meanwhile:
            meanwhile()
        time.sleep(max(0, started + apart - time.time()))
        tap(started + apart)
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100)))")

    def catch_up(self):
        """Wait until the screen shows all that the server would now draw for it."""
        drawn = re.search(
            r'data-revision="(\d+)"', self.context.request.get(self.page.url, max_retries=2).text()
        )[1]
        while (shown := self.revision) < int(drawn):
            self.page.wait_for_selector(f"#screen:not([data-revision='{shown}'])")

    def everything_received(self):
        """Every push so far, with the page, its log and its chronicle as they would load now."""
        table = self.page.url.partition("?")[0]
        pages = [self.context.request.get(table + path).text() for path in ("", "/log", "/chronicle")]
        return "\n".join([*self.pushes, *pages])

    def check_screen(self):
        """No serious fault for axe, nothing sideways at 360 px, and no script or server error so far."""
        size = self.page.viewport_size
        self.page.set_viewport_size(SMALL_PHONE)
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 360, "it scrolls sideways"
        self.page.set_viewport_size(size)
        # Preloading would copy imported style sheets inline, which our policy blocks.
        options = {"resultTypes": ["violations"], "preload": False}
        found = Axe().run(self.page, options=options).response["violations"]
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        assert not serious, [(one["id"], [node["html"] for node in one["nodes"][:3]]) for one in serious]
        assert not self.faults
