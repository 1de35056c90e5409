"""A campaign's reveals and a whole fight with Death, on the smallest phones, with no scrolling."""

import pytest

from katabasis.games.heroes.death.events import DeathAttacked, FightEnded, RendFaced, SoulLost
from tests.browser.test_beats import SMALLEST, Reader
from tests.support.stage import Stage, listening

NAMES = ("Ana", "Briseis", "Kleo", "Dion", "Eudoxia", "Phoibos")
NUMBERS = {"attack": 4, "damage": "1d4", "best_score": 15, "body": 35}


@pytest.fixture
def campaign(client, visitor):
    def gather(heroes):
        stage = Stage(client, "heroes", {"host": "mazes"})
        for name in NAMES[:heroes]:
            stage.play("gm", "add_character", name=name, level=3)
        return stage, lambda seat, at="": Reader(stage, origin, visitor(SMALLEST), seat, at)

    with listening(client) as origin:
        yield gather


def catch_up(player):
    """Tap on to the end of the news, and give the words of each piece that was seen whole."""
    words = {
        one.get_attribute("id"): one.inner_text() for one in player.page.locator(".news-item:visible").all()
    }
    player.read_on()
    assert not player.page.locator("#news").is_visible()
    assert all(player.read[name] for name in words)
    return " ".join(text for name, text in words.items() if name in player.seen_whole)


@pytest.mark.parametrize("heroes", [1, pytest.param(6, marks=pytest.mark.sweep)])
def test_the_gm_has_each_roll_in_view_and_a_player_sees_them_all(campaign, heroes):
    stage, sit = campaign(heroes)
    for who in map(str.lower, NAMES[:heroes]):
        stage.play("gm", "note_numbers", who=who, **NUMBERS)
        stage.play("gm", "someone_died", who=who)
    gm, player = sit("gm", "?tab=death"), sit("ana")
    stage.play("gm", "summon_death")
    for turn in range(1, 200):
        view = gm.look()
        if not stage.truth.death.fight:
            break
        assert all(view["subjects"]) and "% to " in gm.page.locator("#death-dock").inner_text()
        spots = [spot for verb, spot in view["moves"] if verb in ("attack_death", "rend")]
        before = gm.person.revision
        gm.page.mouse.click(*spots[0], delay=400)
        gm.page.wait_for_selector(f"#screen:not([data-revision='{before}'])")
        gm.look()
        assert gm.page.locator(".beat").evaluate("beat => reading.reaches(beat)")
        if turn % 8 == 0:
            player.look()
            catch_up(player)
    player.look()
    player.person.check_screen()
    catch_up(player)
    kinds = DeathAttacked | RendFaced | SoulLost | FightEnded
    told = {number: event for number, event in stage.table.history("ana") if isinstance(event, kinds)}
    assert {SoulLost, FightEnded} <= set(map(type, told.values()))
    assert {f"news-ana-{number}" for number in told} <= player.seen_whole


def test_a_reveal_reaches_any_tab_and_stays_until_it_has_been_seen(campaign):
    stage, sit = campaign(2)
    player = sit("ana", "?tab=tomb")
    stage.play("gm", "decide_fate", who="ana")
    stage.play("gm", "reveal_fate")
    stage.play("gm", "reveal_leaf", reader="ana")
    for who, text in (("ana", "The ferryman knows you."), ("briseis", "Not for Ana."), ("ana", "A slip.")):
        stage.play("gm", "write_note", who=who, text=text)
        stage.play("gm", "reveal_note", note=list(stage.truth.notes)[-1])
    stage.play("gm", "erase_note", note=list(stage.truth.notes)[-1])
    player.page.reload()
    player.look()
    player.person.check_screen()
    news = player.page.locator("#news").inner_text()
    (leaf,) = stage.truth.codex.handouts.values()
    assert leaf.title in news and "Not for Ana" not in news and "A slip" not in news
    seen = catch_up(player)
    assert stage.truth.fates.lot("ana").omens[0].words in seen and "The ferryman knows you." in seen
    player.page.reload()
    assert not player.look()["beats"]
