"""Random play of the table itself: seats taken, lent and freed, links, undo and redo, and late packs.

People press whichever of the table's own buttons their page shows. None may be refused, and at the end
the table must come back whole from its export and from the disk.
"""

import re
from collections import Counter
from random import Random
from urllib.parse import urlsplit

import pytest

from katabasis.play.text import is_table_move
from katabasis.play.views import view_bytes
from tests.support.api import Remote, bearer
from tests.support.stage import Stage, as_browser, parsed, seeded
from tests.support.variants import every_variant, move_at_random, open_play

LATE_PACK = """
[[foe]]
id = "late-{0}"
name = "Latecomer {0}"
psyche = 2
dynamic = 4
stamina = 2

[[codex]]
id = "late-{0}"
title = "Letters {0}"
about = "Found late."
leaves = [{{ id = "letter-{0}", title = "To my sister", text = "Come home.", gist = "A plea." }}]
"""
# These lead away from the table, or need a file.
LEFT_ALONE = re.compile("/(deleted|share|again|gate|packs|dungeons|party)")


@pytest.fixture(autouse=True)
def an_evening_in_seconds(monkeypatch):
    """The limit on asking for a seat goes by the clock, and has its own test."""
    monkeypatch.setattr("katabasis.play.knocks.KNOCKS_A_MINUTE", 1000)


class Evening:
    def __init__(self, client, variant, seed):
        self.client, self.rng, self.done = client, Random(seed), Counter()
        self.stage = open_play(Stage(client, variant.game, variant.options, seed))
        self.browsers = [self.stage.remote.host, "a" * 32, "b" * 32]

    def go_on(self):
        acts = [self.play, self.take_back, self.press_a_button, self.bring_a_pack]
        self.rng.choices(acts, [8, 3, 6, 1])[0]()
        self.stage.let_bots_finish()
        live = self.stage.live
        assert not live.trouble
        assert {key.seat for key in live.roster.keys} <= {"host", *live.seats}, "a key outlived its seat"

    def play(self):
        if any(self.stage.offers(seat) for seat in self.stage.humans):
            move_at_random(self.stage, self.rng, mischief=0.2)

    def table_moves(self):
        seats = sorted(self.stage.humans)
        return [(seat, one) for seat in seats for one in self.stage.offers(seat) if is_table_move(one.move)]

    def take_back(self):
        """Any of the table's moves but the choice of dice, which would crowd out the rest."""
        stage = self.stage
        if not (moves := [one for one in self.table_moves() if one[1].move.verb != "use_real_dice"]):
            return
        (seat, offer), before = self.rng.choice(moves), stage.truth
        everyone_human = stage.humans == set(stage.live.seats)
        stage.post(seat, offer.wire())
        self.done[offer.move.verb] += 1
        stage.let_bots_finish()
        redo = stage.offers(seat, "redo")
        if offer.move.verb == "undo" and redo and everyone_human and self.rng.random() < 0.5:
            stage.post(seat, redo[0].wire())
            assert stage.truth == before

    def press_a_button(self):
        browser = self.rng.choice([self.browsers[0], self.rng.choice(self.browsers)])
        forms = [form for form in self.forms_for(browser) if self.leaves_a_human(form)]
        if kinds := sorted({_kind(form) for form in forms}):
            kind = min(kinds, key=lambda one: self.done[one] + 2 * self.rng.random())
            reply = self.submit(browser, self.rng.choice([form for form in forms if _kind(form) == kind]))
            if link := re.search(r'http[^"\s]+/rejoin/[\w-]+', reply.text):
                self.open_link(urlsplit(link[0]).path)

    def leaves_a_human(self, form):
        """Left to themselves, bots would end the game at once."""
        return _kind(form) != "fill" and (_kind(form) != "bot" or len(self.stage.humans) > 1)

    def forms_for(self, browser):
        page = self.client.get(self.stage.url, headers=as_browser(browser))
        assert page.status_code == 200, page.text
        forms = parsed(page.text).select("form[method=post]")
        return [form for form in forms if not LEFT_ALONE.search(form["action"])]

    def submit(self, browser, form):
        button = self.rng.choice(form.select("button:not([type=button], [disabled])"))
        name = self.rng.choice(["Zoë", "Ζωή", "<b>Иван</b>"])
        fields = {
            one["name"]: one.get("value") or name
            for one in [*form.select("input"), button]
            if one.get("name")
        }
        if "number" in fields:
            knocks, seat = self.client.site.knocks.at(self.stage.remote.id), form["action"].split("/")[-2]
            fields["number"] = next(one.number for one in knocks if one.seat == seat)
        action = button.get("formaction") or form["action"]
        reply = self.client.post(action, data=fields, headers=as_browser(browser), follow_redirects=False)
        assert reply.status_code < 400, f"“{button.get_text().strip()}” is refused: {reply.text}"
        self.done[_kind(form)] += 1
        return reply

    def open_link(self, path):
        self.browsers.append(browser := f"{len(self.browsers):032}")
        self.client.get(path, headers=as_browser(browser), follow_redirects=False)
        assert self.stage.live.roster.opened_by(browser), "a new link opens nothing"

    def bring_a_pack(self):
        stage, referee = self.stage, self.stage.table.game.referee
        holders = [one for one in self.browsers if referee in stage.live.roster.opened_by(one)]
        if holders and referee in stage.humans and not (stage.table.over or stage.table.manners.roll):
            self.done["packs"] += 1
            pack = {"packs": ("late.toml", LATE_PACK.format(self.done["packs"]))}
            reply = self.client.post(f"{stage.url}/packs", files=pack, headers=as_browser(holders[0]))
            assert reply.status_code == 200, reply.text


def _kind(form):
    return re.findall("[a-z]+", urlsplit(form["action"]).path)[-1]


def views(table, live):
    return {seat: view_bytes(table, seat, live.humans) for seat in ["", *live.seats]}


@every_variant(lean=60, sweep=300)
def test_whatever_is_done_to_a_table_it_comes_back_whole(client, variant, moves):
    evening = Evening(client, variant, seed=1)
    stage, hall = evening.stage, client.site.hall
    for _ in range(moves):
        evening.go_on()
    assert len(evening.done) >= 5, evening.done

    save = stage.remote.export()
    assert save.status_code == 200, save.text
    with seeded(0):
        copy = Remote(client, made=client.post("/api/tables/import", content=save.content), sit=False)
    imported, turns = hall.live[copy.id], stage.table.turns
    assert imported.table.turns[: len(turns)] == turns
    assert imported.table.truth == stage.truth
    assert imported.humans == stage.humans
    again = client.get(f"{copy.url}/export", headers=bearer(copy.host)).json()
    assert again["turns"][: len(turns)] == save.json()["turns"]
    assert again["recipe"] == save.json()["recipe"]

    del hall.live[stage.remote.id]
    reloaded = client.portal.call(hall.open, stage.remote.id)
    assert views(reloaded.table, reloaded) == views(stage.table, stage.live)
    assert set(reloaded.roster.keys) == set(stage.live.roster.keys)
