"""From a tap to the painted frame that shows its result, on a phone's screen with the CPU slowed."""

import statistics
import time
from random import Random

import httpx
from playwright.sync_api import sync_playwright

from bench.report import Report
from tests.support.api import Remote
from tests.support.visitor import SECONDS_BETWEEN_DELIBERATE_TAPS, find_chromium

SLOWED = 4
TAPS = 20
SECONDS_PRESSED = 0.1
SEATS = {"cerberus": "ena", "watch": "ena", "heroes": "gm"}
WORK = ("ScriptDuration", "RecalcStyleDuration", "LayoutDuration")

# The buttons in sight that would make one of these verbs as they stand.
BUTTONS = """verbs => [...document.querySelectorAll("#table button:enabled")].filter((button) => {
  const form = button.type === "submit" && button.form;
  const move = button.dataset.move ?? (form && form.checkValidity() && form.dataset.move);
  const asks = button.dataset.confirm || button.form?.dataset.confirm;
  return move && !asks && button.checkVisibility() && verbs.includes(JSON.parse(move).verb);
})"""

# An urgent task posted from a frame's callback runs as soon as that frame is laid out and painted.
STOPWATCH = """() => {
  const revision = () => document.getElementById("screen").dataset.revision;
  const before = revision();
  window.painted = new Promise((done) => {
    let tapped;
    addEventListener("pointerup", (event) => { tapped = event.timeStamp; }, { once: true, capture: true });
    const watching = new MutationObserver(() => {
      if (revision() === before) return;
      watching.disconnect();
      const stop = () => done((performance.now() - tapped) / 1000);
      requestAnimationFrame(() => scheduler.postTask(stop, { priority: "user-blocking" }));
    });
    watching.observe(document.body, { subtree: true, attributeFilter: ["data-revision"] });
    setTimeout(() => done(null), 5000);
  });
}"""

AT_REST = """async () => {
  const ending = document.getAnimations().filter((one) => one.effect.getTiming().iterations < Infinity);
  for (const animation of ending) animation.finish();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


class Phone:
    """One seat in a browser. The others move through the API, and never while a tap is timed."""

    def __init__(self, browser, server, game):
        self.client, self.game, self.seat = httpx.Client(base_url=server.url, timeout=60), game, SEATS[game]
        self.page = browser.new_page(viewport={"width": 375, "height": 620}, has_touch=True, is_mobile=True)
        self.tools = self.page.context.new_cdp_session(self.page)
        self.tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.rng, self.waits, self.work = Random(1), [], []
        self._sit_down()

    def _sit_down(self):
        self.table = Remote(self.client, self.game)
        if self.game == "heroes":
            for number in range(6):
                self.table.play("gm", "add_character", name=f"Hero {number}")
        self.page.goto(f"{self.client.base_url}/t/{self.table.id}/rejoin/{self.table.tokens[self.seat]}")
        self.page.wait_for_selector("body[data-live]")

    def tap_once(self):
        """Play on until there is a button to tap."""
        for _ in range(200):
            if self.table.view()["over"]:
                self._sit_down()
            awaited = self.table.awaited()
            verbs = [move["verb"] for seat, move in awaited if seat == self.seat]
            if self.game == "heroes":
                verbs = ["pass_time"]
                self.page.get_by_role("button", name="Time passes").click()
            if verbs and (button := self._button_for(verbs)) and self._time(button):
                return
            if awaited:
                self.table.post(*self.rng.choice(awaited))
        raise RuntimeError(f"Nothing could be tapped in {self.game}.")

    def _button_for(self, verbs):
        revision = self.table.view(self.seat)["revision"]
        self.page.wait_for_selector(f"#screen[data-revision='{revision}']")
        self.page.evaluate(AT_REST)
        buttons = list(self.page.evaluate_handle(BUTTONS, verbs).get_properties().values())
        return self.rng.choice(buttons).as_element() if buttons else None

    def _time(self, button):
        button.evaluate("button => button.scrollIntoView({ block: 'center' })")
        self.page.evaluate(AT_REST)
        time.sleep(SECONDS_BETWEEN_DELIBERATE_TAPS)
        box = button.bounding_box()
        self.page.evaluate(STOPWATCH)
        before = self._worked()
        self.tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        time.sleep(SECONDS_PRESSED)
        self.tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        wait = self.page.evaluate("window.painted")
        self.tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        if wait:
            self.waits.append(wait)
            self.work.append([after - first for after, first in zip(self._worked(), before, strict=True)])
        self.page.evaluate(AT_REST)
        return wait

    def _worked(self):
        metrics = {one["name"]: one["value"] for one in self.tools.send("Performance.getMetrics")["metrics"]}
        return [metrics[name] for name in WORK]

    def spent(self):
        return ", ".join(f"{1000 * statistics.median(kind):.0f}" for kind in zip(*self.work, strict=True))


def measure(run):
    report = Report(f"Tap to painted result with the CPU slowed {SLOWED} times, median", run.versions)
    with run.served() as servers, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for game in SEATS:
            phones = {version: Phone(browser, server, game) for version, server in servers.items()}
            for version in run.in_turns(TAPS):
                phones[version].tap_once()
            report.two_thirds(game, [statistics.median(phone.waits) for phone in phones.values()])
            report.row("  CPU ms in script, style, layout", [phone.spent() for phone in phones.values()])
            for phone in phones.values():
                phone.page.close()
                phone.client.close()
        browser.close()
    return report.finish()
