import re
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Semaphore

import pytest

from katabasis.content import our_library
from katabasis.export.glyphs import font_warning
from katabasis.games.watch.cards import Aim
from katabasis.play import hall
from tests.cli.test_commands import blocks, katabasis
from tests.packs.test_endless_stories import LOCKED
from tests.packs.test_faults import FERRY

# A letter of Tangut and one of Nüshu, which no system brings a font for.
RARE = "\U00017000\U0001b170"
CARD = blocks("packs.md", "toml")[-1]


def upload(text):
    return [("packs", ("mine.toml", text.encode()))]


def checked(html, name):
    return re.search(rf'name="option\.{name}"\s+value="([^"]*)"[^>]*checked', html)[1]


def test_a_good_pack_says_what_it_added_and_its_story_is_selected_once(client):
    chosen = {"option.monster": "hydra", "option.adventure": "lerna"}
    html = client.post("/new/cerberus/options", data=chosen, files=upload(FERRY)).json()["html"]
    assert "foe “A dead goose”, adventure “The Ferryman" in html
    assert (checked(html, "monster"), checked(html, "adventure")) == ("cerberus", "ferry")
    chosen["brought"] = re.search(r'name="brought" value="(\w+)"', html)[1]
    html = client.post("/new/cerberus/options", data=chosen, files=upload(FERRY)).json()["html"]
    assert checked(html, "adventure") == "lerna"


def test_a_story_that_cannot_end_fails_its_check_and_a_table_only_warns(client, tmp_path):
    (tmp_path / "vault.toml").write_text(LOCKED)
    run = katabasis("check", tmp_path / "vault.toml")
    assert run.returncode == 1 and 'scene "hall": choices.when: needs “key”' in run.stderr
    assert "cannot end" in client.post("/new/cerberus/options", files=upload(LOCKED)).json()["html"]
    assert client.post("/new/cerberus", data={"option.adventure": "vault"}, files=upload(LOCKED)).is_success


def test_characters_that_no_font_has_are_named(client):
    assert not font_warning([Aim("Zoë, Ἀρισταῖος, Пчёлы")])
    html = client.post("/print/cards/check", files=upload(CARD.replace("Aristaeus", RARE))).json()["html"]
    assert f"No font on this machine has {RARE[0]} {RARE[1]}," in html


def test_a_faulty_pack_comes_back_to_the_print_page_with_its_fault(client):
    answer = client.post("/print/cards", files=upload("[[mision]]"), headers={"Accept": "text/html"})
    assert answer.status_code == 422
    assert "did you mean “mission”" in answer.text and 'name="packs"' in answer.text


def test_the_lab_says_whose_rules_it_uses(client):
    assert "Elazair" in client.get("/lab/balance").text


@pytest.mark.parametrize("command", ["serve", "odds task"])
def test_help_gives_a_switch_no_value(command):
    shown = katabasis(*command.split(), "--help").stdout
    assert "--help" in shown and "bool" not in shown


def test_a_queue_of_slow_packs_holds_up_no_new_table(client, monkeypatch):
    begun, done = Semaphore(0), Event()

    def read_slowly(packs, most):
        begun.release()
        done.wait(60)
        return our_library()

    monkeypatch.setattr(hall, "library_with", read_slowly)
    with ThreadPoolExecutor(40) as visitors:
        uploads = [visitors.submit(client.post, "/new/watch", files=upload(CARD)) for _ in range(40)]
        begun.acquire()
        made = client.post("/api/tables", json={"game": "watch"})
        held_up = not any(one.done() for one in uploads)
        done.set()
    assert made.status_code == 201 and held_up
