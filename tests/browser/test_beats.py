"""Whole games on the smallest phone, by someone who taps what is in view and never scrolls."""

import re
from collections import defaultdict
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from katabasis.engine.turns import propose
from katabasis.games.watch.events import CollarContested, RoundRolled, WatchEnded
from katabasis.web.games.cerberus.dice import is_shown
from katabasis.web.guard import COOKIE
from tests.support.stage import Stage, listening
from tests.support.variants import VARIANTS, open_play

SMALLEST = {"width": 360, "height": 600}
SCRIPT = Path(__file__).with_name("reading.js")
MOST_PAGES = 30


class Sights(NamedTuple):
    """What a player must see whole, on one screen: its elements, and the events that each call for one."""

    selector: str
    is_one: object


SIGHTS = {
    "cerberus": Sights(".roll, .dominate", is_shown),
    "watch": Sights(
        ".rolled, .contest, #ending-card",
        lambda event: isinstance(event, RoundRolled | CollarContested | WatchEnded),
    ),
}
NEWS = Sights(".news-item", None)


class Reader:
    def __init__(self, stage, origin, person, seat=None, at=""):
        self.stage, self.person, self.rng = stage, person, Random(2)
        game = stage.table.game
        self.sights = SIGHTS.get(game.name, NEWS)
        self.seat = seat or next(one for one in stage.live.seats if one != game.referee)
        self.read, self.seen_whole = defaultdict(float), set()
        person.context.add_init_script(path=SCRIPT)
        person.context.add_cookies([{"name": COOKIE, "value": stage.cookie(self.seat), "url": origin}])
        self.page = person.go(origin + stage.url + at).page

    def look(self):
        self.page.wait_for_selector(f"#screen[data-revision='{self.stage.table.revision(self.seat)}']")
        view = self.page.evaluate("(whole) => reading.look(whole)", self.sights.selector)
        for name, (top, height) in view["beats"].items():
            if top + self.read[name] >= -1:
                self.read[name] = max(self.read[name], min(height, view["floor"] - top))
        self.seen_whole |= {
            name for name, (top, height) in view["whole"].items() if -1 <= top <= view["floor"] - height + 1
        }
        return view

    def awaited(self, seat):
        return [offer for offer in self.stage.offers(seat) if offer.awaited]

    def let_the_others_play(self):
        """They go first, so that the table moves on as far as it can before the reader does."""
        before = self.look()
        others = [seat for seat in self.stage.live.seats if seat != self.seat]
        while moves := [(seat, offer) for seat in others for offer in self.awaited(seat)]:
            seat, offer = self.rng.choice(moves)
            self.stage.post(seat, offer.wire())
            after = self.look()
            unread = [name for name, (_, height) in before["beats"].items() if self.read[name] < height - 1]
            assert set(unread) <= set(after["beats"]), "a beat was taken away unread"
            before = after

    def read_on(self):
        for _ in range(MOST_PAGES):
            if not (view := self.look())["next"]:
                unread = [name for name, (_, height) in view["beats"].items() if self.read[name] < height - 1]
                assert not unread, "a beat was scrolled away unread"
                return view
            self.page.mouse.click(*view["next"])
        raise AssertionError("Go on leads nowhere")

    def decide(self, view):
        verbs = {offer.move.verb for offer in self.awaited(self.seat)}
        spots = [spot for verb, spot in view["moves"] if verb in verbs]
        assert spots, f"nothing in view for {verbs}"
        assert all(view["subjects"]), "what the question is about is out of view"
        before = self.person.revision
        self.page.mouse.click(*self.rng.choice(spots))
        self.page.wait_for_selector(f"#screen:not([data-revision='{before}'])")

    def play(self, moves):
        for _ in range(moves):
            self.let_the_others_play()
            view = self.read_on()
            history = self.stage.table.history(self.seat)
            assert len(self.seen_whole) == sum(self.sights.is_one(event) for _, event in history)
            if self.stage.table.over:
                assert self.read["ending"] or self.read["reckoning"]
                break
            self.decide(view)


@pytest.fixture
def reader(client, visitor):
    def sit_down(game, options, seat=None):
        stage = open_play(Stage(client, game, options))
        for seat in stage.live.seats:
            stage.cookie(seat)
        return Reader(stage, origin, visitor(SMALLEST), seat)

    with listening(client) as origin:
        yield sit_down


def tables():
    told = [one for one in VARIANTS if one.game in SIGHTS]
    yield from (pytest.param(one, 10, id=f"{one}-lean") for one in told if one.lean)
    yield from (pytest.param(one, 1000, id=str(one), marks=pytest.mark.sweep) for one in told)


@pytest.mark.parametrize(("variant", "moves"), list(tables()))
@pytest.mark.smoke
def test_all_is_seen_and_the_next_tap_is_in_view(reader, variant, moves):
    me = reader(variant.game, variant.options)
    me.play(moves)
    assert me.seen_whole
    me.person.check_screen()


@pytest.mark.sweep
def test_a_muse_on_a_phone_sees_it_all_too(reader):
    reader("cerberus", {"adventure": "typhon"}, "muse").play(1000)


@pytest.mark.parametrize(
    ("options", "welcome"),
    [({}, "welcome"), ({"rules": "rivals"}, "deal"), ({"saga": "leash"}, "first-night")],
)
def test_whoever_takes_over_from_a_bot_is_welcomed_until_they_have_moved(client, visitor, options, welcome):
    stage = Stage(client, "cerberus", options)
    while stage.truth.trials < 3 or not any(offer.awaited for offer in stage.offers("ena")):
        seat, offer = next(
            (one, offer) for one in stage.live.seats for offer in stage.offers(one) if offer.awaited
        )
        stage.commit(propose(stage.table, seat, offer.wire(), stage.humans, stage.luck)._replace(by_bot=True))
    with listening(client) as origin:
        me = Reader(stage, origin, visitor(SMALLEST))
        assert next(iter(me.look()["beats"])) == welcome
        view = me.read_on()
        assert (
            me.page.locator("#dock")
            .get_by_text(re.compile("Tap a head|majority wins|one head of"))
            .is_visible()
        )
        me.decide(view)
        assert welcome not in me.look()["beats"]


def test_whoever_takes_over_late_in_a_watch_is_welcomed_and_taught_to_bid(client, visitor):
    stage = Stage(client, "watch", {"heads": 3, "level": "gentle"})
    while stage.truth.rounds < 3 or stage.truth.phase != "bid":
        seat = stage.truth.waiting[0]
        offer = next(one for one in stage.offers(seat) if one.awaited)
        stage.commit(propose(stage.table, seat, offer.wire(), stage.humans, stage.luck)._replace(by_bot=True))
    with listening(client) as origin:
        me = Reader(stage, origin, visitor(SMALLEST), "ena")
        assert next(iter(me.look()["beats"])) == "welcome"
        view = me.read_on()
        assert me.page.locator(".lesson").inner_text().startswith("Bid in secret")
        me.decide(view)
        assert "welcome" not in me.look()["beats"]
