"""Every control that a screen draws makes a move that the table accepts.

At each new kind of position, a seat's browser presses all its controls. The moves that its script makes
are caught and tried against the table, and then one is made in earnest. Familiar positions are played
past without a browser.
"""

from collections import Counter
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from katabasis.engine.refusal import Refusal
from katabasis.engine.turns import propose
from katabasis.play.chance import Luck
from katabasis.store.codec import write_turn
from katabasis.web.controls import Control
from katabasis.web.guard import COOKIE
from tests.support.stage import Stage, listening
from tests.support.variants import every_variant, move_at_random, open_play
from tests.support.visitor import WORKER_STARTS

SCRIPT = Path(__file__).with_name("rehearsal.js")
MOVES_BETWEEN_LOOKS = 12
# The overrule form lists everyone's fated deaths beside everyone, and says so when the two do not match.
ANOTHERS_FATE = "fated deaths"


class Rehearsal:
    def __init__(self, stage, origin, arrive):
        self.stage, self.origin, self.arrive = stage, origin, arrive
        self.rng, self.people = Random(1), {}
        self.faults, self.pressed, self.seen = set(), set(), Counter()

    def play(self, looks):
        stage = open_play(self.stage)
        for _ in range(looks):
            with patch.object(stage.live, "push"):
                seat = self.play_to_something_new()
            stage.client.portal.call(stage.live.push)
            self.look(seat)
            if stage.table.over:
                self.people[seat].page.wait_for_selector("#ending")
                break
        return self

    def play_to_something_new(self):
        """Returns the seat whose offers have been seen least."""
        stage = self.stage
        for _ in range(MOVES_BETWEEN_LOOKS):
            kinds = {seat: self.kind_of_position(seat) for seat in stage.live.seats}
            seat = min(kinds, key=lambda one: (self.seen[kinds[one]], not kinds[one][0], self.rng.random()))
            if stage.table.over or not self.seen[kinds[seat]]:
                break
            move_at_random(stage, self.rng)
        self.seen[self.kind_of_position(seat)] += 1
        return seat

    def kind_of_position(self, seat):
        offers, game = self.stage.offers(seat), self.stage.table.game
        awaited = Counter(offer.move.verb for offer in offers if offer.awaited)
        rest = () if game.has_bots else [offer.move.verb for offer in offers]
        return frozenset((verb, min(count, 2)) for verb, count in awaited.items()), frozenset(rest)

    def browser_of(self, seat):
        cookie = {"name": COOKIE, "value": self.stage.cookie(seat), "url": self.origin}
        if new := seat not in self.people:
            self.people[seat] = self.arrive()
            self.people[seat].context.add_init_script(path=SCRIPT)
        person = self.people[seat]
        if new or person.context.cookies()[0]["value"] != cookie["value"]:
            person.context.add_cookies([cookie])
            person.go(self.origin + self.stage.url)
        person.page.wait_for_selector(f"#screen[data-revision='{self.stage.table.revision(seat)}']")
        return person

    def look(self, seat):
        person = self.browser_of(seat)
        page, awaited = person.page, {one.move.verb for one in self.stage.offers(seat) if one.awaited}
        if not awaited:
            self.wander(person)
        while page.locator("[data-next]:visible").count():
            page.locator("[data-next]:visible").first.dispatch_event("click")
        self.open_a_panel(page)
        assert "<b>Κέρβερος" not in page.content()

        roll = self.stage.table.manners.roll
        results = page.evaluate("rehearsal.pressAll", {"faces": "1 " * roll.count} if roll else {})
        good = {place: one["move"]["verb"] for place, one in enumerate(results) if self.accepts(seat, **one)}
        self.pressed.update(good.values())
        onward = [place for place, verb in good.items() if verb in awaited]
        if awaited and self.stage.table.game.has_bots and not onward:
            self.faults.add(f"{seat} has no control for any of {sorted(awaited)}")
        if places := onward or [place for place, verb in good.items() if verb != "end_game"]:
            self.press_in_earnest(person, self.rng.choice(places))

    def wander(self, person):
        """To the least visited of the table's other pages, such as a campaign's tabs."""
        links = person.page.locator(f"#game a[href^='{self.stage.url}?']")
        if urls := links.evaluate_all("links => links.map((link) => link.getAttribute('href'))"):
            url = min(urls, key=lambda one: (self.seen[one], self.rng.random()))
            self.seen[url] += 1
            person.go(self.origin + url)

    def open_a_panel(self, page):
        """Panels are slow, so each is opened once a game. Those in plain sight fetch themselves."""
        for panel in page.locator(":is(details, dialog):not([open]) [data-panel]").element_handles():
            name = panel.get_attribute("data-panel")
            if not self.seen[name]:
                self.seen[name] += 1
                with page.expect_response("**/panels/**", timeout=WORKER_STARTS) as answer:
                    panel.evaluate("panel => rehearsal.showPanel(panel)")
                drawn = answer.value.text()
                assert answer.value.ok, drawn
                page.evaluate("new Promise(requestAnimationFrame).then(() => rehearsal.hidePanel())")

    def accepts(self, seat, label, changed, move):
        table = self.stage.table
        if move is None:
            self.faults.add(f"“{label}” does nothing")
            return False
        try:
            turn = propose(table, seat, move, self.stage.humans, Luck(0))
        except Refusal as refusal:
            # Someone who changes a form may be told what is wrong, but never that it was not on offer.
            unoffered = refusal.code in ("illegal", "late") and ANOTHERS_FATE not in refusal.reason
            if not changed or unoffered:
                self.faults.add(f"“{label}” ({move['verb']}) is refused: {refusal.reason}")
            return False
        table.rehearse(turn)
        write_turn(table.game, turn)
        return True

    def press_in_earnest(self, person, place):
        person.pushes.clear()
        turns = len(self.stage.table.turns)
        person.page.evaluate("place => rehearsal.pressInEarnest(place)", place)
        for _ in range(2000):
            if answers := [frame for frame in person.pushes if frame.startswith("answer ")]:
                break
            person.page.wait_for_timeout(10)
        assert answers and '"error"' not in answers[0], answers
        assert len(self.stage.table.turns) > turns
        # The move may lead to another page, which must not arrive in the middle of the next look.
        if person.page.locator("[data-then]").count():
            person.page.wait_for_timeout(100)
            person.wait_until_live()


@pytest.fixture
def rehearse(client, visitor):
    with listening(client) as origin:
        yield lambda game, options: Rehearsal(Stage(client, game, options), origin, visitor)


@every_variant(lean=12, sweep=40)
@pytest.mark.smoke
def test_every_control_makes_a_move_that_is_accepted(rehearse, variant, moves):
    rehearsal = rehearse(variant.game, variant.options).play(moves)
    assert not rehearsal.faults, "\n".join(sorted(rehearsal.faults))
    assert len(rehearsal.pressed) >= 5


def test_a_control_that_is_always_refused_is_found(rehearse):
    attr = Control.attr
    with patch.object(Control, "attr", lambda control, **filled: attr(control, **filled, question=-1)):
        assert any("is refused" in fault for fault in rehearse("watch", {"heads": 2}).play(1).faults)
