"""The TV: its lobby, its moments, and that all of it fits."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.api import Remote, bearer

SIZES = {"width": 1280, "height": 720}, {"width": 1920, "height": 1080}
# Skips from moment to moment, and gives the kind of each, with anything in it that is off the screen.
WATCH_ALL = """async () => {
  const kinds = [], strays = [], { documentElement: page } = document;
  const game = document.getElementById("game");
  for (let slide = true; slide; ) {
    slide = document.querySelector(".playing .slide");
    const floor = (document.querySelector(".boards") ?? game).getBoundingClientRect();
    for (const part of (slide ?? document).querySelectorAll(".script > *, .entry, .folio > p, .vase")) {
      const { top, bottom } = part.getBoundingClientRect();
      if (top < floor.top - 1 || bottom > floor.bottom + 1) strays.push(part.textContent);
    }
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) strays.push("the page scrolls");
    if (game.scrollHeight > game.clientHeight) strays.push("the stage is too tall");
    if (slide) kinds.push(slide.dataset.kind);
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    while (slide?.isConnected) await new Promise((done) => setTimeout(done, 5));
  }
  return [kinds, strays];
}"""


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, timeout=60) as client:
        yield client


def watch_all(tv, size):
    tv.page.set_viewport_size(size)
    tv.catch_up()
    kinds, strays = tv.page.evaluate(WATCH_ALL)
    assert not strays
    return kinds


@pytest.mark.parametrize(
    ("game", "options", "bots"),
    [
        ("cerberus", {"monster": "hydra", "heads": 6, "rules": "rivals"}, ["muse"]),
        ("watch", {"heads": 6}, []),
    ],
)
def test_six_heads_gather_in_the_lobby_and_play_to_the_count(server, client, visitor, game, options, bots):
    table = Remote(client, game, options, bots, sit=False)
    tv = visitor(SIZES[0]).go(f"{server.url}/t/{table.id}?tv=1")
    *early, last = [seat for seat in table.seats if seat not in bots]
    for seat in early:
        table.sit(seat, f"Friend of {seat}")
        expect(tv.page.locator(f"#arrival-{seat}")).to_contain_text(f"Friend of {seat}")
    expect(tv.page.locator(f"#arrival-{last}")).to_contain_text("Free")
    assert watch_all(tv, SIZES[0]) == []
    table.sit(last)
    expect(tv.page.locator(".troupe > li")).to_have_count(6)
    kinds = []
    for size in SIZES * 3:
        table.play_on(6)
        kinds += watch_all(tv, size)
    tv.check_screen()
    for seat in [*early, last]:
        assert client.put(
            f"{table.url}/seats/{seat}/bot", json={"bot": True}, headers=bearer(table.host)
        ).is_success
    tv.page.wait_for_selector("#ending", timeout=90_000)
    kinds += watch_all(tv, SIZES[0])
    assert {"scene", "cards", "roll"} <= set(kinds)
    assert kinds[-7:] == ["account"] * 6 + ["winner"]
    assert watch_all(tv, SIZES[1]) == []
    tv.check_screen()


def test_the_fight_with_death_takes_the_stage_from_the_party(server, client, visitor):
    table = Remote(client, "heroes")
    for number in range(6):
        table.play("gm", "add_character", name=f"Hero {number}")
    tv = visitor(SIZES[0]).go(f"{server.url}/t/{table.id}?tv=1")
    expect(tv.page.locator("#game")).to_contain_text("Hero 5")
    assert [watch_all(tv, size) for size in SIZES] == [[], []]
    table.play("gm", "someone_died")
    expect(tv.page.locator(".staying")).to_contain_text("Death is on his way")
    table.play("gm", "summon_death")
    assert watch_all(tv, SIZES[0]) == ["clash"]
    table.play("gm", "attack_death", attack=3, damage="1")
    assert watch_all(tv, SIZES[1])[0] == "roll"
    tv.check_screen()
